#include "formats/scan/greys.h"

#include "files/raster.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { WHITE = 255, LEAST_SIDE = 64 };

static gp_greys *new_greys(int width, int height, int scale)
{
    gp_greys *greys = g_malloc(sizeof *greys + (size_t)width * height);
    *greys = (gp_greys){.width = width, .height = height, .scale = scale};
    return greys;
}

static void add_smaller_copies(gp_greys *large)
{
    if (MIN(large->width, large->height) < 2 * LEAST_SIDE)
        return;
    gp_greys *small = new_greys(large->width / 2, large->height / 2, 2 * large->scale);
    uint8_t *to = small->pixels;
    for (int y = 0; y < small->height; y++) {
        const uint8_t *upper = large->pixels + (size_t)2 * y * large->width;
        const uint8_t *lower = upper + large->width;
        for (int x = 0; x < 2 * small->width; x += 2)
            *to++ = (upper[x] + upper[x + 1] + lower[x] + lower[x + 1] + 2) / 4;
    }
    large->smaller = small;
    add_smaller_copies(small);
}

/* Only the form that poppler and ImageMagick write, which has no comments. */
static gp_greys *decode_pgm(const char *bytes, size_t size, gp_error *error)
{
    char header[32] = "", *end;
    memcpy(header, bytes, MIN(size, sizeof header - 1));
    long width = strtol(header + strlen("P5"), &end, 10);
    long height = strtol(end, &end, 10);
    long white = strtol(end, &end, 10);
    size_t start = end - header + 1;
    if (white != WHITE || MIN(width, height) < 1 || MAX(width, height) > UINT16_MAX ||
        start + (size_t)width * height > size) {
        gp_error_set(error, GP_ERROR_FAILED, "the page's pixels are damaged");
        return NULL;
    }
    gp_greys *page = new_greys(width, height, 1);
    memcpy(page->pixels, bytes + start, (size_t)width * height);
    return page;
}

/* On white paper, where the pixel is not opaque. */
static uint8_t grey_of(uint32_t pixel, bool has_alpha)
{
    unsigned red = pixel >> 16 & WHITE, green = pixel >> 8 & WHITE, blue = pixel & WHITE;
    return (77 * red + 150 * green + 29 * blue) / 256 + (has_alpha ? WHITE - (pixel >> 24) : 0);
}

static gp_greys *from_raster(const gp_raster *raster)
{
    /* By Exif's orientation: whether rows become columns, and then which way each axis runs. */
    static const struct {
        bool swaps, flips_x, flips_y;
    } turns[] = {[2] = {0, 1, 0}, [3] = {0, 1, 1}, [4] = {0, 0, 1}, [5] = {1, 0, 0},
                 [6] = {1, 1, 0}, [7] = {1, 1, 1}, [8] = {1, 0, 1}};
    bool swaps = turns[raster->orientation].swaps;
    int width = cairo_image_surface_get_width(raster->surface);
    int height = cairo_image_surface_get_height(raster->surface);
    bool has_alpha = cairo_image_surface_get_format(raster->surface) == CAIRO_FORMAT_ARGB32;
    gp_greys *page = new_greys(swaps ? height : width, swaps ? width : height, 1);
    int right = turns[raster->orientation].flips_x ? -1 : 1;
    int down = turns[raster->orientation].flips_y ? -page->width : page->width;
    uint8_t *origin = page->pixels + (right < 0) * (page->width - 1) +
                      (down < 0) * (page->height - 1) * page->width;
    for (int y = 0; y < height; y++) {
        const uint32_t *row = gp_raster_row(raster, y);
        for (int x = 0; x < width; x++)
            origin[swaps ? y * right + x * down : x * right + y * down] =
                grey_of(row[x], has_alpha);
    }
    return page;
}

static gp_greys *decode_raster(GBytes *file, bool is_png, gp_error *error)
{
    g_auto(gp_raster) raster = {.most_megapixels = GP_SCAN_MOST_MEGAPIXELS};
    bool is_read = (is_png ? gp_raster_read_png : gp_raster_read_jpeg)(&raster, file, error);
    return is_read ? from_raster(&raster) : NULL;
}

gp_greys *gp_greys_decode(GBytes *file, gp_error *error)
{
    size_t size;
    const char *bytes = g_bytes_get_data(file, &size);
    bool is_pgm = size == 0 || bytes[0] == 'P';
    gp_greys *page = is_pgm ? decode_pgm(size ? bytes : "", size, error)
                            : decode_raster(file, bytes[0] == '\x89', error);
    if (page)
        add_smaller_copies(page);
    return page;
}

void gp_greys_free(gp_greys *page)
{
    if (page)
        gp_greys_free(page->smaller);
    g_free(page);
}

bool gp_greys_invert_if_dark(gp_greys *page)
{
    size_t dark = 0, count = (size_t)page->width * page->height;
    for (size_t i = 0; i < count; i++)
        dark += page->pixels[i] < WHITE / 2;
    if (dark <= count / 2)
        return false;
    for (gp_greys *greys = page; greys; greys = greys->smaller)
        for (int i = 0; i < greys->width * greys->height; i++)
            greys->pixels[i] = WHITE - greys->pixels[i];
    return true;
}

const gp_greys *gp_greys_zoom(const gp_greys *page, gp_spot step, float pixels)
{
    float length = cabsf(step);
    while (page->smaller && length >= pixels * page->smaller->scale)
        page = page->smaller;
    return page;
}

bool gp_greys_holds(const gp_greys *greys, gp_spot spot)
{
    float x = crealf(spot) / greys->scale, y = cimagf(spot) / greys->scale;
    return x >= 0 && y >= 0 && x < greys->width && y < greys->height;
}

/* Between the four nearest pixels. */
static float grey_at(const gp_greys *greys, float x, float y)
{
    x = x > 0.5F ? MIN(x - 0.5F, greys->width - 1) : 0;
    y = y > 0.5F ? MIN(y - 0.5F, greys->height - 1) : 0;
    int column = (int)x, row = (int)y;
    float right = x - column, down = y - row;
    const uint8_t *upper = greys->pixels + (size_t)row * greys->width + column;
    const uint8_t *lower = down > 0 ? upper + greys->width : upper;
    int next = right > 0;
    return (upper[0] * (1 - right) + upper[next] * right) * (1 - down) +
           (lower[0] * (1 - right) + lower[next] * right) * down;
}

void gp_greys_add_along(const gp_greys *greys, gp_spot start, gp_spot step, int count,
                        gp_beyond beyond, float *sums)
{
    bool meets_white =
        beyond == GP_BEYOND_WHITE &&
        !(gp_greys_holds(greys, start) && gp_greys_holds(greys, start + (float)count * step));
    float shrink = 1.0F / greys->scale;
    for (int i = 0; i < count; i++) {
        gp_spot spot = start + (float)i * step;
        sums[i] += meets_white && !gp_greys_holds(greys, spot)
                       ? WHITE
                       : grey_at(greys, crealf(spot) * shrink, cimagf(spot) * shrink);
    }
}
