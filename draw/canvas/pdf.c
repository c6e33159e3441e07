/* PDF: written by Cairo, then finished for the press. */
#include "draw/canvas/state.h"

#include <cairo-pdf.h>

static cairo_surface_t *open_pdf(gp_canvas *canvas)
{
    cairo_surface_t *surface = cairo_pdf_surface_create_for_stream(
        gp_canvas_append, canvas, canvas->size.width, canvas->size.height);
    cairo_pdf_surface_restrict_to_version(surface, CAIRO_PDF_VERSION_1_4);
    return surface;
}

static GBytes *close_pdf(gp_canvas *canvas, gp_error *error)
{
    if (!gp_canvas_flush(canvas, error))
        return NULL;
    g_autoptr(GBytes) raw = g_bytes_new_static(canvas->written->str, canvas->written->len);
    return gp_press_finish(raw, &canvas->output.press, canvas->colours, canvas->links, error);
}

const gp_medium_driver gp_pdf_driver = {.open = open_pdf, .close = close_pdf};
