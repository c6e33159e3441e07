/* PNG in grey, one bit or colour, with its resolution recorded. The drawing is recorded, and then
 * played back a band at a time, so that a large image takes little memory. */
#include "draw/canvas/state.h"
#include "files/deflate.h"

#include <math.h>
#include <stdint.h>
#include <string.h>
#include <zlib.h>

#define INCHES_IN_A_METRE (1000 / 25.4)
#define SCREEN_RULING 85.0 /* halftone lines to the inch: coarse enough for newsprint */

enum { WHITE = 255, LARGEST_TILE = 64 };

/* A band of so many pixels stays in the processor's cache. Each plays the drawing back. */
enum { BAND_PIXELS = 1 << 17, LEAST_BAND_LINES = 64 };

/* Rows are compared in stretches of so many pixels, which make whole bytes of any kind. */
enum { STRETCH = 8 };

/* A halftone screen at 45 degrees: a tile of the greys below which each pixel is inked. */
typedef struct screen {
    int side;
    uint8_t thresholds[LARGEST_TILE * LARGEST_TILE];
} screen;

static int in_pixels(const gp_canvas *canvas, double length)
{
    return (int)fmax(1, round(length * canvas->output.dpi / GP_INCH));
}

static cairo_surface_t *open_png(gp_canvas *canvas)
{
    cairo_rectangle_t page = {0, 0, in_pixels(canvas, canvas->size.width),
                              in_pixels(canvas, canvas->size.height)};
    return cairo_recording_surface_create(CAIRO_CONTENT_COLOR, &page);
}

static void prepare_png(gp_canvas *canvas)
{
    cairo_t *cairo = canvas->cairo;
    cairo_set_source_rgb(cairo, 1, 1, 1);
    cairo_paint(cairo);
    cairo_set_source_rgb(cairo, 0, 0, 0);
    cairo_scale(cairo, canvas->output.dpi / GP_INCH, canvas->output.dpi / GP_INCH);
    /* Without soft edges, the only greys left to turn into dots are real tints. */
    if (canvas->output.pixels == GP_PIXELS_ONE_BIT)
        cairo_set_antialias(cairo, CAIRO_ANTIALIAS_NONE);
}

static int compare_nearness(const void *a, const void *b, void *nearness)
{
    double first = ((double *)nearness)[*(const int *)a];
    double second = ((double *)nearness)[*(const int *)b];
    return (first < second) - (first > second);
}

/* Pixels are inked in order of their nearness to a dot's centre, so the inked share is the tint. */
static void make_screen(screen *dots, double dpi)
{
    int side = 2 * (int)round(dpi / SCREEN_RULING / G_SQRT2);
    dots->side = side = CLAMP(side, 4, LARGEST_TILE);
    int count = side * side;
    g_autofree double *nearness = g_new(double, count);
    g_autofree int *order = g_new(int, count);
    for (int i = 0; i < count; i++) {
        int x = i % side, y = i / side;
        nearness[i] = round(1e6 * cos(2 * G_PI * x / side) * cos(2 * G_PI * y / side));
        order[i] = i;
    }
    g_qsort_with_data(order, count, sizeof *order, compare_nearness, nearness);
    for (int rank = 0; rank < count; rank++)
        dots->thresholds[order[rank]] = WHITE - (2 * rank + 1) * WHITE / (2 * count);
}

static uint8_t grey_of(uint32_t pixel)
{
    return ((pixel >> 16 & 255) * 77 + (pixel >> 8 & 255) * 150 + (pixel & 255) * 29) >> 8;
}

static const int bits_of[] = {
    [GP_PIXELS_GREY] = 8, [GP_PIXELS_ONE_BIT] = 1, [GP_PIXELS_COLOUR] = 24};

/* Each row is written as its difference from the one above, which in line art is mostly none. */
typedef struct encoder {
    gp_pixels kind;
    int width;
    screen dots;
    uint8_t *above; /* the last row's bytes */
    gp_deflater *deflater;
} encoder;

static size_t bytes_for(const encoder *image, int pixels)
{
    return ((size_t)pixels * bits_of[image->kind] + 7) / 8;
}

static void convert(const encoder *image, const uint32_t *pixels, int from, int to, int y,
                    uint8_t *bytes)
{
    if (image->kind == GP_PIXELS_GREY) {
        for (int x = from; x < to; x++)
            *bytes++ = grey_of(pixels[x]);
    } else if (image->kind == GP_PIXELS_COLOUR) {
        for (int x = from; x < to; x++)
            for (int shift = 16; shift >= 0; shift -= 8)
                *bytes++ = pixels[x] >> shift & 255;
    } else {
        int side = image->dots.side;
        const uint8_t *thresholds = image->dots.thresholds + y % side * side;
        *bytes = 0;
        for (int x = from, column = from % side; x < to;
             x++, column = column + 1 < side ? column + 1 : 0)
            *bytes |= (grey_of(pixels[x]) >= thresholds[column]) << (7 - x % 8);
    }
}

static void add_stretch(encoder *image, const uint32_t *pixels, int x, int y)
{
    int end = MIN(x + STRETCH, image->width);
    uint8_t bytes[3 * STRETCH] = {0}, *above = image->above + bytes_for(image, x);
    convert(image, pixels, x, end, y, bytes);
    for (size_t i = 0, size = bytes_for(image, end - x); i < size; i++) {
        gp_deflater_repeat(image->deflater, bytes[i] - above[i], 1);
        above[i] = bytes[i];
    }
}

