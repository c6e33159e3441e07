/* PNG in grey, one bit or colour, with its resolution recorded. The drawing is recorded, and then
 * played back a band at a time, so that a large image takes little memory. */
#include "draw/canvas/state.h"

#include <math.h>
#include <png.h>
#include <stdint.h>
#include <string.h>
#include <zlib.h>

#define INCHES_IN_A_METRE (1000 / 25.4)
#define SCREEN_RULING 85.0 /* halftone lines to the inch: coarse enough for newsprint */

enum { WHITE = 255, LARGEST_TILE = 64, BAND_PIXELS = 1 << 22 };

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

static void convert_row(const uint32_t *pixels, int width, int y, gp_pixels kind,
                        const screen *dots, uint8_t *row)
{
    if (kind == GP_PIXELS_GREY) {
        for (int x = 0; x < width; x++)
            row[x] = grey_of(pixels[x]);
    } else if (kind == GP_PIXELS_COLOUR) {
        for (int x = 0; x < width; x++, row += 3) {
            row[0] = pixels[x] >> 16 & 255;
            row[1] = pixels[x] >> 8 & 255;
            row[2] = pixels[x] & 255;
        }
    } else {
        const uint8_t *thresholds = dots->thresholds + y % dots->side * dots->side;
        memset(row, 0, (width + 7) / 8);
        for (int x = 0, column = 0; x < width;
             x++, column = column + 1 < dots->side ? column + 1 : 0)
            row[x / 8] |= (grey_of(pixels[x]) >= thresholds[column]) << (7 - x % 8);
    }
}

static void draw_band(png_structp png, const gp_canvas *canvas, cairo_surface_t *band, int top)
{
    cairo_t *cairo = cairo_create(band);
    cairo_set_operator(cairo, CAIRO_OPERATOR_SOURCE);
    cairo_set_source_surface(cairo, canvas->surface, 0, -top);
    cairo_rectangle(
        cairo, 0, 0, cairo_image_surface_get_width(band),
        MIN(cairo_image_surface_get_height(band), in_pixels(canvas, canvas->size.height) - top));
    cairo_fill(cairo);
    cairo_status_t status = cairo_status(cairo);
    cairo_destroy(cairo);
    cairo_surface_flush(band);
    if (status != CAIRO_STATUS_SUCCESS)
        png_error(png, cairo_status_to_string(status));
}

static void write_image(png_structp png, png_infop info, const gp_canvas *canvas,
                        cairo_surface_t *band, uint8_t *row)
{
    gp_pixels kind = canvas->output.pixels;
    int width = in_pixels(canvas, canvas->size.width);
    int height = in_pixels(canvas, canvas->size.height);
    size_t stride = cairo_image_surface_get_stride(band);
    png_uint_32 per_metre = lround(canvas->output.dpi * INCHES_IN_A_METRE);
    screen dots = {0};
    make_screen(&dots, canvas->output.dpi);

    png_set_IHDR(png, info, width, height, kind == GP_PIXELS_ONE_BIT ? 1 : 8,
                 kind == GP_PIXELS_COLOUR ? PNG_COLOR_TYPE_RGB : PNG_COLOR_TYPE_GRAY,
                 PNG_INTERLACE_NONE, PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
    png_set_pHYs(png, info, per_metre, per_metre, PNG_RESOLUTION_METER);
    /* Most rows of line art repeat the one above, so this is both the fastest way and a small
     * one. */
    png_set_filter(png, PNG_FILTER_TYPE_BASE, PNG_FILTER_UP);
    png_set_compression_strategy(png, Z_RLE);
    png_write_info(png, info);
    for (int y = 0, line = 0; y < height; y++, line++) {
        if (y == 0 || line == cairo_image_surface_get_height(band)) {
            draw_band(png, canvas, band, y);
            line = 0;
        }
        const uint8_t *pixels = cairo_image_surface_get_data(band) + line * stride;
        if (line == 0 || kind == GP_PIXELS_ONE_BIT || memcmp(pixels, pixels - stride, stride) != 0)
            convert_row((const uint32_t *)pixels, width, y, kind, &dots, row);
        png_write_row(png, row);
    }
    png_write_end(png, info);
}

static void append_bytes(png_structp png, png_bytep bytes, size_t size)
{
    gp_canvas_append(png_get_io_ptr(png), bytes, size);
}

static void flush_nothing(G_GNUC_UNUSED png_structp png)
{
}

static void give_up(png_structp png, png_const_charp message)
{
    gp_error_set(png_get_error_ptr(png), GP_ERROR_FAILED, "cannot write a PNG: %s", message);
    png_longjmp(png, 1);
}

static bool try_writing(png_structp png, png_infop info, gp_canvas *canvas, cairo_surface_t *band,
                        uint8_t *row)
{
    if (setjmp(png_jmpbuf(png)))
        return false;
    png_set_write_fn(png, canvas, append_bytes, flush_nothing);
    write_image(png, info, canvas, band, row);
    return true;
}

static GBytes *close_png(gp_canvas *canvas, gp_error *error)
{
    int width = in_pixels(canvas, canvas->size.width);
    int lines = MIN(in_pixels(canvas, canvas->size.height), BAND_PIXELS / width);
    cairo_surface_t *band = cairo_image_surface_create(CAIRO_FORMAT_RGB24, width, lines);
    g_autofree uint8_t *row = g_malloc_n(width, 3);
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, error, give_up, NULL);
    png_infop info = png_create_info_struct(png);
    bool written = info ? try_writing(png, info, canvas, band, row)
                        : gp_fail(error, "cannot write a PNG: libpng did not start");
    png_destroy_write_struct(&png, &info);
    cairo_surface_destroy(band);
    return written ? g_bytes_new(canvas->written->str, canvas->written->len) : NULL;
}

const gp_medium_driver gp_png_driver = {
    .open = open_png, .prepare = prepare_png, .close = close_png};
