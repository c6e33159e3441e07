#include "render/web/page.h"

#include "render/web/data.h"
#include "render/web/form.h"
#include "render/web/lines.h"

#include <string.h>

enum {
    NEIGHBOURS = 7, /* in each direction, among which to offer the next puzzle */
    MOST_TABS = 6,
};

static const char *const styles[] = {"frame.css",  "lines.css",  "board.css",
                                     "player.css", "layout.css", NULL};
static const char *const scripts[] = {
    "constraints.js", "rules.js",      "clock.js",  "game.js", "teller.js",
    "deductions.js",  "refutation.js", "route.js",  "hint.js", "board.js",
    "session.js",     "keyboard.js",   "player.js", NULL};

static json_t *list_others(const gp_web_set *set, int index)
{
    json_t *others = json_array();
    for (int i = 1; i <= 2 * NEIGHBOURS; i++) {
        int at = index + (i <= NEIGHBOURS ? i : NEIGHBOURS - i);
        if (at < 0 || at >= set->count)
            continue;
        const gp_web_puzzle *other = &set->puzzles[at];
        if (!set->is_site && g_strcmp0(other->date, set->puzzles[index].date) > 0)
            continue;
        json_t *entry = gp_web_keys(other);
        gp_web_set_field(entry, "address", gp_web_take_text(gp_web_address(other)));
        gp_web_append(others, entry);
    }
    return others;
}

/* Links to all the puzzles of the same date, so that one embedded page offers each. */
static char *make_tabs(const gp_web_set *set, int index, gp_form *form)
{
    const char *date = set->puzzles[index].date;
    int first = date ? gp_web_day_start(set, index) : 0;
    int end = date ? gp_web_run_end(set, first, strlen(date)) : 0;
    if (end - first < 2 || end - first > MOST_TABS)
        return g_strdup("");
    GString *links = g_string_new(NULL);
    for (int i = first; i < end; i++) {
        g_autoptr(gp_form) tab = gp_form_new(NULL);
        gp_form_take(tab, "address", gp_web_address(&set->puzzles[i]));
        gp_form_take(tab, "kind", gp_web_kind(set, &set->puzzles[i]));
        gp_form_put(tab, "current", i == index ? "page" : "false");
        gp_form_append(tab, "tab.html", links);
    }
    gp_form_put_html(form, "links", g_string_free(links, false));
    return gp_form_fill(form, "tabs.html");
}

static char *draw_lines(const gp_puzzle *puzzle)
{
    GString *svg = g_string_new(NULL);
    const gp_rules *rules = gp_rules_acquire(puzzle);
    gp_web_draw_lines(svg, rules);
    gp_rules_release(rules);
    return g_string_free(svg, false);
}

char *gp_web_page_in(const gp_web_set *set, int index)
{
    const gp_wording *wording = set->wording;
    gp_web_puzzle puzzle = set->puzzles[index];
    const gp_record *record = puzzle.record;
    const gp_shape *shape = record->puzzle.shape;
    json_t *data = gp_web_keys(&puzzle);
    gp_web_set_field(data, "others", list_others(set, index));

    gp_symbols symbols = gp_web_symbols(&puzzle);
    g_autofree char *credit = gp_web_join(puzzle.credit, record->keys.id);
    puzzle.symbols = &symbols;
    puzzle.title = gp_web_title(wording, puzzle.title, shape);
    puzzle.credit = credit;
    json_object_update_new(data, gp_web_puzzle_data(wording, &puzzle));
    g_autofree char *json = gp_web_dump(data);

    g_autoptr(gp_form) form = gp_form_new(wording);
    const char *name = gp_wording_shape(wording, shape);
    bool needs_name = shape != GP_CLASSIC && !g_str_equal(name, puzzle.title);
    gp_form_take(form, "kind",
                 gp_web_join(needs_name ? name : NULL, gp_web_difficulty(wording, &puzzle)));
    gp_form_take(form, "expected", gp_web_expected(wording, &puzzle));
    gp_form_take(form, "rules", gp_rules_line(wording, &record->puzzle, &symbols));
    gp_form_put(form, "shape", name);
    gp_form_put(form, "note", puzzle.note);
    gp_form_put(form, "side", gp_number_text(shape->side, 0).text);
    gp_form_put_html(form, "lines", draw_lines(&record->puzzle));
    gp_form_put_html(form, "tabs", make_tabs(set, index, form));
    return gp_form_frame(
        form, set,
        &(gp_web_frame){&puzzle, "player.html", styles, scripts, json, puzzle.slot != NULL});
}

char *gp_web_page(const gp_wording *wording, const gp_web_puzzle *puzzle)
{
    return gp_web_page_in(&(gp_web_set){.wording = wording, .puzzles = puzzle, .count = 1}, 0);
}
