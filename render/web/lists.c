#include "render/web/lists.h"

#include "files/markup.h"
#include "render/web/form.h"
#include "render/web/glyphs.h"
#include "render/web/json.h"
#include "render/web/lines.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_PICTURES = 6, RECENT_DAYS = 6, MOST_RECENT = 24 };

static const char *const styles[] = {"frame.css", "lines.css", "index.css", NULL};
static const char *const scripts[] = {"index.js", NULL};

/* A small grid with its givens, and no secret. */
static char *draw_picture(const gp_web_puzzle *puzzle)
{
    const gp_puzzle *grid = &puzzle->record->puzzle;
    const gp_rules *rules = gp_rules_acquire(grid);
    gp_symbols symbols = gp_web_symbols(puzzle);
    GString *svg = g_string_new(NULL);
    int margin = gp_web_margin(grid->shape), side = grid->shape->side;
    g_string_printf(svg,
                    "<svg class=\"lines\" viewBox=\"-.%d -.%d %d.%d %d.%d\" aria-hidden=\"true\">",
                    margin, margin, side, margin, side, margin);
    for (int cell = 0; cell < rules->cell_count; cell++) {
        const gp_cell *at = &rules->cells[cell];
        int x = at->position.column, y = at->position.row;
        bool is_shaded = false;
        for (int slot = 0; slot < at->house_count; slot++)
            is_shaded |= rules->houses[at->houses[slot]].is_shaded;
        if (is_shaded)
            g_string_append_printf(svg, "<rect x=\"%d\" y=\"%d\" width=\"1\" height=\"1\"/>", x, y);
        if (!grid->digits[cell])
            continue;
        g_autofree char *text = gp_markup_escape(gp_symbol_text(&symbols, grid->digits[cell]).text);
        g_string_append_printf(svg, "<text x=\"%d.5\" y=\"%d.73\">%s</text>", x, y, text);
    }
    gp_web_draw_lines(svg, rules);
    gp_rules_release(rules);
    return g_string_free(g_string_append(svg, "</svg>"), false);
}

static void add_entry(GString *html, const gp_web_set *set, const gp_web_puzzle *puzzle,
                      bool has_picture)
{
    g_autofree char *kind = gp_web_kind(set, puzzle);
    g_autofree char *expected = gp_web_expected(set->wording, puzzle);
    g_autoptr(gp_form) form = gp_form_new(NULL);
    gp_form_take(form, "address", gp_web_address(puzzle));
    gp_form_take(form, "keys", gp_web_dump(gp_web_keys(puzzle)));
    gp_form_put(form, "caption",
                puzzle->caption && *puzzle->caption ? puzzle->caption : puzzle->slot);
    gp_form_take(form, "facts", gp_web_join(kind, expected));
    gp_form_put_html(form, "picture", has_picture ? draw_picture(puzzle) : g_strdup(""));
    gp_form_append(form, "entry.html", html);
}

/* A run of a set's puzzles under one heading, which may be NULL. */
typedef struct section {
    const char *heading;
    int first, end;
    bool has_pictures, is_newest_first;
} section;

static void add_section(GString *html, const gp_web_set *set, const section *run)
{
    if (run->first == run->end)
        return;
    GString *entries = g_string_new(NULL);
    for (int i = run->first; i < run->end; i++) {
        int at = run->is_newest_first ? run->first + run->end - 1 - i : i;
        add_entry(entries, set, &set->puzzles[at], run->has_pictures);
    }
    g_autoptr(gp_form) form = gp_form_new(NULL);
    gp_form_put(form, "text", run->heading);
    gp_form_put_html(form, "heading",
                     run->heading && *run->heading ? gp_form_fill(form, "heading.html")
                                                   : g_strdup(""));
    gp_form_put(form, "style", run->has_pictures ? "pictured" : "plain");
    gp_form_put_html(form, "entries", g_string_free(entries, false));
    gp_form_append(form, "section.html", html);
}

