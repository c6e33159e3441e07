#include "render/week/panel.h"

#include <math.h>

#define USUAL_TEXT 8.0
#define USUAL_SOLUTION (34 * GP_MM)
#define WIDEST (1000 * GP_MM)

/* In multiples of the text size: below these, side by side is too tight. */
#define LEAST_ONE_LINE_HEAD 28.0
#define LEAST_NOTES_COLUMN 11.0

typedef struct {
    const gp_week_look *look;
    const gp_panel *panel;
    double width;
    double size; /* of the text, and of a gap */
} layout;

static void add_head(gp_item *column, const layout *l)
{
    const gp_week_look *look = l->look;
    const gp_week_settings *settings = look->settings;
    const gp_dated_puzzle *puzzle = l->panel->puzzle;
    const char *title = settings->panel.title;
    if (!*title)
        title = gp_wording_shape(look->wording, puzzle->record.puzzle.shape);
    g_autofree char *number = settings->panel.show_number ? gp_dated_name(puzzle, look) : NULL;
    gp_add_title(column, look, title, number, l->width, l->size);
    g_autofree char *date = settings->panel.show_date
                                ? gp_wording_date(look->wording, &puzzle->date, GP_DATE_FULL)
                                : g_strdup("");
    /* Decided by the width and not by the words, so that every day's grid starts at one height. */
    bool is_narrow = l->width < LEAST_ONE_LINE_HEAD * l->size;
    gp_add_grade_line(column, look, puzzle, &(gp_text_style){.size = l->size}, date, is_narrow);
}

static gp_item *add_notes(gp_item *column, const layout *l)
{
    const gp_dated_puzzle *puzzle = l->panel->puzzle;
    g_autofree char *rules = gp_dated_rules(puzzle, l->look);
    g_autofree char *prize = gp_dated_prize_note(puzzle, l->look);
    gp_item *notes = gp_add_column(column, .gap = l->size / 2);
    gp_add_text(notes, &(gp_text_style){.size = l->size}, rules, 0);
    gp_add_text(notes, (&(gp_text_style){.size = l->size, .weight = GP_WEIGHT_SEMIBOLD}), prize, 0);
    return notes;
}

static double solution_side(const layout *l, int index)
{
    double given = l->look->settings->solution.width;
    const gp_shape *shape = l->panel->solutions[index]->record.puzzle.shape;
    return fmax(given > 0 ? given : USUAL_SOLUTION * sqrt(l->width / GP_USUAL_PANEL),
                gp_grid_least_side(&l->look->grid, shape, GP_GRID_OMIT_CAGES));
}

static gp_item *solution_new(const layout *l, int index)
{
    const gp_dated_puzzle *dated = l->panel->solutions[index];
    g_autofree char *name = gp_dated_name(dated, l->look);
    g_autofree char *caption =
        gp_wording_fill(l->look->wording, "week.solution_to", "puzzle", name, NULL);
    return gp_solution_card_new(l->look, dated, caption, l->size, solution_side(l, index));
}

/* Solutions from number `first` on, as many to a row as fit. */
static void add_solution_rows(gp_item *column, const layout *l, int first)
{
    gp_item *rows = gp_add_column(column, .before = l->size, .gap = l->size);
    for (int i = first; i < l->panel->solution_count; i++)
        gp_add_wrapped(rows, solution_new(l, i), l->width, l->size);
}

static void add_foot(gp_item *column, const layout *l)
{
    double beside = l->panel->solution_count ? l->width - solution_side(l, 0) - 1.5 * l->size : 0;
    if (beside < LEAST_NOTES_COLUMN * l->size) {
        add_notes(column, l)->options.before = 0.75 * l->size;
        add_solution_rows(column, l, 0);
        gp_add_imprint(column, l->look, l->panel, l->width, l->size)->options.before =
            l->panel->url ? l->size : l->size / 2;
        return;
    }
    gp_item *row = gp_add_row(column, .before = 0.75 * l->size, .gap = 1.5 * l->size);
    gp_item *words = gp_add_column(row, .width = beside, .fills = true);
    add_notes(words, l);
    gp_add_space(words, l->size, 1);
    gp_add_imprint(words, l->look, l->panel, beside, l->size);
    gp_item_append(row, solution_new(l, 0));
    add_solution_rows(column, l, 1);
}

static gp_item *lay_out_freely(const gp_week_look *look, const gp_panel *panel, double width)
{
    double given = look->settings->panel.text_size;
    double usual = round(2 * USUAL_TEXT * pow(width / GP_USUAL_PANEL, 0.4)) / 2;
    layout l = {look, panel, width, given > 0 ? given : fmax(GP_LEAST_PANEL_TYPE, usual)};
    gp_item *column = gp_column_new(look->fonts, .width = width);
    add_head(column, &l);
    gp_grid_view view = gp_dated_view(panel->puzzle);
    gp_add_grid(column, &look->grid, &view, .before = l.size / 2);
    add_foot(column, &l);
    gp_item_set(column, (gp_size){width, INFINITY});
    return column;
}

gp_item *gp_panel_lay_out(const gp_week_look *look, const gp_panel *panel, double width)
{
    gp_item *column = lay_out_freely(look, panel, width);
    column->options.height = look->settings->panel.height;
    gp_item_set(column, (gp_size){width, INFINITY});
    return column;
}

gp_item *gp_panel_bare(const gp_week_look *look, const gp_grid_view *view, double width)
{
    gp_item *column = gp_column_new(look->fonts, .width = width);
    gp_add_grid(column, &look->grid, view, 0);
    gp_item_set(column, (gp_size){width, INFINITY});
    return column;
}

/* The height of the highest, or INFINITY if one is cramped. */
static double measure_all(const gp_week_look *look, const gp_panel *panels, int count, double width)
{
    double highest = 0;
    for (int i = 0; i < count && isfinite(highest); i++) {
        g_autoptr(gp_item) panel = lay_out_freely(look, &panels[i], width);
        highest = panel->is_cramped ? INFINITY : fmax(highest, panel->box.height);
    }
    return highest;
}

bool gp_panels_check(const gp_week_look *look, const gp_panel *panels, int count, gp_error *error)
{
    const gp_template *template = look->template;
    const gp_week_settings *settings = look->settings;
    for (int i = 0; i < count; i++)
        if (panels[i].url && !gp_qr_modules(panels[i].url, error))
            return gp_blame(template, &settings->qr.url, error);

    double width = settings->panel.width;
    double height = measure_all(look, panels, count, width);
    if (isinf(height)) {
        int millimetres = (int)(width / GP_MM) + 1;
        while (millimetres * GP_MM <= WIDEST &&
               isinf(measure_all(look, panels, count, millimetres * GP_MM)))
            millimetres++;
        gp_error_set(error, GP_ERROR_FAILED, "the panel does not fit %s with type of %s pt or more",
                     gp_setting_of(template, &settings->panel.width)->value,
                     gp_number_text(look->grid.least_type, 1).text);
        if (millimetres * GP_MM <= WIDEST)
            gp_error_set(error, GP_ERROR_FAILED, "%s; it would fit %dmm", error->message,
                         millimetres);
        return gp_blame(template, &settings->panel.width, error);
    }
    if ((settings->panel.height > 0) && height > settings->panel.height) {
        gp_error_set(error, GP_ERROR_FAILED, "the panel does not fit %s; it would fit %s",
                     gp_setting_of(template, &settings->panel.height)->value,
                     gp_length_text(height).text);
        return gp_blame(template, &settings->panel.height, error);
    }
    return true;
}
