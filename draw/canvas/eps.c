/* EPS: Cairo's, with the whole page as its box, colours as inks, and no date. */
#include "draw/canvas/inks.h"
#include "draw/canvas/state.h"

#include <cairo-ps.h>
#include <math.h>
#include <string.h>

enum { BOX_DECIMALS = 4, LONGEST_TITLE = 200 };

static cairo_surface_t *open_eps(gp_canvas *canvas)
{
    cairo_surface_t *surface = cairo_ps_surface_create_for_stream(
        gp_canvas_append, canvas, ceil(canvas->size.width), ceil(canvas->size.height));
    cairo_ps_surface_set_eps(surface, true);
    cairo_ps_surface_restrict_to_level(surface, CAIRO_PS_LEVEL_2);
    return surface;
}

/* The page is a whole number of points high, and the drawing has to stand on its foot. */
static void prepare_eps(gp_canvas *canvas)
{
    cairo_translate(canvas->cairo, 0, ceil(canvas->size.height) - canvas->size.height);
}

static void append_title(GString *text, const char *title)
{
    g_autofree char *plain = g_str_to_ascii(title, "C");
    for (char *at = plain; *at; at++)
        *at = g_ascii_isprint(*at) ? *at : ' ';
    g_string_append_printf(text, "%%%%Title: %.*s\n", LONGEST_TITLE, plain);
}

static void append_header_line(GString *text, const char *line, const gp_canvas *canvas)
{
    gp_size size = canvas->size;
    if (g_str_has_prefix(line, "%%CreationDate:")) {
        if (canvas->output.press.title)
            append_title(text, canvas->output.press.title);
    } else if (g_str_has_prefix(line, "%%BoundingBox:")) {
        g_string_append_printf(text, "%%%%BoundingBox: 0 0 %.0f %.0f\n", ceil(size.width),
                               ceil(size.height));
        g_string_append_printf(text, "%%%%HiResBoundingBox: 0 0 %s %s\n",
                               gp_number_text(size.width, BOX_DECIMALS).text,
                               gp_number_text(size.height, BOX_DECIMALS).text);
    } else if (g_str_has_prefix(line, "%%EndProlog")) {
        g_string_append_printf(text, "/k { setcmykcolor } bind def\n%s\n", line);
    } else if (*line && !g_str_has_prefix(line, "%%PageBoundingBox:")) {
        g_string_append_printf(text, "%s\n", line);
    }
}

static GBytes *close_eps(gp_canvas *canvas, gp_error *error)
{
    if (!gp_canvas_flush(canvas, error))
        return NULL;
    const char *raw = canvas->written->str;
    const char *page = strstr(raw, "%%EndPageSetup");
    if (!page) {
        gp_error_set(error, GP_ERROR_FAILED, "Cairo wrote an EPS file without a page");
        return NULL;
    }
    g_autofree char *header = g_strndup(raw, page - raw);
    g_auto(GStrv) lines = g_strsplit(header, "\n", -1);
    GString *text = g_string_new(NULL);
    for (char **line = lines; *line; line++)
        append_header_line(text, *line, canvas);
    g_autoptr(GString) body = gp_inks_rewrite(page, canvas->written->len - (page - raw),
                                              &canvas->output.press, canvas->colours);
    return g_string_free_to_bytes(g_string_append_len(text, body->str, (gssize)body->len));
}

const gp_medium_driver gp_eps_driver = {
    .open = open_eps, .prepare = prepare_eps, .close = close_eps};
