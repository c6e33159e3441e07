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
static void circle_prize_cells(gp_feature *feature, int count)
{
    const gp_puzzle *puzzle = &feature->record.puzzle;
    int empty[GP_MAX_CELLS], empty_count = 0;
    for (int cell = 0; cell < puzzle->shape->cells; cell++)
        if (!puzzle->digits[cell])
            empty[empty_count++] = cell;
    count = MIN(count, empty_count);
    gp_rng rng = gp_rng_make(gp_hash(feature->record.keys.id, GP_ID_SIZE), 0);
    for (int i = 0; i < count; i++) {
        int first = empty_count * i / count, end = empty_count * (i + 1) / count;
        feature->marks[empty[first + gp_rng_below(&rng, end - first)]] |= GP_MARK_CIRCLE;
    }
}

bool gp_feature_dress(gp_feature *feature, const gp_template *template, gp_error *error)
{
    const gp_week_settings *settings = GP_SETTINGS(template, gp_week_settings);
    const gp_grid_settings *grid = GP_SETTINGS(template, gp_grid_settings);
    memset(feature->marks, 0, sizeof feature->marks);
    if (feature->is_prize)
        circle_prize_cells(feature, settings->prize.cells);
    const gp_record *record = &feature->record;
    char **words = settings->panel.words;
    if (words[0]) {
        const char *word = words[MAX(feature->number - 1, 0) % g_strv_length(words)];
        return gp_symbols_hide_word(&feature->symbols, feature->marks, word, &record->puzzle,
                                    record->solution, error) ||
               gp_blame(template, &settings->panel.words, error);
    }
    return gp_symbols_read(&feature->symbols, grid->symbols, record->puzzle.shape, error) ||
           gp_blame(template, &grid->symbols, error);
}

gp_grid_view gp_feature_puzzle(const gp_feature *feature)
{
    return (gp_grid_view){
        .puzzle = &feature->record.puzzle,
        .marks = feature->marks,
        .symbols = &feature->symbols,
    };
}

gp_grid_view gp_feature_solution(const gp_feature *feature, const gp_grid_style *style, double side)
{
    gp_grid_view view = gp_feature_puzzle(feature);
    view.answers = feature->record.solution;
    view.omit_cages = side < gp_grid_least_side(style, view.puzzle->shape, 0);
    return view;
}

static bool shows_number(const gp_feature *feature, const gp_week_look *look)
{
    return feature->number && look->settings->panel.show_number;
}

char *gp_feature_name(const gp_feature *feature, const gp_week_look *look)
{
    if (!shows_number(feature, look))
        return gp_wording_date(look->wording, &feature->date, GP_DATE_SHORT);
    return gp_wording_fill(look->wording, "week.number", "number",
                           gp_number_text(feature->number, 0).text, NULL);
}

char *gp_feature_caption(const gp_feature *feature, const gp_week_look *look, gp_date_form form)
{
    g_autofree char *name = gp_feature_name(feature, look);
    g_autofree char *date = gp_wording_date(look->wording, &feature->date, form);
    return shows_number(feature, look) ? g_strjoin(" · ", name, date, NULL) : g_strdup(date);
}

char *gp_feature_prize_note(const gp_feature *feature, const gp_week_look *look)
{
    if (!feature->is_prize)
        return NULL;
    g_autofree char *date = gp_wording_date(look->wording, &feature->solution_date, GP_DATE_LONG);
    bool has_circles = look->settings->prize.cells > 0;
    return gp_wording_fill(look->wording, has_circles ? "week.prize" : "week.prize_grid", "date",
                           date, NULL);
}
