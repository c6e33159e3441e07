#include "draw/canvas.h"

#include "draw/canvas/state.h"
#include "files/file.h"

#include <math.h>

static cairo_surface_t *open_nothing(G_GNUC_UNUSED gp_canvas *canvas)
{
    return cairo_image_surface_create(CAIRO_FORMAT_A8, 0, 0);
}

static GBytes *close_nothing(G_GNUC_UNUSED gp_canvas *canvas, G_GNUC_UNUSED gp_error *error)
{
    return g_bytes_new(NULL, 0);
}

static const gp_medium_driver no_driver = {.open = open_nothing, .close = close_nothing};

static const gp_medium_driver *const drivers[] = {
    [GP_MEDIUM_PDF] = &gp_pdf_driver, [GP_MEDIUM_EPS] = &gp_eps_driver,
    [GP_MEDIUM_SVG] = &gp_svg_driver, [GP_MEDIUM_PNG] = &gp_png_driver,
    [GP_MEDIUM_NONE] = &no_driver,
};

static bool check_status(cairo_status_t status, gp_error *error)
{
    return status == CAIRO_STATUS_SUCCESS ||
           gp_fail(error, "cannot draw: %s", cairo_status_to_string(status));
}

static void release_surface(void *surface)
{
    cairo_surface_destroy(surface);
}

static void clear_images(void *images)
{
    g_mutex_clear(&((gp_kept_images *)images)->lock);
    g_hash_table_unref(((gp_kept_images *)images)->by_key);
}

/* Takes over `images`. */
static gp_canvas *open_canvas(const gp_output *output, gp_fonts *fonts, gp_size size,
                              gp_kept_images *images)
{
    gp_canvas *canvas = g_new(gp_canvas, 1);
    *canvas = (gp_canvas){
        .output = *output,
        .fonts = fonts,
        .size = size,
        .written = g_string_new(NULL),
        .ground = GP_WHITE,
        .images = images,
        .colours = g_array_new(false, false, sizeof(gp_colour)),
    };
    if (output->dpi <= 0)
        canvas->output.dpi = GP_USUAL_DPI;
    const gp_medium_driver *driver = drivers[output->medium];
    canvas->surface = driver->open(canvas);
    canvas->cairo = cairo_create(canvas->surface);
    if (driver->prepare)
        driver->prepare(canvas);
    return canvas;
}

gp_canvas *gp_canvas_new(const gp_output *output, gp_fonts *fonts, gp_size size, gp_error *error)
{
    if (!gp_output_check(output, size, error))
        return NULL;
    gp_kept_images *images = g_rc_box_new0(gp_kept_images);
    g_mutex_init(&images->lock);
    images->by_key = g_hash_table_new_full(g_str_hash, g_str_equal, g_free,
                                           output->medium == GP_MEDIUM_PDF ? gp_pdf_image_free
                                                                           : release_surface);
    g_autoptr(gp_canvas) canvas = open_canvas(output, fonts, size, images);
    return gp_canvas_check(canvas, error) ? g_steal_pointer(&canvas) : NULL;
}

gp_canvas *gp_canvas_new_beside(const gp_canvas *canvas)
{
    return open_canvas(&canvas->output, canvas->fonts, canvas->size,
                       g_rc_box_acquire(canvas->images));
}

void gp_canvas_free(gp_canvas *canvas)
{
    if (!canvas)
        return;
    cairo_destroy(canvas->cairo);
    cairo_surface_destroy(canvas->surface);
    g_string_free(canvas->written, true);
    g_clear_pointer(&canvas->page, gp_pdf_page_free);
    g_clear_pointer(&canvas->pages, g_ptr_array_unref);
    g_rc_box_release_full(canvas->images, clear_images);
    g_array_unref(canvas->colours);
    g_free(canvas);
}

cairo_status_t gp_canvas_append(void *canvas, const unsigned char *bytes, unsigned size)
{
    g_string_append_len(((gp_canvas *)canvas)->written, (const char *)bytes, size);
    return CAIRO_STATUS_SUCCESS;
}

bool gp_canvas_flush(gp_canvas *canvas, gp_error *error)
{
    cairo_show_page(canvas->cairo);
    cairo_surface_finish(canvas->surface);
    return check_status(cairo_surface_status(canvas->surface), error);
}

bool gp_canvas_check(const gp_canvas *canvas, gp_error *error)
{
    if (canvas->error.kind == GP_ERROR_NONE)
        return check_status(cairo_status(canvas->cairo), error);
    *error = canvas->error;
    return false;
}

GBytes *gp_canvas_finish(gp_canvas *canvas, gp_error *error)
{
    return gp_canvas_check(canvas, error) ? drivers[canvas->output.medium]->close(canvas, error)
                                          : NULL;
}

gp_fonts *gp_canvas_fonts(const gp_canvas *canvas)
{
    return canvas->fonts;
}

cairo_t *gp_canvas_cairo(const gp_canvas *canvas)
{
    return canvas->cairo;
}

void gp_canvas_fail(gp_canvas *canvas, const gp_error *error)
{
    if (canvas->error.kind == GP_ERROR_NONE)
        canvas->error = *error;
}

gp_size gp_canvas_unit(const gp_canvas *canvas)
{
    cairo_matrix_t matrix;
    cairo_get_matrix(canvas->cairo, &matrix);
    double point = canvas->output.medium == GP_MEDIUM_PNG ? canvas->output.dpi / GP_INCH : 1;
    return (gp_size){hypot(matrix.xx, matrix.yx) / point, hypot(matrix.xy, matrix.yy) / point};
}

void gp_canvas_set_ground(gp_canvas *canvas, gp_colour colour)
{
    canvas->ground = colour;
}

void gp_canvas_set_outlining(gp_canvas *canvas, bool on)
{
    canvas->is_outlining = on;
}
