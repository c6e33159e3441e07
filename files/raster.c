#include "files/raster.h"

enum { MOST_SIDE = 32767 };

bool gp_raster_make(gp_raster *raster, cairo_format_t format, unsigned width, unsigned height,
                    gp_error *error)
{
    if (MAX(width, height) > MOST_SIDE || (double)width * height > raster->most_megapixels * 1e6)
        return gp_fail(error, "%ux%u pixels is past the limit of %d a side and %d million in all",
                       width, height, MOST_SIDE, raster->most_megapixels);
    raster->surface = cairo_image_surface_create(format, (int)width, (int)height);
    cairo_status_t status = cairo_surface_status(raster->surface);
    return status == CAIRO_STATUS_SUCCESS ||
           gp_fail(error, "%ux%u pixels: %s", width, height, cairo_status_to_string(status));
}

void gp_raster_clear(gp_raster *raster)
{
    g_clear_pointer(&raster->surface, cairo_surface_destroy);
}

uint32_t *gp_raster_row(const gp_raster *raster, int y)
{
    size_t stride = cairo_image_surface_get_stride(raster->surface);
    return (uint32_t *)(void *)(cairo_image_surface_get_data(raster->surface) + y * stride);
}

cmsHTRANSFORM gp_transform_to_srgb(const void *profile, unsigned size, unsigned from, unsigned to)
{
    cmsHPROFILE own = cmsOpenProfileFromMem(profile, size);
    if (!own)
        return NULL;
    cmsHPROFILE screen = cmsCreate_sRGBProfile();
    cmsHTRANSFORM transform = cmsCreateTransform(
        own, from, screen, to, INTENT_RELATIVE_COLORIMETRIC, cmsFLAGS_BLACKPOINTCOMPENSATION);
    cmsCloseProfile(screen);
    cmsCloseProfile(own);
    return transform;
}
