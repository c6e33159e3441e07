/* Reading a PNG. */
#include "files/raster.h"

#include <png.h>
#include <setjmp.h>
#include <stdio.h>

enum { SOLID = 255 };

static void escape(png_structp png, G_GNUC_UNUSED const char *message)
{
    png_longjmp(png, 1);
}

static void ignore_warning(G_GNUC_UNUSED png_structp png, G_GNUC_UNUSED const char *message)
{
}

static bool read_header(png_structp png, png_infop info, FILE *stream)
{
    if (setjmp(png_jmpbuf(png)))
        return false;
    png_init_io(png, stream);
    png_read_info(png, info);
    return true;
}

/* libpng's simple interface does not give out a colour profile. */
static cmsHTRANSFORM transform_of(GBytes *file)
{
    FILE *stream = fmemopen((void *)g_bytes_get_data(file, NULL), g_bytes_get_size(file), "r");
    png_structp png = png_create_read_struct(PNG_LIBPNG_VER_STRING, NULL, escape, ignore_warning);
    png_infop info = png_create_info_struct(png);
    char *name = NULL;
    int compression = 0;
    png_bytep profile = NULL;
    png_uint_32 size = 0;
    bool found = stream && info && read_header(png, info, stream) &&
                 png_get_iCCP(png, info, &name, &compression, &profile, &size);
    cmsHTRANSFORM transform =
        found ? gp_transform_to_srgb(profile, size, TYPE_RGBA_8, TYPE_RGBA_8) : NULL;
    png_destroy_read_struct(&png, &info, NULL);
    if (stream)
        (void)fclose(stream);
    return transform;
}

/* From libpng's four bytes to Cairo's pixels, in place. */
static void convert_row(uint32_t *pixels, unsigned width, cmsHTRANSFORM transform)
{
    if (transform)
        cmsDoTransform(transform, pixels, pixels, width);
    for (unsigned x = 0; x < width; x++) {
        const uint8_t *rgba = (const uint8_t *)&pixels[x];
        unsigned alpha = rgba[3];
        pixels[x] = gp_pixel(alpha, rgba[0] * alpha / SOLID, rgba[1] * alpha / SOLID,
                             rgba[2] * alpha / SOLID);
    }
}

bool gp_raster_read_png(gp_raster *raster, GBytes *file, gp_error *error)
{
    png_image image = {.version = PNG_IMAGE_VERSION};
    if (!png_image_begin_read_from_memory(&image, g_bytes_get_data(file, NULL),
                                          g_bytes_get_size(file)))
        return gp_fail(error, "the PNG is damaged: %s", image.message);
    cairo_format_t format =
        image.format & PNG_FORMAT_FLAG_ALPHA ? CAIRO_FORMAT_ARGB32 : CAIRO_FORMAT_RGB24;
    if (!gp_raster_make(raster, format, image.width, image.height, error)) {
        png_image_free(&image);
        return false;
    }
    image.format = PNG_FORMAT_RGBA;
    image.flags |= PNG_IMAGE_FLAG_16BIT_sRGB;
    if (!png_image_finish_read(&image, NULL, gp_raster_row(raster, 0),
                               cairo_image_surface_get_stride(raster->surface), NULL))
        return gp_fail(error, "the PNG is damaged: %s", image.message);
    cmsHTRANSFORM transform = transform_of(file);
    for (unsigned y = 0; y < image.height; y++)
        convert_row(gp_raster_row(raster, (int)y), image.width, transform);
    g_clear_pointer(&transform, cmsDeleteTransform);
    cairo_surface_mark_dirty(raster->surface);
    return true;
}
