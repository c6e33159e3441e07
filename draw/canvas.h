/* Something to draw on in points, which becomes a PDF, EPS, SVG or PNG file.
 *
 * Drawing calls return nothing: the canvas keeps its first failure for gp_canvas_finish(). The same
 * drawing gives the same bytes on every run with the same libraries and fonts. */
#pragma once

#include "draw/fonts.h"
#include "draw/press.h"

#include <cairo.h>

typedef enum {
    GP_MEDIUM_PDF,
    GP_MEDIUM_EPS, /* text as outlines */
    GP_MEDIUM_SVG,
    GP_MEDIUM_PNG,
    GP_MEDIUM_NONE, /* keeps only failures: for trying a layout out */
} gp_medium;

/* A gp_name_at over the media that make files. A name is also the files' extension. */
const char *gp_medium_name_at(int index);

typedef enum { GP_PIXELS_GREY, GP_PIXELS_ONE_BIT, GP_PIXELS_COLOUR } gp_pixels;

/* A gp_name_at. */
const char *gp_pixels_name_at(int index);

#define GP_USUAL_DPI 600

/* All zero is a black-only PDF. */
typedef struct gp_output {
    gp_medium medium;
    double dpi; /* for PNG; 0 means GP_USUAL_DPI */
    gp_pixels pixels;
    gp_press press; /* for PDF; its title also names an EPS or SVG */
} gp_output;

/* png.dpi, png.pixels. */
extern const gp_key gp_output_keys[];
gp_output gp_output_read(const gp_template *template, gp_medium medium);

/* Fails if a page of this size is past a limit, such as an image's 400 million pixels. */
bool gp_output_check(const gp_output *output, gp_size size, gp_error *error);

typedef struct gp_canvas gp_canvas;

/* Starts the first page. `fonts`, and whatever `output` points to, must outlive the canvas. */
gp_canvas *gp_canvas_new(const gp_output *output, gp_fonts *fonts, gp_size size, gp_error *error);
void gp_canvas_free(gp_canvas *canvas);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(gp_canvas, gp_canvas_free)

/* Starts another page of the same size. Only for PDF and GP_MEDIUM_NONE. */
void gp_canvas_next_page(gp_canvas *canvas);

/* Ends the last page and returns the file's contents, which are empty for GP_MEDIUM_NONE. */
GBytes *gp_canvas_finish(gp_canvas *canvas, gp_error *error);

/* A whole PDF, whose pages are drawn on several threads at once and numbered from 1. */
typedef void gp_page_painter(gp_canvas *canvas, int number, const void *subject);
GBytes *gp_paint_pages(const gp_press *press, gp_fonts *fonts, gp_size size, int count, int threads,
                       gp_page_painter *paint, const void *subject, gp_error *error);

gp_fonts *gp_canvas_fonts(const gp_canvas *canvas);

/* For special work: the path, the line and the matrix. Moving, turning and scaling it also moves
 * what the drawing calls draw; they leave its state as they found it, but for the line. Only in a
 * PNG may Cairo itself paint or clip. */
cairo_t *gp_canvas_cairo(const gp_canvas *canvas);
void gp_canvas_set_colour(gp_canvas *canvas, gp_colour colour);

/* As Cairo's functions of these names. */
void gp_canvas_fill(gp_canvas *canvas);
void gp_canvas_fill_preserve(gp_canvas *canvas);
void gp_canvas_stroke(gp_canvas *canvas);

/* Saves the context, and clips to its path until the matching gp_canvas_unclip() restores it. */
void gp_canvas_clip(gp_canvas *canvas);
void gp_canvas_unclip(gp_canvas *canvas);

/* What lies under the pictures that are drawn next; at first, white paper. */
void gp_canvas_set_ground(gp_canvas *canvas, gp_colour colour);

/* While it is on, text is drawn as outlines in a PDF too: for letters that are part of a picture.
 */
void gp_canvas_set_outlining(gp_canvas *canvas, bool on);

/* Makes the canvas fail with this error, unless it has failed already. */
void gp_canvas_fail(gp_canvas *canvas, const gp_error *error);

/* Only a PDF has these; other media ignore them. */

/* A bookmark for the current page. */
void gp_canvas_bookmark(gp_canvas *canvas, const char *title);
/* Makes `box` on the current page a link to a page, which may come later, or to a URL. */
void gp_canvas_link_page(gp_canvas *canvas, gp_box box, int page);
void gp_canvas_link_url(gp_canvas *canvas, gp_box box, const char *url);
