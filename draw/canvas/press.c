#include "draw/press.h"

#include "base/version.h"
#include "draw/canvas/inks.h"
#include "press/prepress/recolour.h"

/* The keys of one category of a page's resources. */
static char **names_in(qpdf_data qpdf, qpdf_oh category)
{
    g_autoptr(GStrvBuilder) names = g_strv_builder_new();
    if (qpdf_oh_is_dictionary(qpdf, category)) {
        qpdf_oh_begin_dict_key_iter(qpdf, category);
        while (qpdf_oh_dict_more_keys(qpdf))
            g_strv_builder_add(names, qpdf_oh_dict_next_key(qpdf));
    }
    return g_strv_builder_end(names);
}

/* Cairo names a graphics state for each alpha that a page uses, and always one for no alpha. */
static bool is_opaque(qpdf_data qpdf, qpdf_oh resources)
{
    qpdf_oh states = gp_pdf_get(qpdf, resources, "/ExtGState");
    g_auto(GStrv) names = names_in(qpdf, states);
    for (char **name = names; *name; name++)
        if (gp_pdf_is_transparent(qpdf, gp_pdf_get(qpdf, states, *name)))
            return false;
    return true;
}

/* Cairo gives a picture that is cut out a soft mask, which is transparency even if it has one bit
 * a pixel. The same bits make a stencil, which any press takes. */
static void harden_masks(qpdf_data qpdf, qpdf_oh resources)
{
    qpdf_oh images = gp_pdf_get(qpdf, resources, "/XObject");
    g_auto(GStrv) names = names_in(qpdf, images);
    for (char **name = names; *name; name++) {
        qpdf_oh image = gp_pdf_get(qpdf, images, *name);
        qpdf_oh mask = gp_pdf_get(qpdf, image, "/SMask");
        if (gp_pdf_number(qpdf, gp_pdf_get(qpdf, mask, "/BitsPerComponent"), 0) != 1)
            continue;
        gp_pdf_set(qpdf, mask, "/ImageMask", "true");
        gp_pdf_set(qpdf, mask, "/Decode", "[1 0]");
        gp_pdf_set(qpdf, mask, "/ColorSpace", "null");
        gp_pdf_set(qpdf, image, "/SMask", "null");
        qpdf_oh_replace_key(qpdf, qpdf_oh_get_dict(qpdf, image), "/Mask", mask);
    }
}

static void rewrite_inks(qpdf_data qpdf, qpdf_oh page, const gp_press *press, const GArray *colours)
{
    g_autoptr(GBytes) content = gp_pdf_data(qpdf, page);
    if (!content)
        return;
    size_t size = 0;
    const char *bytes = g_bytes_get_data(content, &size);
    qpdf_oh resources = gp_pdf_get(qpdf, page, "/Resources");
    bool opaque = is_opaque(qpdf, resources);
    g_autoptr(GString) text = gp_inks_rewrite(size ? bytes : "", size, press, colours, opaque);
    gp_pdf_set_data(qpdf, gp_pdf_get(qpdf, page, "/Contents"), text->str, text->len);
    gp_pdf_set(qpdf, page, "/Group", "null");
    if (opaque)
        gp_pdf_set(qpdf, resources, "/ExtGState", "null");
    harden_masks(qpdf, resources);
}

/* PDF's y runs up from the foot of the page. */
static void set_box(qpdf_data qpdf, qpdf_oh holder, const char *key, gp_box box, gp_bounds page)
{
    gp_bounds bounds = {box.x, page.top - box.y - box.height, box.x + box.width, page.top - box.y};
    gp_pdf_set_bounds(qpdf, holder, key, gp_bounds_intersect(bounds, page));
}

static gp_bounds sheet_of(qpdf_data qpdf, qpdf_oh page)
{
    return gp_pdf_bounds(qpdf, gp_pdf_get(qpdf, page, "/MediaBox"));
}

static void set_boxes(qpdf_data qpdf, qpdf_oh page, double bleed)
{
    gp_bounds sheet = sheet_of(qpdf, page);
    gp_pdf_set_bounds(qpdf, page, "/MediaBox", sheet);
    gp_pdf_set_bounds(qpdf, page, "/BleedBox", sheet);
    set_box(qpdf, page, "/TrimBox", gp_box_inset((gp_box){0, 0, sheet.right, sheet.top}, bleed),
            sheet);
}

static void add_link(qpdf_data qpdf, const gp_link *link)
{
    /* One page of a book, drawn alone, has nowhere to lead. */
    if (link->target_page > qpdf_get_num_pages(qpdf))
        return;
    qpdf_oh page = qpdf_get_page_n(qpdf, link->page - 1);
    qpdf_oh note = qpdf_oh_parse(qpdf, "<< /Type /Annot /Subtype /Link /Border [0 0 0] >>");
    set_box(qpdf, note, "/Rect", link->box, sheet_of(qpdf, page));
    if (link->url) {
        qpdf_oh action = qpdf_oh_parse(qpdf, "<< /S /URI >>");
        qpdf_oh_replace_key(qpdf, action, "/URI", qpdf_oh_new_string(qpdf, link->url));
        qpdf_oh_replace_key(qpdf, note, "/A", action);
    } else {
        qpdf_oh target = qpdf_oh_parse(qpdf, "[/Fit]");
        qpdf_oh_insert_item(qpdf, target, 0, qpdf_get_page_n(qpdf, link->target_page - 1));
        qpdf_oh_replace_key(qpdf, note, "/Dest", target);
    }
    if (!qpdf_oh_has_key(qpdf, page, "/Annots"))
        qpdf_oh_replace_key(qpdf, page, "/Annots", qpdf_oh_new_array(qpdf));
    qpdf_oh_append_item(qpdf, qpdf_oh_get_key(qpdf, page, "/Annots"),
                        qpdf_make_indirect_object(qpdf, note));
    qpdf_oh_release_all(qpdf);
}

static void set_text(qpdf_data qpdf, qpdf_oh dictionary, const char *key, const char *text)
{
    if (text && *text)
        qpdf_oh_replace_key(qpdf, dictionary, key, qpdf_oh_new_unicode_string(qpdf, text));
}

static void set_information(qpdf_data qpdf, const gp_press *press)
{
    qpdf_oh information = qpdf_oh_get_key(qpdf, qpdf_get_trailer(qpdf), "/Info");
    qpdf_oh_remove_key(qpdf, information, "/CreationDate");
    set_text(qpdf, information, "/Creator", "gridpress " GP_VERSION);
    set_text(qpdf, information, "/Title", press->title);
    set_text(qpdf, information, "/Author", press->author);
    set_text(qpdf, qpdf_get_root(qpdf), "/Lang", press->language);
}

GBytes *gp_press_finish(GBytes *pdf, const gp_press *press, const GArray *colours,
                        const GArray *links, gp_error *error)
{
    g_autoptr(gp_document) document = gp_document_open(pdf, "the drawing", error);
    if (!document)
        return NULL;
    qpdf_data qpdf = document->qpdf;
    for (int i = 0; i < qpdf_get_num_pages(qpdf); i++) {
        qpdf_oh page = qpdf_get_page_n(qpdf, i);
        rewrite_inks(qpdf, page, press, colours);
        set_boxes(qpdf, page, press->bleed);
        if (press->plates && !gp_recolour(document, page, press->plates, error))
            return NULL;
        qpdf_oh_release_all(qpdf);
    }
    for (unsigned i = 0; i < links->len; i++)
        add_link(qpdf, &g_array_index(links, gp_link, i));
    set_information(qpdf, press);
    return gp_document_save(document, "1.4", error);
}
