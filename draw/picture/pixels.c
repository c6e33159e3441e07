#include "draw/picture/pixels.h"

#include "draw/canvas/state.h"

#include <math.h>

enum { SOLID = 255, FIRST_SIDEWAYS = 5 };

/* A pixel with less alpha than this is cut out, where there is no transparency. */
enum { FAINTEST = 8 };

gp_size gp_raster_size(const gp_raster *raster)
{
    double width = cairo_image_surface_get_width(raster->surface);
    double height = cairo_image_surface_get_height(raster->surface);
    return raster->orientation >= FIRST_SIDEWAYS ? (gp_size){height, width}
                                                 : (gp_size){width, height};
}

/* What a canvas does to each pixel. */
typedef struct treatment {
    bool grey, flatten, cut_out;
    uint32_t ground[3];
} treatment;

/* Cairo's pixels have their colours multiplied by their alpha already. */
static uint32_t treated(uint32_t pixel, const treatment *how)
{
    uint32_t alpha = pixel >> 24;
    uint32_t rgb[] = {pixel >> 16 & SOLID, pixel >> 8 & SOLID, pixel & SOLID};
    if (how->cut_out && alpha < FAINTEST)
        alpha = rgb[0] = rgb[1] = rgb[2] = 0;
    else if (how->flatten && alpha < SOLID) {
        for (int i = 0; i < 3; i++)
            rgb[i] += how->ground[i] * (SOLID - alpha) / SOLID;
        alpha = SOLID;
    }
    if (how->grey)
        rgb[0] = rgb[1] = rgb[2] = (30 * rgb[0] + 59 * rgb[1] + 11 * rgb[2] + 50) / 100;
    return gp_pixel(alpha, rgb[0], rgb[1], rgb[2]);
}

/* A surface of the canvas's own, since Cairo attaches things to those that it draws from. It
 * shares the raster's pixels if none has to change, and then a JPEG goes into a PDF as it is. */
static cairo_surface_t *surface_for(const gp_raster *raster, const treatment *how)
{
    cairo_surface_t *source = raster->surface;
    cairo_format_t format = cairo_image_surface_get_format(source);
    int width = cairo_image_surface_get_width(source);
    int height = cairo_image_surface_get_height(source);
    bool changes = false;
    for (int y = 0; y < height && !changes; y++) {
        const uint32_t *row = gp_raster_row(raster, y);
        for (int x = 0; x < width; x++)
            changes |= treated(row[x], how) != row[x];
    }
    if (!changes) {
        cairo_surface_t *shared =
            cairo_image_surface_create_for_data(cairo_image_surface_get_data(source), format, width,
                                                height, cairo_image_surface_get_stride(source));
        const unsigned char *jpeg = NULL;
        unsigned long size = 0;
        cairo_surface_get_mime_data(source, CAIRO_MIME_TYPE_JPEG, &jpeg, &size);
        cairo_surface_set_mime_data(shared, CAIRO_MIME_TYPE_JPEG, jpeg, size, NULL, NULL);
        return shared;
    }
    gp_raster copy = {.surface = cairo_image_surface_create(format, width, height)};
    for (int y = 0; y < height && cairo_surface_status(copy.surface) == CAIRO_STATUS_SUCCESS; y++) {
        const uint32_t *from = gp_raster_row(raster, y);
        uint32_t *to = gp_raster_row(&copy, y);
        for (int x = 0; x < width; x++)
            to[x] = treated(from[x], how);
    }
    cairo_surface_mark_dirty(copy.surface);
    return copy.surface;
}

/* A gp_pdf_image for a PDF, and otherwise a surface. NULL fails the canvas. */
static void *make_image(gp_canvas *canvas, const gp_raster *raster, const treatment *how)
{
    g_auto(gp_raster)
        own = {.surface = surface_for(raster, how), .jpeg_components = raster->jpeg_components};
    cairo_status_t status = cairo_surface_status(own.surface);
    if (status == CAIRO_STATUS_SUCCESS)
        return canvas->page ? (void *)gp_pdf_image_new(&own, canvas->output.press.plates)
                            : g_steal_pointer(&own.surface);
    gp_error error;
    gp_error_set(&error, GP_ERROR_FAILED, "cannot draw: %s", cairo_status_to_string(status));
    gp_canvas_fail(canvas, &error);
    return NULL;
}

/* Kept, so that a PDF holds a picture once however many pages show it. */
static void *kept_image(gp_canvas *canvas, const gp_raster *raster, bool in_colour)
{
    gp_medium medium = canvas->output.medium;
    gp_colour ground = canvas->ground;
    treatment how = {
        .grey = !in_colour,
        .flatten = medium == GP_MEDIUM_PDF || medium == GP_MEDIUM_EPS,
        .cut_out = medium == GP_MEDIUM_PDF,
        .ground = {lround(ground.red * SOLID), lround(ground.green * SOLID),
                   lround(ground.blue * SOLID)},
    };
    g_autofree char *key = g_strdup_printf("%p %u %u %u", (const void *)raster, how.ground[0],
                                           how.ground[1], how.ground[2]);
    g_mutex_lock(&canvas->images->lock);
    void *image = g_hash_table_lookup(canvas->images->by_key, key);
    if (!image && (image = make_image(canvas, raster, &how)))
        g_hash_table_insert(canvas->images->by_key, g_steal_pointer(&key), image);
    g_mutex_unlock(&canvas->images->lock);
    return image;
}

void gp_raster_draw(gp_canvas *canvas, const gp_raster *raster, bool in_colour)
{
    static const cairo_matrix_t upright[] = {
        [0] = {.xx = 1, .yy = 1},   [1] = {.xx = 1, .yy = 1},   [2] = {.xx = -1, .yy = 1},
        [3] = {.xx = -1, .yy = -1}, [4] = {.xx = 1, .yy = -1},  [5] = {.yx = 1, .xy = 1},
        [6] = {.yx = 1, .xy = -1},  [7] = {.yx = -1, .xy = -1}, [8] = {.yx = -1, .xy = 1},
    };
    cairo_t *cairo = canvas->cairo;
    double width = cairo_image_surface_get_width(raster->surface);
    double height = cairo_image_surface_get_height(raster->surface);
    cairo_translate(cairo, 0.5, 0.5);
    cairo_transform(cairo, &upright[raster->orientation]);
    cairo_translate(cairo, -0.5, -0.5);
    void *image = kept_image(canvas, raster, in_colour);
    if (image && canvas->page) {
        gp_pdf_page_paint(canvas->page, cairo, image);
    } else if (image) {
        cairo_scale(cairo, 1 / width, 1 / height);
        cairo_set_source_surface(cairo, image, 0, 0);
        cairo_paint(cairo);
    }
}
