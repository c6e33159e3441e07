/* The pixels of a PNG or JPEG, in sRGB. A colour profile in the file is obeyed. */
#pragma once

#include "base/error.h"

#include <cairo.h>
#include <glib.h>
#include <lcms2.h>
#include <stdint.h>

/* Set `most_megapixels`, and leave the rest zero. */
typedef struct gp_raster {
    int most_megapixels;
    cairo_surface_t *surface; /* RGB24, or ARGB32 if the file has transparency */
    int orientation;          /* as in Exif, and not yet applied; 0 and 1 are upright */
    int jpeg_components;      /* of the JPEG that the surface has as its MIME data, if any */
} gp_raster;

/* Clear the raster afterwards, even on failure. */
bool gp_raster_read_png(gp_raster *raster, GBytes *file, gp_error *error);
bool gp_raster_read_jpeg(gp_raster *raster, GBytes *file, gp_error *error);
void gp_raster_clear(gp_raster *raster);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(gp_raster, gp_raster_clear)

/* Each pixel is a gp_pixel(), whose colours are multiplied by its alpha. */
uint32_t *gp_raster_row(const gp_raster *raster, int y);

static inline uint32_t gp_pixel(uint32_t alpha, uint32_t red, uint32_t green, uint32_t blue)
{
    return alpha << 24 | red << 16 | green << 8 | blue;
}

/* For the two readers. */

bool gp_raster_make(gp_raster *raster, cairo_format_t format, unsigned width, unsigned height,
                    gp_error *error);

/* Between two of Little CMS's formats. NULL if the profile does not suit the first. */
cmsHTRANSFORM gp_transform_to_srgb(const void *profile, unsigned size, unsigned from, unsigned to);
