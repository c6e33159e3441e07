/* SVG: Cairo's, with a title, and without the id that counts the surfaces of the process. */
#include "draw/canvas/state.h"

#include <cairo-svg.h>
#include <string.h>

static cairo_surface_t *open_svg(gp_canvas *canvas)
{
    cairo_surface_t *surface = cairo_svg_surface_create_for_stream(
        gp_canvas_append, canvas, canvas->size.width, canvas->size.height);
    cairo_svg_surface_set_document_unit(surface, CAIRO_SVG_UNIT_PT);
    return surface;
}

static void insert_title(GString *text, const char *title)
{
    const char *root = strstr(text->str, "<svg");
    const char *root_end = root ? strchr(root, '>') : NULL;
    if (!root_end)
        return;
    /* XML cannot hold control characters even as references. */
    g_autofree char *plain = g_utf8_make_valid(title, -1);
    for (char *at = plain; *at; at++)
        *at = g_ascii_iscntrl(*at) ? ' ' : *at;
    g_autofree char *element = g_markup_printf_escaped("\n<title>%s</title>", plain);
    g_string_insert(text, root_end + 1 - text->str, element);
}

static GBytes *close_svg(gp_canvas *canvas, gp_error *error)
{
    static const char id[] = " id=\"surface";
    if (!gp_canvas_flush(canvas, error))
        return NULL;
    GString *text = canvas->written;
    const char *page = g_strrstr(text->str, id);
    if (page)
        g_string_erase(text, page - text->str, strchr(page + strlen(id), '"') + 1 - page);
    if (canvas->output.press.title)
        insert_title(text, canvas->output.press.title);
    return g_bytes_new(text->str, text->len);
}

const gp_medium_driver gp_svg_driver = {.open = open_svg, .close = close_svg};
