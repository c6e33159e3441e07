#include "render/week/look.h"

#include "base/mention.h"
#include "base/rng.h"

#include <string.h>

/* Fails unless the key whose value is `given` has the company of the one whose value is `needed`.
 */
static bool check_pair(const gp_template *template, const void *given, const double *needed,
                       gp_error *error)
{
    if (!*gp_setting_of(template, given)->value || *needed > 0)
        return true;
    gp_error_set(error, GP_ERROR_FAILED, "set " GP_SETTING("%s") " too",
                 gp_setting_of(template, needed)->name);
    return gp_blame(template, given, error);
}

static bool check_settings(const gp_template *template, const gp_week_settings *settings,
                           gp_error *error)
{
    const double *width = &settings->box.width, *height = &settings->box.height;
    if (!check_pair(template, width, height, error) || !check_pair(template, height, width, error))
        return false;
    const double *too_large = settings->box.ad_width > *width     ? &settings->box.ad_width
                              : settings->box.ad_height > *height ? &settings->box.ad_height
                                                                  : NULL;
    if (too_large && *width > 0) {
        gp_error_set(error, GP_ERROR_FAILED, "the advertisement is larger than the box");
        return gp_blame(template, too_large, error);
    }
    if (settings->prize.closes_after < settings->prize.solution_after)
        return true;
    gp_error_set(error, GP_ERROR_FAILED,
                 "entries must close before the solution appears, after %d days",
                 settings->prize.solution_after);
    return gp_blame(template, &settings->prize.closes_after, error);
}

static bool load_logo(gp_week_look *look, gp_error *error)
{
    const char *const *path = &look->settings->panel.logo;
    look->logo = **path ? gp_picture_load(*path, error) : NULL;
    return !**path || look->logo || gp_blame(look->template, path, error);
}

/* Lays its faces and grid under the template's own, and keeps the rest for headings and marks. */
static bool load_theme(gp_week_look *look, gp_error *error)
{
    const double newsprint_tint = 0.25;
    const char *const *name = &look->settings->panel.theme;
    if (!**name)
        return true;
    if (!gp_theme_apply(look->template, name, error))
        return false;
    look->theme_template = gp_template_load(&gp_theme_template, *name, NULL, error);
    return look->theme_template &&
           gp_theme_read(&look->theme, look->theme_template, false, newsprint_tint, error);
}

gp_week_look *gp_week_look_new(gp_template *template, gp_error *error)
{
    g_autoptr(gp_week_look) look = g_new0(gp_week_look, 1);
    look->template = template;
    look->settings = GP_SETTINGS(template, gp_week_settings);
    if (!check_settings(template, look->settings, error) || !load_logo(look, error) ||
        !load_theme(look, error) || !gp_scale_read(&look->scale, template, error))
        return NULL;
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
    g_clear_pointer(&look->logo, gp_picture_free);
    gp_theme_clear(&look->theme);
    gp_template_free(look->theme_template);
    gp_template_free(look->template);
    g_free(look);
}

gp_text_style gp_week_heading(const gp_week_look *look, double size)
{
    gp_text_style style = {.size = size, .weight = GP_WEIGHT_BOLD, .face = GP_FACE_HEADING};
    if (look->theme_template)
        style = gp_theme_heading(&look->theme, size);
    style.size = MAX(style.size, MIN(size, GP_LEAST_PANEL_TYPE));
    style.align = GP_ALIGN_LEFT;
    style.leading = 0;
    return style;
}

gp_text_style gp_week_label(const gp_week_look *look, double size)
{
    gp_text_style style = {.size = size, .weight = GP_WEIGHT_SEMIBOLD};
    if (look->theme_template)
        style = gp_theme_label(&look->theme, size);
    style.leading = 0;
    return style;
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
        dated->marks[empty[first + gp_rng_below(&rng, end - first)]] |=
            GP_MARK_CIRCLE | GP_MARK_LETTER;
    }
}

bool gp_dated_dress(gp_dated_puzzle *dated, const gp_template *template, gp_error *error)
{
    const gp_week_settings *settings = GP_SETTINGS(template, gp_week_settings);
    const gp_grid_settings *grid = GP_SETTINGS(template, gp_grid_settings);
    memset(dated->marks, 0, sizeof dated->marks);
    if (dated->is_prize)
        circle_prize_cells(dated, settings->prize.cells);
    g_strlcpy(dated->address, settings->prize.address, sizeof dated->address);
    dated->closes_after = settings->prize.closes_after;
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

gp_size gp_dated_size(const gp_dated_puzzle *dated, const gp_week_look *look)
{
    return (gp_size){dated->size.width > 0 ? dated->size.width : look->settings->panel.width,
                     dated->size.height > 0 ? dated->size.height : look->settings->panel.height};
}

int gp_dated_prize_cells(const gp_dated_puzzle *dated)
{
    int count = 0;
    for (int cell = 0; cell < dated->record.puzzle.shape->cells; cell++)
        count += (dated->marks[cell] & GP_MARK_LETTER) != 0;
    return count;
}

const char *gp_dated_title(const gp_dated_puzzle *dated, const gp_week_look *look)
{
    const char *title = *dated->title ? dated->title : look->settings->panel.title;
    return *title ? title : gp_wording_shape(look->wording, dated->record.puzzle.shape);
}

const char *gp_dated_level(const gp_dated_puzzle *dated, const gp_week_look *look)
{
    return gp_wording_difficulty(look->wording, &look->scale, &dated->record);
}

char *gp_dated_rules(const gp_dated_puzzle *dated, const gp_week_look *look)
{
    return look->settings->panel.show_rules
               ? gp_rules_line(look->wording, &dated->record.puzzle, &dated->symbols)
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
    const char *phrase = gp_dated_prize_cells(dated) > 0 ? "week.prize" : "week.prize_grid";
    g_autofree char *note = gp_wording_fill(look->wording, phrase, "date", date, NULL);
    if (!*dated->address && !dated->closes_after)
        return g_steal_pointer(&note);
    GDate last = dated->closes_after ? dated->date : dated->solution_date;
    g_date_set_julian(&last,
                      g_date_get_julian(&last) + (dated->closes_after ? dated->closes_after : -1));
    g_autofree char *closing = gp_wording_date(look->wording, &last, GP_DATE_LONG);
    g_autofree char *line =
        gp_wording_fill(look->wording, *dated->address ? "week.prize_address" : "week.prize_closes",
                        "date", closing, "address", dated->address, NULL);
    return g_strjoin("\n", note, line, NULL);
}
