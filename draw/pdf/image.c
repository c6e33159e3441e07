#include "draw/pdf/image.h"

#include "base/rng.h"

#include <inttypes.h>
#include <zlib.h>

enum { SOLID = 255, GREY = 1, RGB = 3 };

/* Pictures are most of any file that has them, so they are worth zlib's longer search. */
static GBytes *pack(const uint8_t *bytes, size_t size)
{
    uLongf packed_size = compressBound(size);
    Bytef *packed = g_malloc(packed_size);
    if (compress(packed, &packed_size, bytes, size) != Z_OK)
        g_error("out of memory");
    return g_bytes_new_take(g_realloc(packed, packed_size), packed_size);
}

static bool is_grey(const gp_raster *raster, const gp_pdf_image *image)
{
    for (int y = 0; y < image->height; y++) {
        const uint32_t *row = gp_raster_row(raster, y);
        for (int x = 0; x < image->width; x++)
            if ((row[x] ^ row[x] >> 8) & 0xFFFF)
                return false;
    }
    return true;
}

static GBytes *pack_samples(const gp_raster *raster, const gp_pdf_image *image,
                            const gp_plates *plates)
{
    size_t stride = (size_t)image->width * image->components;
    g_autofree uint8_t *samples = g_malloc_n(image->height, stride);
    g_autofree uint8_t *rgb = g_malloc_n(image->width, RGB);
    int read = image->components == GREY ? GREY : RGB;
    bool converts = plates && read == RGB;
    for (int y = 0; y < image->height; y++) {
        const uint32_t *row = gp_raster_row(raster, y);
        uint8_t *to = converts ? rgb : samples + y * stride;
        for (int x = 0; x < image->width; x++)
            for (int part = read - 1; part >= 0; part--)
                *to++ = row[x] >> 8 * part & SOLID;
        if (converts)
            gp_plates_convert(plates, rgb, RGB, samples + y * stride, image->width);
    }
    return pack(samples, image->height * stride);
}

/* A soft mask would be transparency, even with one bit a pixel. Any press takes a stencil. */
static GBytes *pack_stencil(const gp_raster *raster, const gp_pdf_image *image)
{
    size_t stride = (image->width + 7) / 8;
    g_autofree uint8_t *bits = g_malloc0_n(image->height, stride);
    bool has_holes = false;
    for (int y = 0; y < image->height; y++) {
        const uint32_t *row = gp_raster_row(raster, y);
        for (int x = 0; x < image->width; x++) {
            bool is_clear = row[x] >> 24 == 0;
            bits[y * stride + x / 8] |= is_clear << (7 - x % 8);
            has_holes |= is_clear;
        }
    }
    return has_holes ? pack(bits, image->height * stride) : NULL;
}

static uint64_t hash_of(GBytes *bytes)
{
    return bytes ? gp_hash(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes)) : 0;
}

gp_pdf_image *gp_pdf_image_new(const gp_raster *raster, const gp_plates *plates)
{
    gp_pdf_image *image = g_new0(gp_pdf_image, 1);
    image->width = cairo_image_surface_get_width(raster->surface);
    image->height = cairo_image_surface_get_height(raster->surface);
    image->components = is_grey(raster, image) ? GREY : plates ? gp_plates_components(plates) : RGB;
    const unsigned char *jpeg = NULL;
    unsigned long size = 0;
    cairo_surface_get_mime_data(raster->surface, CAIRO_MIME_TYPE_JPEG, &jpeg, &size);
    image->is_jpeg = jpeg && raster->jpeg_components == image->components;
    image->samples = image->is_jpeg ? g_bytes_new(jpeg, size) : pack_samples(raster, image, plates);
    if (cairo_image_surface_get_format(raster->surface) == CAIRO_FORMAT_ARGB32)
        image->stencil = pack_stencil(raster, image);
    g_snprintf(image->tag, sizeof image->tag, "/I%016" PRIx64,
               gp_mix(gp_mix(hash_of(image->samples) + image->width) + image->height) +
                   hash_of(image->stencil));
    return image;
}

void gp_pdf_image_free(void *image)
{
    g_bytes_unref(((gp_pdf_image *)image)->samples);
    g_bytes_unref(((gp_pdf_image *)image)->stencil);
    g_free(image);
}

static int open_image(gp_objects *file, const gp_pdf_image *image)
{
    int number = gp_object_open(file, 0);
    g_string_append_printf(file->text,
                           "/Type /XObject /Subtype /Image /Width %d /Height %d /Interpolate true",
                           image->width, image->height);
    return number;
}

int gp_pdf_image_embed(gp_objects *file, const gp_pdf_image *image)
{
    static const char *const spaces[] = {[GREY] = "Gray", [RGB] = "RGB", "CMYK"};
    int stencil = image->stencil ? open_image(file, image) : 0;
    if (stencil) {
        g_string_append(file->text, " /ImageMask true /BitsPerComponent 1");
        gp_object_close_stream(file, "/FlateDecode", image->stencil);
    }
    int number = open_image(file, image);
    g_string_append_printf(file->text, " /ColorSpace /Device%s /BitsPerComponent 8",
                           spaces[image->components]);
    if (stencil)
        g_string_append_printf(file->text, " /Mask %d 0 R", stencil);
    gp_object_close_stream(file, image->is_jpeg ? "/DCTDecode" : "/FlateDecode", image->samples);
    return number;
}
