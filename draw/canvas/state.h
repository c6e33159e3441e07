/* The inside of a canvas, for the drawing calls and the media. */
#pragma once

#include "draw/canvas.h"
#include "draw/pdf/page.h"

/* Pictures' pixels as a file needs them, by a key: gp_pdf_image for a PDF, and otherwise
 * cairo_surface_t. The canvases that draw one file's pages share them. */
typedef struct gp_kept_images {
    GMutex lock;
    GHashTable *by_key;
} gp_kept_images;

struct gp_canvas {
    gp_output output;
    gp_fonts *fonts;
    gp_size size;
    cairo_surface_t *surface;
    cairo_t *cairo;
    GString *written;  /* by Cairo, for EPS and SVG */
    GPtrArray *pages;  /* a PDF's gp_pdf_pages that have been ended */
    gp_pdf_page *page; /* the one being drawn; NULL in other media */
    bool is_outlining;
    gp_colour colour, ground;
    gp_kept_images *images;
    GArray *colours; /* of gp_colour: those given as CMYK */
    gp_error error;  /* the first failure */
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

/* For more pages of the same PDF. It must not outlive `canvas`. */
gp_canvas *gp_canvas_new_beside(const gp_canvas *canvas);

/* Moves a PDF's page to those that have been ended. */
void gp_canvas_end_page(gp_canvas *canvas);

/* False if the drawing has failed. */
bool gp_canvas_check(const gp_canvas *canvas, gp_error *error);

/* Adds the outlines of glyphs, at a type size, to the path. */
void gp_canvas_trace_glyphs(gp_canvas *canvas, const gp_placed_glyph *glyphs, int count,
                            gp_point origin, double size);

/* The same for glyphs that are only to be filled next, in the present colour. */
void gp_canvas_add_glyphs(gp_canvas *canvas, const gp_placed_glyph *glyphs, int count,
                          gp_point origin, double size);

/* How many points long a unit of the context is at present, along x and y. */
gp_size gp_canvas_unit(const gp_canvas *canvas);

/* These change nothing except in a PNG that is not turned or stretched. */

/* A whole number of pixels, and at least one. */
double gp_canvas_snap_width(const gp_canvas *canvas, double width);
/* Moves a point to where a line of that snapped width has its edges between pixels. */
gp_point gp_canvas_snap_point(const gp_canvas *canvas, gp_point point, double width);
gp_box gp_canvas_snap_box(const gp_canvas *canvas, gp_box box);
