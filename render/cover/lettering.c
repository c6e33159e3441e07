#include "render/cover/lettering.h"

#include "render/book/ornaments.h"

#include <string.h>

/* "Easy", or "Easy to Hard". */
static char *grade_span(const gp_book *book)
{
    gp_range grades = gp_book_bands(book, 0, book->puzzle_count);
    const char *least = gp_book_band_name(book, grades.least);
    if (grades.least == grades.most)
        return g_strdup(least);
    return gp_wording_fill(book->wording, "book.cover.grades", "least", least, "most",
                           gp_book_band_name(book, grades.most), NULL);
}

char *gp_lettering_text(const gp_cover *cover, const gp_part *part)
{
    const gp_book *book = cover->book;
    g_autofree char *grades = grade_span(book);
    g_autofree char *series = gp_book_series_line(book);
    gp_label count = gp_number_text(book->puzzle_count, 0);
    const char *const facts[][2] = {
        {"title", book->title},
        {"subtitle", book->subtitle},
        {"grades", grades},
        {"tagline", *book->subtitle ? book->subtitle : grades},
        {"author", book->author},
        {"publisher", book->publisher},
        {"series", series},
        {"count", count.text},
        {"puzzles", gp_counted_word(book)},
        {"large_print", gp_cover_large_print(cover)},
        {NULL},
    };
    g_autofree char *text =
        g_strstrip(gp_placeholders_fill(part->text, (const char *const *)facts));
    return part->capitals ? g_utf8_strup(text, -1) : g_steal_pointer(&text);
}

/* The key that a user would shorten. */
static const char *key_of(const gp_part *part)
{
    static const char *const keys[][2] = {
        {"{title}", "book.title"},         {"{subtitle}", "book.subtitle"},
        {"{tagline}", "book.subtitle"},    {"{author}", "book.author"},
        {"{publisher}", "book.publisher"}, {"{series}", "book.series"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(keys); i++)
        if (strstr(part->text, keys[i][0]))
            return keys[i][1];
    return "cover.design";
}

static gp_text_style style_of(const gp_cover *cover, const gp_part *part)
{
    static const double drop = 0.7; /* of the halo */
    return (gp_text_style){
        .size = MAX(cover->least_type, part->size * cover->unit),
        .weight = gp_cover_weight(cover, part->face, part->weight),
        .face = part->face,
        .italic = part->italic,
        .align = part->align,
        .leading = part->leading,
        .tracking = part->tracking,
        .colour = gp_cover_colour(cover, part->colour, GP_PAINT_TEXT),
        .halo = part->halo,
        .drop = drop * part->halo,
        .halo_colour = gp_cover_colour(cover, part->shadow, GP_PAINT_DEEP),
    };
}

/* Finds the bytes to stress: a word of cover.stress or, where the user broke the title into lines,
 * the line that holds one. Scripts without spaces need none around the word. */
static bool find_stress(const gp_cover *cover, const char *text, int *start, int *end)
{
    for (char **word = cover->settings->stress; *word; word++) {
        g_autofree char *escaped = g_regex_escape_string(*word, -1);
        g_autofree char *pattern = strchr(text, '\n') ? g_strdup_printf("(?m)^.*%s.*$", escaped)
                                   : g_unichar_iswide(g_utf8_get_char(*word))
                                       ? g_strdup(escaped)
                                       : g_strdup_printf("(?<!\\S)%s[:,!?.]?(?!\\S)", escaped);
        g_autoptr(GRegex) regex = g_regex_new(pattern, G_REGEX_CASELESS, 0, NULL);
        g_autoptr(GMatchInfo) match = NULL;
        if (regex && !g_str_equal(*word, "none") && g_regex_match(regex, text, 0, &match))
            return g_match_info_fetch_pos(match, 0, start, end);
    }
    return false;
}

/* The words before or after the stressed one. More of them ask for more of the height. */
static void add_unstressed(gp_item *stack, const gp_cover *cover, const gp_part *part,
                           const char *text, size_t size)
{
    static const double letters_a_line = 16;
    g_autofree char *words = g_strstrip(g_strndup(text, size));
    gp_text_style style = style_of(cover, part);
    style.size *= part->stress;
    style.halo = MIN(style.halo / part->stress, 1.3 * style.halo);
    if (part->second.role)
        style.colour = gp_cover_colour(cover, part->second, GP_PAINT_TEXT);
    double lines = sqrt(MAX(1, (double)g_utf8_strlen(words, -1) / letters_a_line));
    /* Descenders hang below trimmed text. */
    double foot = part->capitals ? 0 : 0.16 * style.size;
    gp_add_fitted(stack, &style, words, key_of(part), .flex = part->stress * part->leading * lines,
                  .least_size = cover->least_type, .trimmed = true, .pad.bottom = foot);
}

void gp_lettering_add(gp_item *parent, const gp_cover *cover, const gp_part *part,
                      const gp_item_options *options)
{
    static const double cap_height = 0.72;
    g_autofree char *text = gp_lettering_text(cover, part);
    gp_text_style style = style_of(cover, part);
    int start = 0, end = 0;
    if (!*text)
        return;
    gp_item_options whole = *options;
    whole.least_size = cover->least_type;
    whole.trimmed = whole.balances = true;
    whole.one_line = part->one_line;
    if (part->stress == 0 || !find_stress(cover, text, &start, &end)) {
        gp_item_add_fitted(parent, &style, text, key_of(part), &whole);
        return;
    }
    /* Where the gaps between three sizes would take the room, it is set in one. */
    gp_item *choice = gp_add_choice(parent, .flex = options->flex, .before = options->before,
                                    .across = options->across, .down = options->down);
    gp_item *stack = gp_item_add(choice, GP_ITEM_COLUMN, options);
    gp_item_add_fitted(choice, &style, text, key_of(part), &whole);
    stack->options.gap = part->gap > 0 ? options->gap : 0.11 * style.size;
    /* Japanese characters reach above the capitals and below the baseline. */
    if (g_unichar_iswide(g_utf8_get_char(text + start)))
        stack->options.gap += 0.08 * style.size;
    g_autofree char *word = g_strndup(text + start, end - start);
    add_unstressed(stack, cover, part, text, start);
    gp_add_fitted(stack, &style, word, key_of(part), .flex = cap_height, .one_line = true,
                  .least_size = cover->least_type, .trimmed = true);
    add_unstressed(stack, cover, part, text + end, strlen(text + end));
}
