/* The inside of a canvas, for the drawing calls and the media. */
#pragma once

#include "draw/canvas.h"

struct gp_canvas {
    gp_output output;
    gp_fonts *fonts;
    gp_size size;
    cairo_surface_t *surface;
    cairo_t *cairo;
    GString *written; /* by Cairo, for a vector medium */
    int page;
    bool is_outlining;
    gp_colour ground;
    GHashTable *images; /* pictures' pixels as this canvas needs them: cairo_surface_t by a key */
    GArray *colours;    /* of gp_colour: those given as CMYK */
    GArray *links;      /* of gp_link */
    gp_error error;     /* the first failure */
};

/* How each medium starts and ends. */
typedef struct gp_medium_driver {
    cairo_surface_t *(*open)(gp_canvas *canvas);
    void (*prepare)(gp_canvas *canvas); /* optional: once there is a context */
    GBytes *(*close)(gp_canvas *canvas, gp_error *error);
} gp_medium_driver;

extern const gp_medium_driver gp_pdf_driver, gp_eps_driver, gp_svg_driver, gp_png_driver;

/* A cairo_write_func_t that appends to `canvas->written`. */
cairo_status_t gp_canvas_append(void *canvas, const unsigned char *bytes, unsigned size);

/* Has Cairo write out a vector surface. */
bool gp_canvas_flush(gp_canvas *canvas, gp_error *error);

/* Only a PDF holds text as text. Elsewhere outlines need no fonts, and keep their exact places. */
static inline bool gp_canvas_keeps_text(const gp_canvas *canvas)
{
    return canvas->output.medium == GP_MEDIUM_PDF && !canvas->is_outlining;
}

/* How many points long a unit of the context is at present, along x and y. */
gp_size gp_canvas_unit(const gp_canvas *canvas);

/* These change nothing except in a PNG that is not turned or stretched. */

/* A whole number of pixels, and at least one. */
double gp_canvas_snap_width(const gp_canvas *canvas, double width);
/* Moves a point to where a line of that snapped width has its edges between pixels. */
gp_point gp_canvas_snap_point(const gp_canvas *canvas, gp_point point, double width);
gp_box gp_canvas_snap_box(const gp_canvas *canvas, gp_box box);
