/* A picture's pixels as a PDF holds them. */
#pragma once

#include "draw/pdf/syntax.h"
#include "files/raster.h"
#include "press/prepress/plates.h"

typedef struct gp_pdf_image {
    char tag[sizeof "/I0123456789abcdef"]; /* from its contents */
    int width, height, components;
    bool is_jpeg;
    GBytes *samples;
    GBytes *stencil; /* NULL unless some pixels are cut out */
} gp_pdf_image;

/* Each of the raster's pixels is opaque or clear. `plates` may be NULL. */
gp_pdf_image *gp_pdf_image_new(const gp_raster *raster, const gp_plates *plates);

/* A GDestroyNotify. */
void gp_pdf_image_free(void *image);

/* Returns its object's number. */
int gp_pdf_image_embed(gp_objects *file, const gp_pdf_image *image);
