#include "draw/canvas.h"

#include "draw/canvas/inks.h"
#include "draw/canvas/state.h"
#include "files/file.h"

#include <cairo-pdf.h>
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

static void clear_link(void *link)
{
    g_free(((gp_link *)link)->url);
}

static void release_surface(void *surface)
{
    cairo_surface_destroy(surface);
}

gp_canvas *gp_canvas_new(const gp_output *output, gp_fonts *fonts, gp_size size, gp_error *error)
{
    if (!gp_output_check(output, size, error))
        return NULL;
    g_autoptr(gp_canvas) canvas = g_new(gp_canvas, 1);
    *canvas = (gp_canvas){
        .output = *output,
        .fonts = fonts,
        .size = size,
        .written = g_string_new(NULL),
        .page = 1,
        .ground = GP_WHITE,
        .images = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, release_surface),
        .colours = g_array_new(false, false, sizeof(gp_colour)),
        .links = g_array_new(false, false, sizeof(gp_link)),
    };
    g_array_set_clear_func(canvas->links, clear_link);
    if (output->dpi <= 0)
        canvas->output.dpi = GP_USUAL_DPI;
    const gp_medium_driver *driver = drivers[output->medium];
    canvas->surface = driver->open(canvas);
    canvas->cairo = cairo_create(canvas->surface);
    if (driver->prepare)
        driver->prepare(canvas);
    return check_status(cairo_status(canvas->cairo), error) ? g_steal_pointer(&canvas) : NULL;
}

void gp_canvas_free(gp_canvas *canvas)
{
    if (!canvas)
        return;
    cairo_destroy(canvas->cairo);
    cairo_surface_destroy(canvas->surface);
    g_string_free(canvas->written, true);
    g_hash_table_unref(canvas->images);
    g_array_unref(canvas->colours);
    g_array_unref(canvas->links);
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

void gp_canvas_next_page(gp_canvas *canvas)
{
    g_assert(canvas->output.medium == GP_MEDIUM_PDF || canvas->output.medium == GP_MEDIUM_NONE);
    cairo_show_page(canvas->cairo);
    canvas->page++;
}

GBytes *gp_canvas_finish(gp_canvas *canvas, gp_error *error)
{
    if (canvas->error.kind != GP_ERROR_NONE) {
        *error = canvas->error;
        return NULL;
    }
    if (!check_status(cairo_status(canvas->cairo), error))
        return NULL;
    return drivers[canvas->output.medium]->close(canvas, error);
}

bool gp_paint_file(const char *path, const gp_output *output, gp_fonts *fonts, gp_size size,
                   gp_painter *paint, const void *subject, gp_error *error)
{
    g_autoptr(gp_canvas) canvas = gp_canvas_new(output, fonts, size, error);
    if (!canvas)
        return false;
    paint(canvas, subject);
    return gp_file_save(path, gp_canvas_finish(canvas, error), error);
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

void gp_canvas_set_colour(gp_canvas *canvas, gp_colour colour)
{
    if (colour.has_inks && !gp_colour_find(canvas->colours, colour))
        g_array_append_val(canvas->colours, colour);
    cairo_set_source_rgb(canvas->cairo, colour.red, colour.green, colour.blue);
}

void gp_canvas_set_ground(gp_canvas *canvas, gp_colour colour)
{
    canvas->ground = colour;
}

void gp_canvas_set_outlining(gp_canvas *canvas, bool on)
{
    canvas->is_outlining = on;
}

int gp_canvas_bookmark(gp_canvas *canvas, int parent, const char *title)
{
    if (canvas->output.medium != GP_MEDIUM_PDF)
        return 0;
    g_autofree char *target = g_strdup_printf("page=%d", canvas->page);
    return cairo_pdf_surface_add_outline(canvas->surface, parent, title, target, 0);
}

static void add_link(gp_canvas *canvas, gp_box box, int target_page, const char *url)
{
    gp_point a = {box.x, box.y}, b = {box.x + box.width, box.y + box.height};
    cairo_user_to_device(canvas->cairo, &a.x, &a.y);
    cairo_user_to_device(canvas->cairo, &b.x, &b.y);
    gp_link link = {
        .page = canvas->page,
        .box = {fmin(a.x, b.x), fmin(a.y, b.y), fabs(b.x - a.x), fabs(b.y - a.y)},
        .target_page = target_page,
        .url = g_strdup(url),
    };
    g_array_append_val(canvas->links, link);
}

void gp_canvas_link_page(gp_canvas *canvas, gp_box box, int page)
{
    add_link(canvas, box, page, NULL);
}

void gp_canvas_link_url(gp_canvas *canvas, gp_box box, const char *url)
{
    add_link(canvas, box, 0, url);
}
