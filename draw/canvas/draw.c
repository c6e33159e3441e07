#include "draw/draw.h"

#include "draw/canvas/paths.h"
#include "draw/canvas/state.h"

#include <math.h>

#define STAR_PITCH 1.15 /* from one star to the next, as a multiple of their size */

void gp_draw_path(gp_canvas *canvas, const gp_pen *pen)
{
    cairo_t *cairo = canvas->cairo;
    gp_canvas_set_colour(canvas, pen->colour);
    cairo_set_line_width(cairo, gp_canvas_snap_width(canvas, pen->width));
    cairo_set_line_cap(cairo, pen->round ? CAIRO_LINE_CAP_ROUND : CAIRO_LINE_CAP_BUTT);
    cairo_set_line_join(cairo, pen->round ? CAIRO_LINE_JOIN_ROUND : CAIRO_LINE_JOIN_MITER);
    cairo_set_dash(cairo, (double[]){pen->dash, pen->gap}, pen->gap > 0 ? 2 : 0, 0);
    gp_canvas_stroke(canvas);
}

/* Snapped to pixels for a pen of that width. */
static void path_line(gp_canvas *canvas, double width, gp_point from, gp_point to)
{
    if (from.x == to.x || from.y == to.y) {
        bool level = from.y == to.y;
        gp_point middle = gp_canvas_snap_point(canvas, from, gp_canvas_snap_width(canvas, width));
        from = gp_canvas_snap_point(canvas, from, 0);
        to = gp_canvas_snap_point(canvas, to, 0);
        if (level)
            from.y = to.y = middle.y;
        else
            from.x = to.x = middle.x;
    }
    cairo_move_to(canvas->cairo, from.x, from.y);
    cairo_line_to(canvas->cairo, to.x, to.y);
}

void gp_draw_line(gp_canvas *canvas, const gp_pen *pen, gp_point from, gp_point to)
{
    path_line(canvas, pen->width, from, to);
    gp_draw_path(canvas, pen);
}

void gp_draw_arrow(gp_canvas *canvas, const gp_pen *pen, gp_point from, gp_point to, double bend)
{
    cairo_t *cairo = canvas->cairo;
    gp_point span = {to.x - from.x, to.y - from.y};
    gp_point control = {from.x + span.x / 2 - 2 * bend * span.y,
                        from.y + span.y / 2 + 2 * bend * span.x};
    double angle = atan2(to.y - control.y, to.x - control.x);
    double head = fmin(2 + 3 * pen->width, 0.7 * hypot(span.x, span.y));
    gp_point along = {head * cos(angle), head * sin(angle)};
    gp_point neck = {to.x - along.x, to.y - along.y};
    const double spread = 0.4;

    /* A parabola through `control`, as the cubic that Cairo takes. */
    cairo_move_to(cairo, from.x, from.y);
    cairo_curve_to(cairo, (from.x + 2 * control.x) / 3, (from.y + 2 * control.y) / 3,
                   (neck.x + 2 * control.x) / 3, (neck.y + 2 * control.y) / 3, neck.x, neck.y);
    gp_draw_path(canvas, pen);
    cairo_move_to(cairo, to.x, to.y);
    cairo_line_to(cairo, neck.x - spread * along.y, neck.y + spread * along.x);
    cairo_line_to(cairo, neck.x + spread * along.y, neck.y - spread * along.x);
    gp_canvas_fill(canvas);
}

void gp_path_box(cairo_t *cairo, gp_box box, double radius)
{
    radius = fmin(radius, fmin(box.width, box.height) / 2);
    if (radius <= 0) {
        cairo_rectangle(cairo, box.x, box.y, box.width, box.height);
        return;
    }
    gp_box centres = gp_box_inset(box, radius);
    double right = centres.x + centres.width, bottom = centres.y + centres.height;
    cairo_new_sub_path(cairo);
    cairo_arc(cairo, right, centres.y, radius, -G_PI_2, 0);
    cairo_arc(cairo, right, bottom, radius, 0, G_PI_2);
    cairo_arc(cairo, centres.x, bottom, radius, G_PI_2, G_PI);
    cairo_arc(cairo, centres.x, centres.y, radius, G_PI, 3 * G_PI_2);
    cairo_close_path(cairo);
}

void gp_draw_fill(gp_canvas *canvas, gp_box box, double radius, gp_colour colour)
{
    gp_canvas_set_colour(canvas, colour);
    gp_path_box(canvas->cairo, gp_canvas_snap_box(canvas, box), radius);
    gp_canvas_fill(canvas);
}

void gp_draw_frame(gp_canvas *canvas, const gp_pen *pen, gp_box box, double radius)
{
    double half = gp_canvas_snap_width(canvas, pen->width) / 2;
    gp_path_box(canvas->cairo, gp_box_inset(gp_canvas_snap_box(canvas, box), half), radius - half);
    gp_draw_path(canvas, pen);
}

void gp_path_star(cairo_t *cairo, gp_point centre, double radius, int points, double inner_share)
{
    cairo_new_sub_path(cairo);
    for (int i = 0; i < 2 * points; i++) {
        double reach = i % 2 ? radius * inner_share : radius;
        cairo_line_to(cairo, centre.x + reach * sin(i * G_PI / points),
                      centre.y - reach * cos(i * G_PI / points));
    }
    cairo_close_path(cairo);
}

void gp_draw_stars(gp_canvas *canvas, const gp_pen *pen, gp_point corner, double size, int filled,
                   int total)
{
    const double plumpness = 0.47;
    /* A five-pointed star is wider than it is high, and its centre lies below its middle. */
    double radius = (size - pen->width) / 2 / sin(2 * G_PI / 5);
    double drop = radius * (1 - cos(G_PI / 5)) / 2;
    gp_pen outline = {.width = pen->width, .colour = pen->colour, .round = true};
    for (int i = 0; i < total; i++) {
        gp_point centre = {corner.x + size * (0.5 + i * STAR_PITCH), corner.y + size / 2 + drop};
        gp_path_star(canvas->cairo, centre, radius, 5, plumpness);
        gp_canvas_set_colour(canvas, pen->colour);
        if (i < filled)
            gp_canvas_fill_preserve(canvas);
        gp_draw_path(canvas, &outline);
    }
}

double gp_stars_width(double size, int total)
{
    return total > 0 ? size * (1 + (total - 1) * STAR_PITCH) : 0;
}
