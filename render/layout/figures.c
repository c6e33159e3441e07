#include "render/layout/figures.h"

#include "draw/proof_mark.h"

#include <string.h>

typedef struct grid_subject {
    const gp_grid_style *style;
    gp_grid_view view;
} grid_subject;

static double least_side(const grid_subject *grid, bool omit_cages)
{
    unsigned needs =
        (grid->view.candidates ? GP_GRID_PENCIL_MARKS : 0) | (omit_cages ? GP_GRID_OMIT_CAGES : 0);
    return gp_grid_least_side(grid->style, grid->view.puzzle->shape, needs);
}

static void paint_grid(gp_canvas *canvas, gp_box box, const void *subject)
{
    const grid_subject *grid = subject;
    gp_grid_view view = grid->view;
    view.omit_cages |= view.answers && box.width < least_side(grid, false);
    gp_grid_draw(canvas, grid->style, &view, (gp_point){box.x, box.y}, box.width);
}

gp_item *gp_item_add_grid(gp_item *parent, const gp_grid_style *style, const gp_grid_view *view,
                          const gp_item_options *options)
{
    grid_subject grid = {style, *view};
    gp_figure figure = {paint_grid, &grid, sizeof grid, .aspect = 1,
                        .least_width = least_side(&grid, view->omit_cages || view->answers)};
    return gp_item_add_figure(parent, &figure, options);
}

gp_item *gp_add_bar(gp_item *parent, double height, gp_colour colour)
{
    return gp_add_overlay(parent, .height = height, .fill = &colour);
}

static void paint_qr(gp_canvas *canvas, gp_box box, const void *text)
{
    gp_draw_qr(canvas, text, (gp_point){box.x, box.y}, box.width);
}

gp_item *gp_add_qr(gp_item *parent, const char *text, double side)
{
    gp_figure figure = {paint_qr, text, strlen(text) + 1, .aspect = 1};
    return gp_add_figure(parent, &figure, .width = side);
}

static void paint_proof_mark(gp_canvas *canvas, gp_box box, G_GNUC_UNUSED const void *nothing)
{
    cairo_t *cairo = gp_canvas_cairo(canvas);
    cairo_save(cairo);
    cairo_translate(cairo, box.x, box.y);
    gp_draw_proof_mark(canvas, (gp_size){box.width, box.height});
    cairo_restore(cairo);
}

gp_item *gp_add_proof_mark(gp_item *overlay)
{
    return gp_add_figure(overlay, &(gp_figure){.paint = paint_proof_mark}, .fills = true);
}
