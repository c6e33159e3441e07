/* Lines, boxes, stars and QR codes. In a PNG, level and upright edges fall on whole pixels, and
 * lines of equal weight are equally many pixels wide. */
#pragma once

#include "draw/canvas.h"

/* {.width = 0.75} is a solid black line with flat ends. */
typedef struct gp_pen {
    double width;
    gp_colour colour;
    double dash, gap; /* both 0 for a solid line */
    bool round;       /* ends and corners; with a dash of 0 and a gap, a row of dots */
} gp_pen;

void gp_draw_line(gp_canvas *canvas, const gp_pen *pen, gp_point from, gp_point to);

/* With a solid head whose tip is at `to`. A `bend` other than 0 bows it to one side or the other,
 * by that share of its length. */
void gp_draw_arrow(gp_canvas *canvas, const gp_pen *pen, gp_point from, gp_point to, double bend);

/* `radius` rounds the corners; half the side of a square makes a circle. The frame's line lies
 * wholly inside the box. */
void gp_draw_fill(gp_canvas *canvas, gp_box box, double radius, gp_colour colour);
void gp_draw_frame(gp_canvas *canvas, const gp_pen *pen, gp_box box, double radius);

/* Strokes and clears the path that has been built on gp_canvas_cairo(). */
void gp_draw_path(gp_canvas *canvas, const gp_pen *pen);

/* A row of `total` stars, each `size` across, the first `filled` of them solid and the others
 * outlined with the pen. `corner` is the row's top left. */
void gp_draw_stars(gp_canvas *canvas, const gp_pen *pen, gp_point corner, double size, int filled,
                   int total);
double gp_stars_width(double size, int total);

/* A QR code that fills the square. Leave four modules of white around it. */
void gp_draw_qr(gp_canvas *canvas, const char *text, gp_point corner, double side);
/* How many modules wide the code is; a press needs each to be 0.33 mm or more. 0 with an error if
 * the text is too long. */
int gp_qr_modules(const char *text, gp_error *error);
