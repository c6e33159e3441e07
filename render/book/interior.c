#include "render/book/interior.h"

#include "press/foreign.h"
#include "press/preflight/preflight.h"
#include "press/prepress/place.h"
#include "render/book/pages.h"
#include "render/cover/settings.h"

#include <math.h>

/* How far a user's page may be from the book's size and still be meant for it, in points. */
static const double SAME_SIZE = 2;

bool gp_interior_check(const gp_plan *plan, gp_error *error)
{
    const gp_book *book = plan->book;
    if (book->printer.bleed > 0 && book->settings->page.impose)
        return gp_fail(error,
                       "page.impose is for folding by hand, and %s imposes the pages itself: "
                       "set page.impose=no",
                       book->printer.title);
    return gp_preflight_trim(&book->printer, book->trim, error) &&
           gp_preflight_length(&book->printer, book->trim, gp_plan_length(plan), error);
}

/* Black alone, or process colour through the cover's profile. */
static gp_plates *new_plates(const gp_book *book, gp_error *error)
{
    static const double usual_ink_limit = 2.8;
    if (!book->printer.colour)
        return gp_plates_grey();
    const char *const *profile = &GP_SETTINGS(book->template, gp_cover_settings)->profile;
    double limit = book->printer.ink_limit > 0 ? book->printer.ink_limit : usual_ink_limit;
    gp_plates *plates = gp_plates_cmyk(*profile, limit, error);
    if (!plates)
        gp_blame(book->template, profile, error);
    return plates;
}

static void paint_page(gp_canvas *canvas, int number, const void *subject)
{
    const gp_plan *plan = subject;
    cairo_translate(gp_canvas_cairo(canvas), plan->book->printer.bleed, plan->book->printer.bleed);
    gp_draw_page(plan, canvas, number);
}

static GBytes *draw_pages(const gp_plan *plan, const gp_plates *plates, GArray *facts,
                          gp_error *error)
{
    const gp_book *book = plan->book;
    const gp_printer *printer = &book->printer;
    double bleed = printer->bleed;
    gp_press press = {
        .title = book->title,
        .author = book->author,
        .language = gp_wording_language(book->wording),
        /* A desk printer or a screen wants its colours as they are. */
        .inks = printer->colour && !printer->press ? GP_INKS_SCREEN : GP_INKS_PRESS,
        .bleed = bleed,
        .plates = printer->colour && printer->press ? plates : NULL,
        .least_dpi = printer->least_dpi,
        .least_line = MAX(printer->least_line, book->grid.least_line),
        .least_tint = printer->least_tint,
        .is_pdfx = printer->pdfx,
        .facts = facts,
    };
    gp_size size = {book->trim.width + 2 * bleed, book->trim.height + 2 * bleed};
    return gp_paint_pages(&press, book->fonts, size, gp_plan_length(plan), book->threads,
                          paint_page, plan, error);
}

/* A page of the book's own size stays as it is, and any other is fitted inside the margins. */
static gp_bounds area_for(const gp_plan *plan, int number, gp_document *source, int page)
{
    const gp_book *book = plan->book;
    gp_size size;
    gp_page_size(source->qpdf, qpdf_get_page_n(source->qpdf, page), &size.width, &size.height);
    bool same = fabs(size.width - book->trim.width) < SAME_SIZE &&
                fabs(size.height - book->trim.height) < SAME_SIZE && !book->settings->insert.shrink;
    gp_box box =
        same ? (gp_box){0, 0, book->trim.width, book->trim.height} : gp_plan_frame(plan, number);
    double left = book->printer.bleed + box.x;
    double top = book->printer.bleed + book->trim.height - box.y;
    return (gp_bounds){left, top - box.height, left + box.width, top};
}

static bool add_insert(const gp_plan *plan, gp_document *document, int which,
                       const gp_plates *plates, gp_foreign_pages *placed, gp_error *error)
{
    const gp_book_insert *insert = &plan->book->inserts[which];
    *placed = (gp_foreign_pages){.path = insert->path, .count = insert->pages};
    if (insert->pages == 0)
        return true;
    gp_document *source = gp_foreign_load(insert->path, error);
    if (!source)
        return false;
    g_ptr_array_add(document->sources, source);
    for (int number = 1; number <= gp_plan_length(plan); number++) {
        const gp_page *page = gp_plan_page(plan, number);
        if (page->kind != GP_PAGE_INSERTED || page->first != which)
            continue;
        placed->first = number - 1 - page->count;
        gp_bounds area = area_for(plan, number, source, page->count);
        if (!gp_place_page(document, number - 1, source, page->count, area, plates, error))
            return gp_fail_within(error, "%s: page %d of %s", insert->key, page->count + 1,
                                  insert->path);
    }
    return true;
}

static bool add_inserts_and_check(const gp_plan *plan, gp_document *document,
                                  const gp_plates *plates, gp_error *error)
{
    gp_foreign_pages foreign[GP_BOOK_INSERTS];
    for (int i = 0; i < GP_BOOK_INSERTS; i++)
        if (!add_insert(plan, document, i, plates, &foreign[i], error))
            return false;
    return gp_preflight_interior(&plan->book->printer, document, foreign, GP_BOOK_INSERTS, error);
}

static bool has_inserts(const gp_book *book)
{
    for (int i = 0; i < GP_BOOK_INSERTS; i++)
        if (book->inserts[i].pages > 0)
            return true;
    return false;
}

/* Most books are measured as they are drawn, and need nothing more. The rest are opened again. */
GBytes *gp_interior_make(const gp_plan *plan, gp_error *error)
{
    const gp_book *book = plan->book;
    if (!gp_interior_check(plan, error))
        return NULL;
    g_autoptr(gp_plates) plates = new_plates(book, error);
    g_autoptr(GArray) facts =
        has_inserts(book) ? NULL : g_array_new(FALSE, FALSE, sizeof(gp_page_facts));
    g_autoptr(GBytes) drawn = plates ? draw_pages(plan, plates, facts, error) : NULL;
    bool is_measured = facts && (int)facts->len == gp_plan_length(plan);
    if (!drawn || (is_measured && !gp_preflight_pages(&book->printer, facts, error)))
        return NULL;
    bool is_cropped = book->printer.bleed > 0 && book->printer.bleed_edges == 3;
    if (is_measured && !is_cropped && !book->settings->page.impose)
        return g_steal_pointer(&drawn);
    g_autoptr(gp_document) document = gp_document_open(drawn, "the interior", error);
    if (!document || (!is_measured && !add_inserts_and_check(plan, document, plates, error)))
        return NULL;
    if (book->settings->page.impose && !gp_impose_booklet(document, error))
        return NULL;
    if (is_cropped)
        gp_crop_binding(document);
    return gp_document_save(document, error);
}
