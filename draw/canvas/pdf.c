/* PDF, which draw/pdf/ writes. Cairo only keeps the path, the pen and the matrix. */
#include "draw/canvas/state.h"
#include "draw/pdf/file.h"

static cairo_surface_t *open_pdf(gp_canvas *canvas)
{
    canvas->pages = g_ptr_array_new_with_free_func(gp_pdf_page_free);
    return cairo_image_surface_create(CAIRO_FORMAT_A8, 0, 0);
}

/* What went to Cairo would be missing from the file, so that is made an error. */
static void prepare_pdf(gp_canvas *canvas)
{
    cairo_surface_finish(canvas->surface);
    canvas->page = gp_pdf_page_new(canvas->size, &canvas->output.press);
}

void gp_canvas_end_page(gp_canvas *canvas)
{
    gp_pdf_page_seal(canvas->page);
    g_ptr_array_add(canvas->pages, g_steal_pointer(&canvas->page));
}

static GBytes *close_pdf(gp_canvas *canvas, G_GNUC_UNUSED gp_error *error)
{
    const gp_press *press = &canvas->output.press;
    if (canvas->page)
        gp_canvas_end_page(canvas);
    for (guint i = 0; press->facts && i < canvas->pages->len; i++) {
        const gp_pdf_page *page = canvas->pages->pdata[i];
        if (page->images->len == 0)
            g_array_append_val(press->facts, page->facts);
    }
    return gp_pdf_bind(canvas->pages, press);
}

const gp_medium_driver gp_pdf_driver = {
    .open = open_pdf, .prepare = prepare_pdf, .close = close_pdf};