/* How many pixels from `x` on are in stretches that are the same in both rows. */
static int count_same(const uint32_t *one, const uint32_t *other, int x, int width)
{
    int end = x;
    while (end + STRETCH <= width && memcmp(one + end, other + end, STRETCH * sizeof *one) == 0)
        end += STRETCH;
    return end - x;
}

/* `last` has the pixels of the row above, or is NULL if they say nothing of its bytes. */
static void add_row(encoder *image, const uint32_t *pixels, const uint32_t *last, int y)
{
    enum { FILTER_UP = 2 };
    gp_deflater_repeat(image->deflater, FILTER_UP, 1);
    if (last && memcmp(pixels, last, image->width * sizeof *last) == 0) {
        gp_deflater_repeat(image->deflater, 0, bytes_for(image, image->width));
        return;
    }
    for (int x = 0, same; x < image->width; x += same ? same : STRETCH) {
        same = last ? count_same(pixels, last, x, image->width) : 0;
        if (same)
            gp_deflater_repeat(image->deflater, 0, bytes_for(image, same));
        else
            add_stretch(image, pixels, x, y);
    }
}

static cairo_status_t draw_band(const gp_canvas *canvas, cairo_surface_t *band, int top, int lines)
{
    cairo_t *cairo = cairo_create(band);
    cairo_set_operator(cairo, CAIRO_OPERATOR_SOURCE);
    cairo_set_source_surface(cairo, canvas->surface, 0, -top);
    cairo_rectangle(cairo, 0, 0, cairo_image_surface_get_width(band), lines);
    cairo_fill(cairo);
    cairo_status_t status = cairo_status(cairo);
    cairo_destroy(cairo);
    cairo_surface_flush(band);
    return status;
}

static GBytes *pack_pixels(const gp_canvas *canvas, int width, int height, gp_error *error)
{
    g_autofree uint8_t *above = g_malloc0_n(width, 3);
    encoder image = {canvas->output.pixels, width, .dots.side = 1, .above = above,
                     .deflater = gp_deflater_new()};
    bool has_dots = image.kind == GP_PIXELS_ONE_BIT;
    if (has_dots)
        make_screen(&image.dots, canvas->output.dpi);
    int most = MIN(height, MAX(BAND_PIXELS / width, LEAST_BAND_LINES));
    g_auto(gp_raster)
        band = {.surface = cairo_image_surface_create(CAIRO_FORMAT_RGB24, width, most)};
    cairo_status_t status = CAIRO_STATUS_SUCCESS;
    for (int top = 0; top < height && !status; top += most) {
        int lines = MIN(most, height - top);
        status = draw_band(canvas, band.surface, top, lines);
        for (int line = 0; line < lines && !status; line++)
            add_row(&image, gp_raster_row(&band, line),
                    line > 0 && !has_dots ? gp_raster_row(&band, line - 1) : NULL, top + line);
    }
    g_autoptr(GBytes) packed = gp_deflater_finish(image.deflater);
    if (!status)
        return g_steal_pointer(&packed);
    gp_error_set(error, GP_ERROR_FAILED, "cannot write a PNG: %s", cairo_status_to_string(status));
    return NULL;
}

static void add_chunk(GByteArray *file, const char *type, const void *data, size_t size)
{
    guint32 length = GUINT32_TO_BE(size);
    g_byte_array_append(g_byte_array_append(file, (guint8 *)&length, 4), (const guint8 *)type, 4);
    g_byte_array_append(file, data, size);
    guint32 checksum = GUINT32_TO_BE(crc32_z(0, file->data + file->len - size - 4, size + 4));
    g_byte_array_append(file, (guint8 *)&checksum, 4);
}

/* Both of the chunks that describe an image are two numbers and then a few bytes. */
static void add_pair(GByteArray *file, const char *type, int x, int y, const uint8_t *rest,
                     size_t size)
{
    guint32 data[4] = {GUINT32_TO_BE(x), GUINT32_TO_BE(y)};
    memcpy(&data[2], rest, size);
    add_chunk(file, type, data, 2 * sizeof *data + size);
}

static GBytes *close_png(gp_canvas *canvas, gp_error *error)
{
    enum { GREY = 0, RGB = 2, BY_THE_METRE = 1 };
    gp_pixels kind = canvas->output.pixels;
    int width = in_pixels(canvas, canvas->size.width);
    int height = in_pixels(canvas, canvas->size.height);
    int per_metre = (int)lround(canvas->output.dpi * INCHES_IN_A_METRE);
    g_autoptr(GBytes) packed = pack_pixels(canvas, width, height, error);
    if (!packed)
        return NULL;
    const uint8_t format[5] = {MIN(bits_of[kind], 8), kind == GP_PIXELS_COLOUR ? RGB : GREY};
    GByteArray *file =
        g_byte_array_append(g_byte_array_new(), (const guint8 *)"\x89PNG\r\n\x1A\n", 8);
    add_pair(file, "IHDR", width, height, format, sizeof format);
    add_pair(file, "pHYs", per_metre, per_metre, &(uint8_t){BY_THE_METRE}, 1);
    add_chunk(file, "IDAT", g_bytes_get_data(packed, NULL), g_bytes_get_size(packed));
    add_chunk(file, "IEND", "", 0);
    return g_byte_array_free_to_bytes(file);
}

const gp_medium_driver gp_png_driver = {
    .open = open_png, .prepare = prepare_png, .close = close_png};
