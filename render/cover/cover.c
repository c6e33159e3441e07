#include "render/cover/cover.h"

#include "press/preflight/preflight.h"
#include "press/prepress/pdfx.h"
#include "render/book/ornaments.h"
#include "render/cover/panels.h"

/* A dry run's mark goes low on the front and the back, to leave the words readable. */
static void draw_panel(const gp_cover *cover, gp_canvas *canvas, gp_item *panel, gp_box box)
{
    if (cover->book->proof) {
        gp_edges pad = gp_edges_all(9 * cover->unit);
        pad.top += box.height / 2;
        gp_add_proof_mark(gp_add_overlay(panel, .fills = true, .pad = pad));
    }
    gp_set_or_fail(canvas, panel, (gp_size){box.width, box.height});
    gp_item_paint(canvas, panel, (gp_point){box.x, box.y});
    gp_item_free(panel);
}

/* One of the cover's pages: the whole wrap, or else the front and then the back. */
static void draw_page(const gp_cover *cover, gp_canvas *canvas, bool front, bool back)
{
    gp_draw_fill(canvas, gp_box_inset((gp_box){0, 0, cover->sheet.width, cover->sheet.height}, -1),
                 0, cover->palette.ground);
    if (front)
        draw_panel(cover, canvas, gp_cover_front(cover), cover->front);
    if (front && back)
        gp_cover_draw_spine(cover, canvas);
    if (back)
        draw_panel(cover, canvas, gp_cover_back(cover), cover->back);
}

static GBytes *draw_sheets(const gp_cover *cover, gp_plates *plates, gp_error *error)
{
    const gp_book *book = cover->book;
    gp_output output = {.press = {.title = book->title,
                                  .author = book->author,
                                  .inks = GP_INKS_SCREEN,
                                  .bleed = book->printer.cover_bleed,
                                  .plates = plates}};
    g_autoptr(gp_canvas) canvas = gp_canvas_new(&output, book->fonts, cover->sheet, error);
    if (!canvas)
        return NULL;
    draw_page(cover, canvas, true, cover->wraps);
    if (!cover->wraps) {
        gp_canvas_next_page(canvas);
        draw_page(cover, canvas, false, true);
    }
    return gp_canvas_finish(canvas, error);
}

GBytes *gp_cover_make(const gp_cover *cover, gp_error *error)
{
    const gp_book *book = cover->book;
    const gp_printer *printer = &book->printer;
    g_autoptr(gp_plates) plates = NULL;
    if (printer->ink_limit > 0) {
        plates = gp_plates_cmyk(cover->settings->profile, printer->ink_limit, error);
        if (!plates) {
            gp_blame(book->template, &cover->settings->profile, error);
            return NULL;
        }
    }
    g_autoptr(GBytes) drawn = draw_sheets(cover, plates, error);
    g_autoptr(gp_document) document = drawn ? gp_document_open(drawn, "the cover", error) : NULL;
    if (!document)
        return NULL;
    gp_cover_zones zones = gp_cover_text_zones(cover);
    if (!gp_preflight_cover(printer, document, &zones, error))
        return NULL;
    if (!plates || !printer->pdfx)
        return gp_document_save(document, NULL, error);
    gp_pdfx_declare(document, book->title, plates);
    return gp_document_save(document, GP_PDFX_VERSION, error);
}

GBytes *gp_cover_view(const gp_cover *cover, bool front_only, double dpi, gp_error *error)
{
    gp_output output = {.medium = GP_MEDIUM_PNG, .dpi = dpi, .pixels = GP_PIXELS_COLOUR};
    gp_box front = cover->front;
    double left = front_only || !cover->wraps ? front.x : cover->back.x;
    gp_size size = {front.x + front.width - left, front.height};
    g_autoptr(gp_canvas) canvas = gp_canvas_new(&output, cover->book->fonts, size, error);
    if (!canvas)
        return NULL;
    cairo_translate(gp_canvas_cairo(canvas), -left, -front.y);
    draw_page(cover, canvas, true, left < front.x);
    return gp_canvas_finish(canvas, error);
}
