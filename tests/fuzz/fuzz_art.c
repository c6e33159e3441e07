/* Any bytes are either refused with a reason, or are a picture that can be drawn for the press, or
 * a PDF whose pages can be inserted and measured. */
#include "draw/picture.h"
#include "draw/picture/svg.h"
#include "press/foreign.h"
#include "press/preflight/inspect.h"
#include "press/prepress/pdfx.h"
#include "press/prepress/place.h"

#include <stdint.h>
#include <stdlib.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static GBytes *page_with(const gp_picture *picture, gp_error *error)
{
    gp_output output = {.press = {.least_line = 0.75, .least_tint = 0.1}};
    g_autoptr(gp_canvas) canvas = gp_canvas_new(&output, NULL, (gp_size){100, 100}, error);
    if (picture)
        gp_picture_draw(canvas, picture, (gp_box){10, 10, 80, 80}, GP_FIT_FILL);
    return gp_canvas_finish(canvas, error);
}

static bool insert(GBytes *file, gp_error *error)
{
    g_autoptr(gp_document) source = gp_foreign_open(file, "own.pdf", error);
    if (!source)
        return false;
    g_autoptr(GBytes) blank = page_with(NULL, error);
    g_autoptr(gp_document) book = gp_document_open(blank, "book", error);
    g_autoptr(gp_plates) black = gp_plates_grey();
    if (!gp_place_page(book, 0, source, 0, (gp_bounds){0, 0, 100, 100}, black, error))
        return false;
    gp_pdfx_obstacle(book->qpdf, qpdf_get_page_n(book->qpdf, 0));
    g_array_unref(gp_inspect(book));
    g_autoptr(GBytes) saved = gp_document_save(book, error);
    return saved;
}

/* Whatever is drawn must be grey and opaque. */
static bool draw(GBytes *file, gp_error *error)
{
    g_autoptr(gp_picture) picture = gp_picture_new(file, "art", error);
    g_autoptr(GBytes) page = picture ? page_with(picture, error) : NULL;
    if (!page)
        return false;
    g_autoptr(gp_document) document = gp_document_open(page, "page", error);
    g_autoptr(GArray) pages = gp_inspect(document);
    const gp_page_facts *facts = &g_array_index(pages, gp_page_facts, 0);
    if (facts->rgb || facts->cmy || facts->transparency)
        abort();
    return true;
}

/* Other SVG would only exercise rsvg-convert, a thousand times more slowly. */
static bool needs_a_program(GBytes *file, const uint8_t *data)
{
    g_autoptr(GPtrArray) outlines = gp_svg_outlines(file);
    return data[0] != 0x89 && data[0] != 0xFF && !(outlines && gp_svg_view(file).width > 0);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    g_autoptr(GBytes) file = g_bytes_new(data, size);
    bool is_pdf = size > 0 && memmem(data, size, "%PDF-", strlen("%PDF-"));
    if (size == 0 || (!is_pdf && needs_a_program(file, data)))
        return 0;
    gp_error error = {0};
    if (!(is_pdf ? insert(file, &error) : draw(file, &error)) && !error.message[0])
        abort();
    return 0;
}
