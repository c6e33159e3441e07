/* A picture from a PNG, JPEG, SVG or PDF file, drawn so that any press takes it.
 *
 * Art of flat colours stays as outlines. Art with gradients, photographs or see-through parts
 * becomes pixels at the size at which it is drawn. SVG goes through rsvg-convert, unless it holds
 * only plain paths, and a PDF's first page through pdftocairo.
 *
 * The canvas decides the rest. Pictures are grey unless its output is a colour PNG, or has plates
 * or GP_INKS_SCREEN. In PDF and EPS nothing is transparent: clear pixels are cut out, and half
 * clear ones are mixed with the canvas's ground. Lines and tints are raised to the press's floors,
 * and too few pixels fail the canvas. */
#pragma once

#include "draw/canvas.h"

/* Any number of threads may draw one. */
typedef struct gp_picture gp_picture;

/* By content, not by name. A colour profile and a JPEG's orientation are obeyed. */
gp_picture *gp_picture_load(const char *path, gp_error *error);
/* The same for a file's contents, such as a built-in asset's. Errors call it `name`. */
gp_picture *gp_picture_new(GBytes *file, const char *name, gp_error *error);
void gp_picture_free(gp_picture *picture);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(gp_picture, gp_picture_free)

/* Its width over its height. */
double gp_picture_aspect(const gp_picture *picture);

typedef enum {
    GP_FIT_INSIDE,  /* whole, in the middle of the box */
    GP_FIT_FILL,    /* over all of the box, and cropped evenly */
    GP_FIT_STRETCH, /* to the box's own shape, as a frame is */
} gp_fit;

/* Fails, saying how many pixels are needed, if it would have under `least_dpi` at this size. */
bool gp_picture_check(const gp_picture *picture, gp_size size, gp_fit fit, double least_dpi,
                      gp_error *error);

/* The picture must outlive the canvas. */
void gp_picture_draw(gp_canvas *canvas, const gp_picture *picture, gp_box box, gp_fit fit);

/* For an ornament: what is black in its outlines takes `colour`. Pixels stay as they are. */
void gp_picture_draw_in(gp_canvas *canvas, const gp_picture *picture, gp_box box, gp_fit fit,
                        gp_colour colour);
