#include "press/prepress/place.h"

#include "press/prepress/content.h"
#include "press/prepress/recolour.h"

#include <math.h>

static cairo_matrix_t upright_turn(qpdf_data qpdf, qpdf_oh page)
{
    cairo_matrix_t turn;
    double degrees = gp_pdf_number(qpdf, gp_pdf_get(qpdf, page, "/Rotate"), 0);
    cairo_matrix_init_rotate(&turn, -round(degrees / 90) * G_PI_2);
    return turn;
}

void gp_page_size(qpdf_data qpdf, qpdf_oh page, double *width, double *height)
{
    cairo_matrix_t turn = upright_turn(qpdf, page);
    gp_bounds seen = gp_bounds_transform(gp_pdf_trim(qpdf, page), &turn);
    *width = seen.right - seen.left;
    *height = seen.top - seen.bottom;
}

static qpdf_oh form_of(qpdf_data qpdf, qpdf_oh page)
{
    g_autoptr(GBytes) content = gp_pdf_data(qpdf, page);
    qpdf_oh form = gp_pdf_new_stream(qpdf, content ? g_bytes_get_data(content, NULL) : NULL,
                                     content ? g_bytes_get_size(content) : 0);
    qpdf_oh dictionary = qpdf_oh_get_dict(qpdf, form);
    gp_pdf_set(qpdf, form, "/Type", "/XObject");
    gp_pdf_set(qpdf, form, "/Subtype", "/Form");
    gp_pdf_set_bounds(qpdf, form, "/BBox", gp_pdf_trim(qpdf, page));
    qpdf_oh_replace_or_remove_key(qpdf, dictionary, "/Resources",
                                  gp_pdf_get(qpdf, page, "/Resources"));
    return form;
}

/* Appends the operations that draw `page`, as the form `name`, in the middle of `area`. */
static void append_placement(GString *content, qpdf_data qpdf, qpdf_oh page, const char *name,
                             gp_bounds area)
{
    cairo_matrix_t turn = upright_turn(qpdf, page);
    gp_bounds seen = gp_bounds_transform(gp_pdf_trim(qpdf, page), &turn);
    double scale = MIN((area.right - area.left) / (seen.right - seen.left),
                       (area.top - area.bottom) / (seen.top - seen.bottom));
    const double matrix[] = {
        scale * turn.xx,
        scale * turn.yx,
        scale * turn.xy,
        scale * turn.yy,
        (area.left + area.right - scale * (seen.left + seen.right)) / 2,
        (area.bottom + area.top - scale * (seen.bottom + seen.top)) / 2,
    };
    g_string_append(content, "q ");
    gp_content_append_numbers(content, matrix, G_N_ELEMENTS(matrix));
    g_string_append_printf(content, "cm %s Do Q\n", name);
}

static void fill_page(qpdf_data qpdf, qpdf_oh page, qpdf_oh forms, const GString *content)
{
    qpdf_oh resources = qpdf_oh_new_dictionary(qpdf);
    qpdf_oh_replace_key(qpdf, resources, "/XObject", forms);
    qpdf_oh_replace_key(qpdf, page, "/Resources", resources);
    qpdf_oh_replace_key(qpdf, page, "/Contents",
                        gp_pdf_new_stream(qpdf, content->str, content->len));
}

bool gp_place_page(gp_document *document, int to, gp_document *source, int from, gp_bounds area,
                   const gp_plates *plates, gp_error *error)
{
    qpdf_oh page = qpdf_get_page_n(source->qpdf, from);
    if (!gp_recolour(source, page, plates, error))
        return false;
    qpdf_oh foreign = form_of(source->qpdf, page);
    if (!gp_document_check(source, error))
        return false;
    qpdf_data qpdf = document->qpdf;
    qpdf_oh form = qpdf_oh_copy_foreign_object(qpdf, source->qpdf, foreign);
    g_autoptr(GString) content = g_string_new(NULL);
    append_placement(content, source->qpdf, page, "/Page", area);
    qpdf_oh forms = qpdf_oh_new_dictionary(qpdf);
    qpdf_oh_replace_key(qpdf, forms, "/Page", form);
    qpdf_oh target = qpdf_get_page_n(qpdf, to);
    qpdf_oh_replace_key(qpdf, forms, "/Own", form_of(qpdf, target));
    g_string_append(content, "/Own Do\n");
    fill_page(qpdf, target, forms, content);
    return gp_document_check(document, error);
}

