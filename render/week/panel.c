#include "render/week/panel.h"

#include "render/week/fit.h"
#include "render/week/refusal.h"

#include <math.h>

#define USUAL_SOLUTION (34 * GP_MM)
#define LEAST_NOTES_COLUMN 11.0 /* in multiples of the text size */

static double solution_side(const gp_copy *copy, int index, double width)
{
    double given = copy->look->settings->solution.width;
    const gp_shape *shape = copy->panels->solutions[index]->record.puzzle.shape;
    return fmax(given > 0 ? given : USUAL_SOLUTION * sqrt(width / GP_USUAL_PANEL),
                gp_grid_least_side(&copy->look->grid, shape, GP_GRID_OMIT_CAGES));
}

static gp_item *solution_new(const gp_copy *copy, int index, double width)
{
    return gp_copy_solution(copy, copy->panels->solutions[index],
                            solution_side(copy, index, width));
}

/* Solutions from number `first` on, as many to a row as fit. */
static void add_solution_rows(gp_item *column, const gp_copy *copy, int first, double width)
{
    gp_item *rows = gp_add_column(column, .before = copy->size, .gap = copy->size);
    for (int i = first; i < copy->panels->solution_count; i++)
        gp_add_wrapped(rows, solution_new(copy, i, width), width, copy->size);
}

static void add_foot(gp_item *column, const gp_copy *copy, double width)
{
    const gp_panel *panel = copy->panels;
    double size = copy->size;
    double beside = panel->solution_count ? width - solution_side(copy, 0, width) - 1.5 * size : 0;
    if (beside < LEAST_NOTES_COLUMN * size) {
        gp_add_notes(column, copy)->options.before = 0.75 * size;
        add_solution_rows(column, copy, 0, width);
        gp_add_imprint(column, copy, width)->options.before = panel->url ? size : size / 2;
        return;
    }
    gp_item *row = gp_add_row(column, .before = 0.75 * size, .gap = 1.5 * size);
    gp_item *words = gp_add_column(row, .width = beside, .fills = true);
    gp_add_notes(words, copy);
    gp_add_space(words, size, 1);
    gp_add_imprint(words, copy, beside);
    gp_item_append(row, solution_new(copy, 0, width));
    add_solution_rows(column, copy, 1, width);
}

/* With the grid at the whole width, and any spare height at the foot. NULL if it is cramped. */
static gp_item *lay_out_freely(const gp_week_look *look, const gp_panel *panel, gp_size size)
{
    gp_copy copy = gp_copy_of(look, panel, 1, false, size.width, size.width);
    g_autoptr(gp_item) column =
        gp_column_new(look->fonts, .width = size.width, .height = size.height);
    gp_add_top_line(column, &copy);
    gp_add_head(column, &copy, size.width);
    gp_grid_view view = gp_dated_view(panel->puzzle);
    gp_add_grid(column, &look->grid, &view, .before = copy.size / 2);
    add_foot(column, &copy, size.width);
    gp_item_set(column, (gp_size){size.width, INFINITY});
    return column->is_cramped ? NULL : g_steal_pointer(&column);
}

static gp_item *lay_out(const gp_week_look *look, const gp_panel *panel, gp_size size)
{
    g_autoptr(gp_item) loose = lay_out_freely(look, panel, size);
    if (size.height == 0 || panel->solution_count > 2 * GP_MOST_IN_BOX)
        return g_steal_pointer(&loose);
    double width = fmin(size.width, size.height);
    gp_copy copy = gp_copy_of(look, panel, 1, false, width, width);
    /* Only a grid that has to shrink is held to the floor: otherwise the editor chose its cells. */
    gp_fitting fitting = {size, .least_cell = loose ? 0 : look->settings->panel.least_cell};
    gp_item *fitted = gp_copy_fit(&copy, &fitting);
    return fitted ? fitted : g_steal_pointer(&loose);
}

typedef struct feature_panels {
    const gp_week_look *look;
    const gp_panel *panels;
    int count;
    const char *feature;
} feature_panels;

/* The last of the feature's panels, if all of them fit. */
static gp_item *lay_out_feature(const void *subject, gp_size size)
{
    const feature_panels *all = subject;
    gp_item *tree = NULL;
    for (int i = 0; i < all->count; i++) {
        if (!g_str_equal(all->panels[i].puzzle->feature, all->feature))
            continue;
        gp_item_free(tree);
        tree = lay_out(all->look, &all->panels[i], size);
        if (!tree)
            return NULL;
    }
    return tree;
}

static void refuse(const feature_panels *all, const gp_dated_puzzle *dated, gp_error *error)
{
    const gp_week_look *look = all->look;
    const gp_week_settings *settings = look->settings;
    bool is_width =
        gp_refuse_size(look, "the panel", gp_dated_size(dated, look), lay_out_feature, all, error);
    const double *side = is_width ? &settings->panel.width : &settings->panel.height;
    double own = is_width ? dated->size.width : dated->size.height;
    if (own > 0 && own != *side)
        gp_error_prefix(error, "[feature %s]", dated->feature);
    else
        gp_blame(look->template, side, error);
}

GPtrArray *gp_panels_lay_out(const gp_week_look *look, const gp_panel *panels, int count,
                             gp_error *error)
{
    g_autoptr(GPtrArray) trees = g_ptr_array_new_with_free_func((GDestroyNotify)gp_item_free);
    for (const gp_panel *panel = panels; panel < panels + count; panel++) {
        if (panel->url && !gp_qr_modules(panel->url, error)) {
            gp_blame(look->template, &look->settings->qr.url, error);
            return NULL;
        }
        gp_item *tree = lay_out(look, panel, gp_dated_size(panel->puzzle, look));
        if (!tree) {
            refuse(&(feature_panels){look, panels, count, panel->puzzle->feature}, panel->puzzle,
                   error);
            return NULL;
        }
        g_ptr_array_add(trees, tree);
    }
    return g_steal_pointer(&trees);
}

gp_item *gp_panel_bare(const gp_week_look *look, const gp_grid_view *view, double width)
{
    gp_item *column = gp_column_new(look->fonts, .width = width);
    gp_add_grid(column, &look->grid, view, 0);
    gp_item_set(column, (gp_size){width, INFINITY});
    return column;
}
