#include "render/web/page.h"

#include "base/assets.h"
#include "files/markup.h"
#include "render/web/data.h"

#define SEPARATOR " · "

/* Files under templates/web/, in the order in which a page takes them. */
static const char *const player_styles[] = {"frame.css", "board.css", "player.css", NULL};
static const char *const player_scripts[] = {"game.js",     "hints.js",  "lines.js",
                                             "board.js",    "clock.js",  "session.js",
                                             "keyboard.js", "player.js", NULL};
static const char *const index_styles[] = {"frame.css", "index.css", NULL};
static const char *const index_scripts[] = {"index.js", NULL};

static const char *asset(const char *name)
{
    g_autofree char *path = g_strconcat("web/", name, NULL);
    return gp_asset_find(path)->text;
}

static char *join_assets(const char *const *names)
{
    GString *text = g_string_new("");
    for (; *names; names++)
        g_string_append(text, asset(*names));
    return g_string_free(text, false);
}

/* A form is an array of placeholders' names and the HTML that replaces each. */
static GPtrArray *new_form(void)
{
    return g_ptr_array_new_with_free_func(g_free);
}

/* Takes over `html`. */
static void put_html(GPtrArray *form, const char *name, char *html)
{
    g_ptr_array_add(form, g_strdup(name));
    g_ptr_array_add(form, html);
}

/* `text` may be NULL. */
static void put_text(GPtrArray *form, const char *name, const char *text)
{
    put_html(form, name, gp_markup_escape(text));
}

/* The phrase "player.keys.move" fills {player_keys_move}. */
static GPtrArray *new_form_with_words(const gp_wording *wording)
{
    GPtrArray *form = new_form();
    g_auto(GStrv) names = gp_wording_names(wording, GP_WEB_TOPIC);
    for (char **name = names; *name; name++) {
        const char *phrase = gp_wording_text(wording, *name);
        put_text(form, g_strdelimit(*name, ".", '_'), phrase);
    }
    return form;
}

static char *fill_in(GPtrArray *form, const char *name)
{
    g_ptr_array_add(form, NULL);
    char *html = gp_placeholders_fill(asset(name), (const char *const *)form->pdata);
    g_ptr_array_remove_index(form, form->len - 1);
    return html;
}

/* Joins those of two texts that are neither NULL nor empty. */
static char *join(const char *first, const char *second)
{
    first = first ? first : "";
    return g_strconcat(first, *first && second && *second ? SEPARATOR : "", second, NULL);
}

/* NULL for a shape that has no minutes. */
static char *expected_time(const gp_wording *wording, const gp_difficulty *difficulty)
{
    enum { HUNDREDTHS = 100 };
    if (difficulty->minutes == GP_UNMEASURED)
        return NULL;
    g_autofree char *minutes =
        g_strdup_printf("%d", MAX(1, (difficulty->minutes + HUNDREDTHS / 2) / HUNDREDTHS));
    return gp_wording_fill(wording, "player.expected", "minutes", minutes, NULL);
}

/* The form holds `main`, `data`, `back`, `styles` and `scripts` already. */
static char *frame(GPtrArray *form, const gp_wording *wording, const gp_web_puzzle *heading)
{
    g_autofree char *window_title = join(heading->title, heading->caption);
    put_text(form, "language", gp_wording_language(wording));
    put_text(form, "window_title", window_title);
    put_text(form, "title", heading->title);
    put_text(form, "caption", heading->caption);
    put_text(form, "credit", heading->credit);
    put_text(form, "proof", heading->is_proof ? gp_wording_text(wording, "player.proof") : NULL);
    put_html(form, "first_scripts", g_strdup(asset("common.js")));
    return fill_in(form, "frame.html");
}

static const char *title_or_shape(const gp_wording *wording, const char *title,
                                  const gp_shape *shape)
{
    return title && *title ? title : gp_wording_shape(wording, shape);
}

char *gp_web_page(const gp_wording *wording, const gp_web_puzzle *puzzle)
{
    const gp_record *record = puzzle->record;
    const gp_shape *shape = record->puzzle.shape;
    g_autofree char *expected = expected_time(wording, &record->difficulty);
    g_autofree char *rules = gp_rules_line(wording, shape, puzzle->symbols);
    g_autoptr(GPtrArray) form = new_form_with_words(wording);
    put_text(form, "grade", gp_wording_grade(wording, record->difficulty.grade));
    put_text(form, "expected", expected);
    put_text(form, "rules", rules);
    put_text(form, "note", puzzle->note);
    /* The keys for these are figures, whatever the symbols. */
    g_autofree char *digits = g_strdup_printf("%d", shape->digits);
    bool has_figures = puzzle->symbols && puzzle->symbols->figures;
    uint8_t order[GP_MAX_DIGITS];
    gp_symbols_order(puzzle->symbols, shape->digits, order);
    put_text(form, "first_symbol",
             has_figures ? "1" : gp_symbol_text(puzzle->symbols, order[0]).text);
    put_text(form, "last_symbol",
             has_figures ? digits : gp_symbol_text(puzzle->symbols, order[shape->digits - 1]).text);
    put_html(form, "main", fill_in(form, "player.html"));
    put_html(form, "back", puzzle->slot ? fill_in(form, "back.html") : g_strdup(""));
    put_html(form, "data", gp_web_puzzle_data(wording, puzzle));
    put_html(form, "styles", join_assets(player_styles));
    put_html(form, "scripts", join_assets(player_scripts));
    gp_web_puzzle heading = *puzzle;
    g_autofree char *credit = join(puzzle->credit, record->keys.id);
    heading.title = title_or_shape(wording, puzzle->title, shape);
    heading.credit = credit;
    return frame(form, wording, &heading);
}

static char *index_entry(const gp_wording *wording, const gp_web_puzzle *puzzle)
{
    const gp_record *record = puzzle->record;
    const gp_shape *shape = record->puzzle.shape;
    g_autofree char *slot = g_uri_escape_string(puzzle->slot, NULL, false);
    g_autofree char *expected = expected_time(wording, &record->difficulty);
    g_autofree char *kind = join(shape == GP_CLASSIC ? NULL : gp_wording_shape(wording, shape),
                                 gp_wording_grade(wording, record->difficulty.grade));
    g_autofree char *facts = join(kind, expected);
    g_autoptr(GPtrArray) form = new_form();
    put_html(form, "address", g_strconcat(slot, ".html", NULL));
    put_html(form, "key", gp_web_key(&record->puzzle));
    put_text(form, "caption", puzzle->caption && *puzzle->caption ? puzzle->caption : puzzle->slot);
    put_text(form, "facts", facts);
    return fill_in(form, "entry.html");
}

char *gp_web_index(const gp_wording *wording, const char *title, const char *caption,
                   const gp_web_puzzle *puzzles, int count)
{
    GString *entries = g_string_new("");
    for (int i = 0; i < count; i++) {
        g_autofree char *entry = index_entry(wording, &puzzles[i]);
        g_string_append(entries, entry);
    }
    g_autoptr(GPtrArray) form = new_form_with_words(wording);
    put_html(form, "entries", g_string_free(entries, false));
    put_html(form, "main", fill_in(form, "index.html"));
    put_text(form, "back", NULL);
    put_html(form, "data", gp_web_index_data(wording));
    put_html(form, "styles", join_assets(index_styles));
    put_html(form, "scripts", join_assets(index_scripts));
    gp_web_puzzle heading = count ? puzzles[0] : (gp_web_puzzle){0};
    heading.title = title_or_shape(wording, title, GP_CLASSIC);
    heading.caption = caption;
    return frame(form, wording, &heading);
}
