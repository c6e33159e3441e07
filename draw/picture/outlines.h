/* Art made of flat, opaque shapes. */
#pragma once

#include "draw/canvas.h"

typedef struct gp_outline {
    GArray *path; /* of cairo_path_data_t */
    cairo_matrix_t matrix;
    const struct gp_outline *clip; /* or NULL; a clip may have a clip */
    bool is_clip, even_odd, filled, stroked;
    gp_colour fill, stroke;
    double width;
    cairo_line_cap_t cap;
    cairo_line_join_t join;
    double miter_limit;
} gp_outline;

/* An empty array of gp_outline, which owns them. */
GPtrArray *gp_outlines_new(void);

/* Draws them in order. `black` stands for black. */
void gp_outlines_draw(gp_canvas *canvas, const GPtrArray *outlines, gp_colour black,
                      bool in_colour);
