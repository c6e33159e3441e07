#include "render/cover/cover.h"

#include "draw/proof_mark.h"
#include "press/foreign.h"
#include "press/prepress/place.h"
#include "render/cover/barcode.h"
#include "render/cover/panels.h"
#include "render/cover/parts.h"

/* A dry run's mark goes low on a panel, to leave the words readable. */
static void mark_proof(const gp_cover *cover, gp_canvas *canvas, gp_box panel)
{
    gp_box box = gp_box_inset(gp_cover_place(panel, (gp_box){0, 0.5, 1, 0.5}), 9 * cover->unit);
    cairo_t *cairo = gp_canvas_cairo(canvas);
    cairo_save(cairo);
    cairo_translate(cairo, box.x, box.y);
    gp_draw_proof_mark(canvas, (gp_size){box.width, box.height});
    cairo_restore(cairo);
}

static void draw_design(const gp_cover *cover, gp_canvas *canvas, bool front, bool back)
{
    gp_colour ground = cover->palette.colours[GP_PAINT_GROUND];
    gp_draw_fill(canvas, gp_box_inset((gp_box){0, 0, cover->sheet.width, cover->sheet.height}, -1),
                 0, ground);
    gp_canvas_set_ground(canvas, ground);
    if (!cover->picture_wraps)
        gp_cover_draw_parts(cover, canvas, "wrap");
    if (front && cover->picture)
        gp_cover_draw_picture(cover, canvas);
    else if (front)
        gp_cover_draw_parts(cover, canvas, "front");
    if (!back || cover->picture_wraps)
        return;
    if (front)
        gp_cover_draw_spine(cover, canvas);
    gp_cover_draw_parts(cover, canvas, "back");
    gp_cover_draw_back_text(cover, canvas);
}

/* A finished cover gets only what goes over it. */
static void draw_page(const gp_cover *cover, gp_canvas *canvas, bool front, bool back)
{
    const gp_book *book = cover->book;
    if (!cover->finished)
        draw_design(cover, canvas, front, back);
    if (back && cover->barcode.width > 0 && !gp_cover_leaves_out(cover, "barcode") &&
        (*book->isbn || !cover->finished))
        gp_barcode_draw(canvas, cover->barcode, book->isbn);
    if (front && book->proof)
        mark_proof(cover, canvas, cover->front);
    if (back && book->proof)
        mark_proof(cover, canvas, cover->back);
}

static GBytes *draw_sheets(const gp_cover *cover, const gp_plates *plates, gp_error *error)
{
    const gp_book *book = cover->book;
    gp_output output = {.press = {.title = book->title,
                                  .author = book->author,
                                  .inks = GP_INKS_SCREEN,
                                  .bleed = book->printer.cover_bleed,
                                  .plates = plates,
                                  .least_dpi = book->printer.least_dpi,
                                  .is_pdfx = plates && book->printer.pdfx}};
    return gp_cover_draw_pages(cover, &output, cover->fonts, draw_page, error);
}

/* The finished cover, with each page cropped to its bleed, which must be the sheet's size. */
static gp_document *open_finished(const gp_cover *cover, gp_error *error)
{
    static const double slack = 0.01 * GP_INCH;
    const char *path = cover->settings->file;
    g_autoptr(gp_document) source = gp_foreign_open(cover->finished, path, error);
    for (int i = 0; source && i < qpdf_get_num_pages(source->qpdf); i++) {
        qpdf_data qpdf = source->qpdf;
        qpdf_oh page = qpdf_get_page_n(qpdf, i);
        gp_bounds bleed = gp_pdf_bounds(qpdf, gp_pdf_get(qpdf, page, "/BleedBox"));
        if (!gp_bounds_is_empty(bleed))
            gp_pdf_set_bounds(qpdf, page, "/CropBox", bleed);
        gp_pdf_set(qpdf, page, "/TrimBox", "null");
        gp_size size;
        gp_page_size(qpdf, page, &size.width, &size.height);
        if (fabs(size.width - cover->sheet.width) < slack &&
            fabs(size.height - cover->sheet.height) < slack)
            continue;
        gp_error_set(
            error, GP_ERROR_FAILED,
            "preflight: cover size: %s is %s by %s inches, and %s needs %s by %s for %d pages; "
            "without it, " GP_SETTING("cover.guide") " = yes writes a template of that size",
            path, gp_number_text(size.width / GP_INCH, 3).text,
            gp_number_text(size.height / GP_INCH, 3).text, cover->book->printer.title,
            gp_number_text(cover->sheet.width / GP_INCH, 3).text,
            gp_number_text(cover->sheet.height / GP_INCH, 3).text, cover->pages);
        return NULL;
    }
    return g_steal_pointer(&source);
}

static bool place_finished(const gp_cover *cover, gp_document *document, const gp_plates *plates,
                           gp_error *error)
{
    gp_document *source = open_finished(cover, error);
    if (!source)
        return false;
    g_ptr_array_add(document->sources, source);
    gp_bounds sheet = {0, 0, cover->sheet.width, cover->sheet.height};
    for (int i = 0; i < qpdf_get_num_pages(source->qpdf); i++)
        if (!gp_place_page(document, i, source, i, sheet, plates, error))
            return gp_fail_within(error, "%s", cover->settings->file);
    return true;
}

static gp_document *assemble(const gp_cover *cover, const gp_plates *plates, gp_error *error)
{
    g_autoptr(GBytes) drawn = draw_sheets(cover, plates, error);
    g_autoptr(gp_document) document = drawn ? gp_document_open(drawn, "the cover", error) : NULL;
    if (document && cover->finished && !place_finished(cover, document, plates, error)) {
        gp_blame(cover->book->template, &cover->settings->file, error);
        return NULL;
    }
    return g_steal_pointer(&document);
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
    g_autoptr(gp_document) document = assemble(cover, plates, error);
    gp_cover_zones zones = gp_cover_text_zones(cover);
    zones.foreign = cover->finished ? cover->settings->file : NULL;
    if (!document || !gp_preflight_cover(printer, document, &zones, error))
        return NULL;
    return gp_document_save(document, error);
}

static gp_picture *picture_of_finished(const gp_cover *cover, gp_error *error)
{
    g_autoptr(gp_document) document = assemble(cover, NULL, error);
    g_autoptr(GBytes) pdf = document ? gp_document_save(document, error) : NULL;
    return pdf ? gp_picture_new(pdf, cover->settings->file, error) : NULL;
}

GBytes *gp_cover_view(const gp_cover *cover, bool front_only, double dpi, gp_error *error)
{
    g_autoptr(gp_picture) finished = cover->finished ? picture_of_finished(cover, error) : NULL;
    if (cover->finished && !finished)
        return NULL;
    gp_output output = {.medium = GP_MEDIUM_PNG, .dpi = dpi, .pixels = GP_PIXELS_COLOUR};
    gp_box front = cover->front;
    bool whole = cover->wraps && !front_only;
    double left = cover->wraps && front_only ? gp_cover_bled_front(cover).x : cover->back.x;
    gp_size size = {front.x + front.width - left, front.height};
    g_autoptr(gp_canvas) canvas = gp_canvas_new(&output, cover->fonts, size, error);
    if (!canvas)
        return NULL;
    cairo_translate(gp_canvas_cairo(canvas), -left, -front.y);
    if (finished)
        gp_picture_draw(canvas, finished, (gp_box){0, 0, cover->sheet.width, cover->sheet.height},
                        GP_FIT_STRETCH);
    else
        draw_page(cover, canvas, true, whole);
    return gp_canvas_finish(canvas, error);
}