/* `body` holds {sections}. Takes over `sections`, and `history`, which may be NULL. */
static char *frame_list(gp_form *form, const gp_web_set *set, const char *body, GString *sections,
                        json_t *history)
{
    gp_web_puzzle heading = set->count ? set->puzzles[set->count - 1] : (gp_web_puzzle){0};
    heading.title = gp_web_title(set->wording, set->title, GP_CLASSIC);
    heading.caption = set->caption;
    json_t *words = json_object();
    gp_web_add_words(words, set->wording, GP_WEB_TOPIC "index.");
    bool is_month = set->is_site && !history;
    g_autofree char *data = gp_web_dump(json_pack("{s:o, s:b, s:o*}", "words", words, "isTimed",
                                                  !heading.is_untimed, "history", history));
    gp_form_put_html(form, "sections", g_string_free(sections, false));
    return gp_form_frame(form, set,
                         &(gp_web_frame){&heading, body, styles, scripts, data, is_month});
}

char *gp_web_index(const gp_web_set *set)
{
    GString *sections = g_string_new(NULL);
    for (int first = 0, end = 0; first < set->count; first = end) {
        const char *heading = set->puzzles[first].section;
        while (end < set->count && g_strcmp0(set->puzzles[end].section, heading) == 0)
            end++;
        add_section(sections, set, &(section){.heading = heading, .first = first, .end = end});
    }
    g_autoptr(gp_form) form = gp_form_new(set->wording);
    return frame_list(form, set, "index.html", sections, NULL);
}

static char *name_month(const gp_wording *wording, const char *date)
{
    g_autofree char *year = g_strndup(date, strcspn(date, "-"));
    g_autofree char *phrase =
        g_strdup_printf("common.month.%ld", strtol(date + strlen(year) + 1, NULL, 10));
    return gp_wording_fill(wording, "player.index.month", "month", gp_wording_text(wording, phrase),
                           "year", year, NULL);
}

/* Newest first. */
static char *list_months(const gp_web_set *set)
{
    GString *links = g_string_new(NULL);
    for (int at = 0; at < set->count; at = gp_web_run_end(set, at, GP_WEB_MONTH_LENGTH)) {
        const char *date = set->puzzles[at].date;
        g_autoptr(gp_form) form = gp_form_new(NULL);
        gp_form_take(form, "month", g_strndup(date, GP_WEB_MONTH_LENGTH));
        gp_form_take(form, "name", name_month(set->wording, date));
        g_autofree char *link = gp_form_fill(form, "site/month.html");
        g_string_prepend(links, link);
    }
    return g_string_free(links, false);
}

/* What the reader's streak and best times are worked out from. */
static json_t *list_history(const gp_web_set *set)
{
    json_t *history = json_array();
    for (int i = 0; i < set->count; i++) {
        const gp_web_puzzle *puzzle = &set->puzzles[i];
        json_t *entry = gp_web_keys(puzzle);
        gp_web_set_field(entry, "date", gp_web_text(puzzle->date));
        gp_web_set_field(entry, "kind", gp_web_take_text(gp_web_kind(set, puzzle)));
        gp_web_append(history, entry);
    }
    return history;
}

char *gp_web_home(const gp_web_set *set, const char *today)
{
    const gp_wording *wording = set->wording;
    int latest = gp_web_recent(set, set->count, 1, 0);
    int recent = gp_web_recent(set, latest, RECENT_DAYS, MOST_RECENT);
    bool is_today = set->count && g_str_equal(set->puzzles[latest].date, today);
    const char *heading =
        gp_wording_text(wording, is_today ? "player.index.today" : "player.index.latest");
    GString *newest = g_string_new(NULL), *sections = g_string_new(NULL);
    add_section(
        newest, set,
        &(section){heading, latest, set->count, set->count - latest <= MOST_PICTURES, false});
    add_section(
        sections, set,
        &(section){gp_wording_text(wording, "player.index.recent"), recent, latest, false, true});
    g_autoptr(gp_form) form = gp_form_new(wording);
    gp_form_put_html(form, "newest", g_string_free(newest, false));
    gp_form_put_html(form, "months", list_months(set));
    return frame_list(form, set, set->count ? "site/home.html" : "site/empty.html", sections,
                      list_history(set));
}

char *gp_web_month(const gp_web_set *set, int first)
{
    int end = gp_web_run_end(set, first, GP_WEB_MONTH_LENGTH);
    g_autofree char *name = name_month(set->wording, set->puzzles[first].date);
    gp_web_set month = *set;
    month.caption = name;
    month.puzzles += first;
    month.count = end - first;
    return gp_web_index(&month);
}
