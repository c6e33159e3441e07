#include "render/web/puzzle.h"

#include <string.h>

#define SEPARATOR " · "
#define AS_TEXT "\uFE0E" /* the variation selector */

char *gp_web_join(const char *first, const char *second)
{
    first = first ? first : "";
    return g_strconcat(first, *first && second && *second ? SEPARATOR : "", second, NULL);
}

char *gp_web_address(const gp_web_puzzle *puzzle)
{
    g_autofree char *slot = g_uri_escape_string(puzzle->slot, NULL, false);
    return g_strconcat(slot, ".html", NULL);
}

char *gp_web_kind(const gp_web_set *set, const gp_web_puzzle *puzzle)
{
    const gp_shape *shape = puzzle->record->puzzle.shape;
    const char *name = shape == GP_CLASSIC ? NULL : gp_wording_shape(set->wording, shape);
    if (puzzle->date && puzzle->title && *puzzle->title &&
        g_strcmp0(puzzle->title, set->title) != 0)
        name = puzzle->title;
    return gp_web_join(name, gp_web_difficulty(set->wording, puzzle));
}

const char *gp_web_difficulty(const gp_wording *wording, const gp_web_puzzle *puzzle)
{
    return puzzle->level ? puzzle->level
                         : gp_wording_grade(wording, puzzle->record->difficulty.grade);
}

char *gp_web_expected(const gp_wording *wording, const gp_web_puzzle *puzzle)
{
    enum { HUNDREDTHS = 100 };
    int minutes = puzzle->record->difficulty.minutes;
    if (minutes == GP_UNMEASURED || puzzle->is_untimed)
        return NULL;
    gp_label whole = gp_number_text(MAX(1, (minutes + HUNDREDTHS / 2) / HUNDREDTHS), 0);
    return gp_wording_fill(wording, "player.expected", "minutes", whole.text, NULL);
}

char *gp_web_key(const gp_puzzle *puzzle, const gp_symbols *symbols)
{
    char word[GP_TEXT_SIZE];
    gp_puzzle_write(puzzle, word);
    g_autoptr(GString) text = g_string_new(word);
    for (int i = 0; symbols && i < puzzle->shape->digits; i++)
        g_string_append(text, symbols->text[i]);
    return g_strdup_printf("%016" G_GINT64_MODIFIER "x", gp_hash(text->str, text->len));
}

const char *gp_web_title(const gp_wording *wording, const char *title, const gp_shape *shape)
{
    return title && *title ? title : gp_wording_shape(wording, shape);
}

int gp_web_run_end(const gp_web_set *set, int first, size_t length)
{
    int end = first;
    while (end < set->count && !strncmp(set->puzzles[end].date, set->puzzles[first].date, length))
        end++;
    return end;
}

int gp_web_day_start(const gp_web_set *set, int index)
{
    int first = index;
    while (first > 0 && g_str_equal(set->puzzles[first - 1].date, set->puzzles[index].date))
        first--;
    return first;
}

int gp_web_recent(const gp_web_set *set, int end, int dates, int most)
{
    int first = end;
    for (; dates > 0 && first > 0; dates--) {
        int earlier = gp_web_day_start(set, first - 1);
        if (first < end && end - earlier > most)
            break;
        first = earlier;
    }
    return first;
}

gp_symbols gp_web_symbols(const gp_web_puzzle *puzzle)
{
    gp_symbols symbols = puzzle->symbols ? *puzzle->symbols : (gp_symbols){0};
    for (int i = 0; symbols.figures && i < GP_FIGURE_COUNT; i++)
        g_strlcat(symbols.text[i], AS_TEXT, sizeof symbols.text[i]);
    return symbols;
}
