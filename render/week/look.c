#include "render/week/look.h"

#include "base/rng.h"

#include <string.h>

gp_week_look *gp_week_look_new(gp_template *template, gp_error *error)
{
    g_autoptr(gp_week_look) look = g_new0(gp_week_look, 1);
    look->template = template;
    look->settings = GP_SETTINGS(template, gp_week_settings);
    look->grid = gp_grid_style_read(template);
    look->wording = gp_wording_load(template, error);
    look->fonts = look->wording ? gp_fonts_load(template, error) : NULL;
    return look->fonts ? g_steal_pointer(&look) : NULL;
}

void gp_week_look_free(gp_week_look *look)
{
    if (!look)
        return;
    g_clear_pointer(&look->fonts, gp_fonts_free);
    g_clear_pointer(&look->wording, gp_wording_free);
    gp_template_free(look->template);
    g_free(look);
}

/* One empty cell from each of `count` stretches of the grid, so that an entrant has to solve all of
 * it. The id decides, so the solution printed later has the same cells. */
static void circle_prize_cells(gp_dated_puzzle *dated, int count)
{
    const gp_puzzle *puzzle = &dated->record.puzzle;
    int empty[GP_MAX_CELLS], empty_count = 0;
    for (int cell = 0; cell < puzzle->shape->cells; cell++)
        if (!puzzle->digits[cell])
            empty[empty_count++] = cell;
    count = MIN(count, empty_count);
    gp_rng rng = gp_rng_make(gp_hash(dated->record.keys.id, GP_ID_SIZE), 0);
    for (int i = 0; i < count; i++) {
        int first = empty_count * i / count, end = empty_count * (i + 1) / count;
        dated->marks[empty[first + gp_rng_below(&rng, end - first)]] |= GP_MARK_CIRCLE;
    }
}

bool gp_dated_dress(gp_dated_puzzle *dated, const gp_template *template, gp_error *error)
{
    const gp_week_settings *settings = GP_SETTINGS(template, gp_week_settings);
    const gp_grid_settings *grid = GP_SETTINGS(template, gp_grid_settings);
    memset(dated->marks, 0, sizeof dated->marks);
    if (dated->is_prize)
        circle_prize_cells(dated, settings->prize.cells);
    const gp_record *record = &dated->record;
    char **words = settings->panel.words;
    if (words[0]) {
        const char *word = words[MAX(dated->number - 1, 0) % g_strv_length(words)];
        return gp_symbols_hide_word(&dated->symbols, dated->marks, word, &record->puzzle,
                                    record->solution, error) ||
               gp_blame(template, &settings->panel.words, error);
    }
    return gp_symbols_read(&dated->symbols, grid->symbols, record->puzzle.shape, error) ||
           gp_blame(template, &grid->symbols, error);
}

gp_grid_view gp_dated_view(const gp_dated_puzzle *dated)
{
    return (gp_grid_view){
        .puzzle = &dated->record.puzzle,
        .marks = dated->marks,
        .symbols = &dated->symbols,
    };
}

gp_grid_view gp_dated_solution(const gp_dated_puzzle *dated)
{
    gp_grid_view view = gp_dated_view(dated);
    view.answers = dated->record.solution;
    return view;
}

char *gp_dated_rules(const gp_dated_puzzle *dated, const gp_week_look *look)
{
    return look->settings->panel.show_rules
               ? gp_rules_line(look->wording, dated->record.puzzle.shape, &dated->symbols)
               : g_strdup("");
}

static bool shows_number(const gp_dated_puzzle *dated, const gp_week_look *look)
{
    return dated->number && look->settings->panel.show_number;
}

char *gp_dated_name(const gp_dated_puzzle *dated, const gp_week_look *look)
{
    if (!shows_number(dated, look))
        return gp_wording_date(look->wording, &dated->date, GP_DATE_SHORT);
    return gp_wording_fill(look->wording, "week.number", "number",
                           gp_number_text(dated->number, 0).text, NULL);
}

char *gp_dated_caption(const gp_dated_puzzle *dated, const gp_week_look *look, gp_date_form form)
{
    g_autofree char *name = gp_dated_name(dated, look);
    g_autofree char *date = gp_wording_date(look->wording, &dated->date, form);
    return shows_number(dated, look) ? g_strjoin(" · ", name, date, NULL) : g_strdup(date);
}

char *gp_dated_prize_note(const gp_dated_puzzle *dated, const gp_week_look *look)
{
    if (!dated->is_prize)
        return NULL;
    g_autofree char *date = gp_wording_date(look->wording, &dated->solution_date, GP_DATE_LONG);
    bool has_circles = look->settings->prize.cells > 0;
    return gp_wording_fill(look->wording, has_circles ? "week.prize" : "week.prize_grid", "date",
                           date, NULL);
}
