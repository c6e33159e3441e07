/* A user's PNG or JPEG. */
#pragma once

#include "draw/canvas.h"

typedef struct gp_picture {
    cairo_surface_t *surface; /* opaque sRGB */
    int orientation;          /* as in Exif: 1 is upright */
    int width, height;        /* in pixels, once upright */
} gp_picture;

/* By content, not by name. What is transparent becomes white, and a colour profile and a JPEG's
 * orientation are obeyed. */
gp_picture *gp_picture_load(const char *path, gp_error *error);
void gp_picture_free(gp_picture *picture);

/* The points to a pixel at which the picture just fills a box. */
double gp_picture_scale(const gp_picture *picture, gp_box box);

/* Fills the box, and crops what is left over evenly. */
void gp_picture_draw(gp_canvas *canvas, const gp_picture *picture, gp_box box);