/* A right-hand page's drawing moves left, since not every program expects a page to start
 * anywhere but at 0. */
void gp_crop_binding(gp_document *document)
{
    qpdf_data qpdf = document->qpdf;
    for (int i = 0; i < qpdf_get_num_pages(qpdf); i++) {
        qpdf_oh page = qpdf_get_page_n(qpdf, i);
        gp_bounds sheet = gp_pdf_bounds(qpdf, gp_pdf_get(qpdf, page, "/MediaBox"));
        gp_bounds trim = gp_pdf_trim(qpdf, page);
        double shift = i % 2 == 0 ? -trim.left : 0;
        sheet.right -= trim.left;
        trim.left += shift;
        trim.right += shift;
        gp_pdf_set_bounds(qpdf, page, "/MediaBox", sheet);
        gp_pdf_set_bounds(qpdf, page, "/BleedBox", sheet);
        gp_pdf_set_bounds(qpdf, page, "/TrimBox", trim);
        g_autoptr(GString) move = g_string_new(NULL);
        gp_content_append_numbers(move, (double[]){1, 0, 0, 1, shift, 0}, 6);
        g_string_append(move, "cm\n");
        qpdf_oh contents = gp_pdf_list(qpdf, page, "/Contents");
        qpdf_oh_insert_item(qpdf, contents, 0, gp_pdf_new_stream(qpdf, move->str, move->len));
        qpdf_oh_replace_key(qpdf, page, "/Contents", contents);
        qpdf_oh_release_all(qpdf);
    }
}

int gp_booklet_page(int pages, int side, bool right)
{
    bool front = side % 2 == 0;
    return front == right ? side : pages - 1 - side;
}

static qpdf_oh impose_side(qpdf_data qpdf, int pages, int side)
{
    g_autoptr(GString) content = g_string_new(NULL);
    qpdf_oh forms = qpdf_oh_new_dictionary(qpdf);
    double width = 0;
    double height = 0;
    gp_page_size(qpdf, qpdf_get_page_n(qpdf, 0), &width, &height);
    for (int right = 0; right < 2; right++) {
        const char *name = right ? "/Right" : "/Left";
        qpdf_oh page = qpdf_get_page_n(qpdf, gp_booklet_page(pages, side, right));
        qpdf_oh_replace_key(qpdf, forms, name, form_of(qpdf, page));
        append_placement(content, qpdf, page, name,
                         (gp_bounds){right * width, 0, (right + 1) * width, height});
    }
    qpdf_oh sheet = qpdf_make_indirect_object(qpdf, qpdf_oh_parse(qpdf, "<< /Type /Page >>"));
    gp_pdf_set_bounds(qpdf, sheet, "/MediaBox", (gp_bounds){0, 0, 2 * width, height});
    gp_pdf_set_bounds(qpdf, sheet, "/TrimBox", (gp_bounds){0, 0, 2 * width, height});
    fill_page(qpdf, sheet, forms, content);
    return sheet;
}

bool gp_impose_booklet(gp_document *document, gp_error *error)
{
    qpdf_data qpdf = document->qpdf;
    int pages = qpdf_get_num_pages(qpdf);
    g_assert(pages % 4 == 0);
    for (int side = 0; side < pages / 2; side++)
        qpdf_add_page(qpdf, qpdf, impose_side(qpdf, pages, side), QPDF_FALSE);
    for (int page = pages - 1; page >= 0; page--)
        qpdf_remove_page(qpdf, qpdf_get_page_n(qpdf, page));
    /* Asks the print dialogue for the only settings with which the sheets fold into a book. */
    gp_pdf_set(qpdf, qpdf_get_root(qpdf), "/ViewerPreferences",
               "<< /Duplex /DuplexFlipShortEdge /PrintScaling /None >>");
    return gp_document_check(document, error);
}
