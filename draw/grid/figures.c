/* Figures that a child can tell apart and copy, each drawn in a circle of radius about 1. */
#include "draw/canvas/paths.h"
#include "draw/draw.h"
#include "draw/grid/parts.h"

static void circle(cairo_t *cairo)
{
    gp_path_box(cairo, (gp_box){-0.9, -0.9, 1.8, 1.8}, 0.9);
}

static void square(cairo_t *cairo)
{
    gp_path_box(cairo, (gp_box){-0.8, -0.8, 1.6, 1.6}, 0);
}

static void triangle(cairo_t *cairo)
{
    gp_path_star(cairo, (gp_point){0, 0.26}, 1.14, 3, 0.5);
}

static void star(cairo_t *cairo)
{
    gp_path_star(cairo, (gp_point){0, 0.09}, 1.08, 5, 0.45);
}

static void heart(cairo_t *cairo)
{
    cairo_move_to(cairo, 0, 0.92);
    cairo_curve_to(cairo, -1.65, -0.2, -0.65, -1.38, 0, -0.48);
    cairo_curve_to(cairo, 0.65, -1.38, 1.65, -0.2, 0, 0.92);
    cairo_close_path(cairo);
}

static void diamond(cairo_t *cairo)
{
    gp_path_star(cairo, (gp_point){0, 0}, 1.05, 2, 0.68);
}

static void cross(cairo_t *cairo)
{
    const double arm = 0.92, half = 0.3;
    cairo_new_sub_path(cairo);
    for (int i = 0; i < 4; i++) {
        cairo_line_to(cairo, -half, -arm);
        cairo_line_to(cairo, half, -arm);
        cairo_line_to(cairo, half, -half);
        cairo_rotate(cairo, G_PI_2);
    }
    cairo_close_path(cairo);
}

static void moon(cairo_t *cairo)
{
    cairo_move_to(cairo, 0.62, -0.86);
    cairo_curve_to(cairo, -1.25, -1.25, -1.25, 1.25, 0.62, 0.86);
    cairo_curve_to(cairo, -0.3, 0.55, -0.3, -0.55, 0.62, -0.86);
    cairo_close_path(cairo);
}

static void house(cairo_t *cairo)
{
    cairo_move_to(cairo, 0, -0.94);
    cairo_line_to(cairo, 0.78, -0.2);
    cairo_line_to(cairo, 0.78, 0.9);
    cairo_line_to(cairo, -0.78, 0.9);
    cairo_line_to(cairo, -0.78, -0.2);
    cairo_close_path(cairo);
}

void gp_figure_draw(gp_canvas *canvas, int digit, gp_point centre, double size, double outline,
                    gp_colour colour)
{
    static void (*const figures[GP_FIGURE_COUNT])(cairo_t *) = {
        circle, square, triangle, star, heart, diamond, cross, moon, house};
    const double radius = 0.47 * size;
    cairo_t *cairo = gp_canvas_cairo(canvas);
    cairo_save(cairo);
    cairo_translate(cairo, centre.x, centre.y);
    cairo_scale(cairo, radius, radius);
    figures[digit - 1](cairo);
    cairo_restore(cairo);
    if (outline > 0) {
        gp_draw_path(canvas, &(gp_pen){.width = outline, .colour = colour, .round = true});
    } else {
        gp_canvas_set_colour(canvas, colour);
        gp_canvas_fill(canvas);
    }
}
