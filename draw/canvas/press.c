#include "draw/press.h"

#include "base/version.h"
#include "draw/canvas/inks.h"

#include <qpdf/qpdf-c.h>
#include <stdlib.h>
#include <string.h>

enum { BOX_DECIMALS = 4 };

static bool check(qpdf_data document, gp_error *error)
{
    if (!qpdf_has_error(document))
        return true;
    return gp_fail(error, "cannot finish the PDF: %s",
                   qpdf_get_error_message_detail(document, qpdf_get_error(document)));
}

/* Cairo names a graphics state for each alpha that a page uses, and always one for no alpha. */
static bool is_opaque(qpdf_data document, qpdf_oh resources)
{
    qpdf_oh states = qpdf_oh_get_key(document, resources, "/ExtGState");
    if (!qpdf_oh_is_dictionary(document, states))
        return true;
    qpdf_oh_begin_dict_key_iter(document, states);
    while (qpdf_oh_dict_more_keys(document)) {
        qpdf_oh state = qpdf_oh_get_key(document, states, qpdf_oh_dict_next_key(document));
        qpdf_oh alpha = qpdf_oh_get_key(document, state, "/ca");
        if (qpdf_oh_has_key(document, state, "/SMask") || !qpdf_oh_is_number(document, alpha) ||
            qpdf_oh_get_numeric_value(document, alpha) < 1)
            return false;
    }
    return true;
}

static void rewrite_inks(qpdf_data document, qpdf_oh page, const gp_press *press,
                         const GArray *colours)
{
    unsigned char *content = NULL;
    size_t size = 0;
    if (qpdf_oh_get_page_content_data(document, page, &content, &size) & QPDF_ERRORS)
        return;
    qpdf_oh resources = qpdf_oh_get_key(document, page, "/Resources");
    bool opaque = is_opaque(document, resources);
    g_autoptr(GString) text =
        gp_inks_rewrite(size ? (const char *)content : "", size, press, colours, opaque);
    free(content);
    qpdf_oh none = qpdf_oh_new_null(document);
    qpdf_oh_replace_stream_data(document, qpdf_oh_get_key(document, page, "/Contents"),
                                (const unsigned char *)text->str, text->len, none, none);
    qpdf_oh_remove_key(document, page, "/Group");
    if (opaque)
        qpdf_oh_remove_key(document, resources, "/ExtGState");
}

static gp_size size_of(qpdf_data document, qpdf_oh page)
{
    qpdf_oh media = qpdf_oh_get_key(document, page, "/MediaBox");
    return (gp_size){
        qpdf_oh_get_numeric_value(document, qpdf_oh_get_array_item(document, media, 2)),
        qpdf_oh_get_numeric_value(document, qpdf_oh_get_array_item(document, media, 3)),
    };
}

/* PDF's y runs up from the foot of the page. */
static qpdf_oh new_rectangle(qpdf_data document, gp_box box, double page_height)
{
    double edges[] = {box.x, page_height - box.y - box.height, box.x + box.width,
                      page_height - box.y};
    qpdf_oh array = qpdf_oh_new_array(document);
    for (int i = 0; i < 4; i++)
        qpdf_oh_append_item(
            document, array,
            qpdf_oh_new_real_from_double(document, MAX(edges[i], 0.0), BOX_DECIMALS));
    return array;
}

static void set_boxes(qpdf_data document, qpdf_oh page, double bleed)
{
    gp_size size = size_of(document, page);
    gp_box whole = {0, 0, size.width, size.height};
    gp_box trim = gp_box_inset(whole, bleed);
    qpdf_oh_replace_key(document, page, "/MediaBox", new_rectangle(document, whole, size.height));
    qpdf_oh_replace_key(document, page, "/BleedBox", new_rectangle(document, whole, size.height));
    qpdf_oh_replace_key(document, page, "/TrimBox", new_rectangle(document, trim, size.height));
}

static void add_link(qpdf_data document, const gp_link *link)
{
    qpdf_oh page = qpdf_get_page_n(document, link->page - 1);
    qpdf_oh note = qpdf_oh_parse(document, "<< /Type /Annot /Subtype /Link /Border [0 0 0] >>");
    qpdf_oh_replace_key(document, note, "/Rect",
                        new_rectangle(document, link->box, size_of(document, page).height));
    if (link->url) {
        qpdf_oh action = qpdf_oh_parse(document, "<< /S /URI >>");
        qpdf_oh_replace_key(document, action, "/URI", qpdf_oh_new_string(document, link->url));
        qpdf_oh_replace_key(document, note, "/A", action);
    } else {
        qpdf_oh target = qpdf_oh_parse(document, "[/Fit]");
        qpdf_oh_insert_item(document, target, 0, qpdf_get_page_n(document, link->target_page - 1));
        qpdf_oh_replace_key(document, note, "/Dest", target);
    }
    if (!qpdf_oh_has_key(document, page, "/Annots"))
        qpdf_oh_replace_key(document, page, "/Annots", qpdf_oh_new_array(document));
    qpdf_oh_append_item(document, qpdf_oh_get_key(document, page, "/Annots"),
                        qpdf_make_indirect_object(document, note));
    qpdf_oh_release_all(document);
}

static void set_text(qpdf_data document, qpdf_oh dictionary, const char *key, const char *text)
{
    if (text && *text)
        qpdf_oh_replace_key(document, dictionary, key, qpdf_oh_new_unicode_string(document, text));
}

static void set_information(qpdf_data document, const gp_press *press)
{
    qpdf_oh information = qpdf_oh_get_key(document, qpdf_get_trailer(document), "/Info");
    qpdf_oh_remove_key(document, information, "/CreationDate");
    set_text(document, information, "/Creator", "gridpress " GP_VERSION);
    set_text(document, information, "/Title", press->title);
    set_text(document, information, "/Author", press->author);
    /* PDF 1.3 has no place for a language. */
    if (g_strcmp0(press->version, "1.3") != 0)
        set_text(document, qpdf_get_root(document), "/Lang", press->language);
}

static bool edit(qpdf_data document, const gp_press *press, const GArray *colours,
                 const GArray *links, gp_error *error)
{
    int pages = qpdf_get_num_pages(document);
    for (int i = 0; i < pages && !qpdf_has_error(document); i++) {
        qpdf_oh page = qpdf_get_page_n(document, i);
        rewrite_inks(document, page, press, colours);
        set_boxes(document, page, press->bleed);
        qpdf_oh_release_all(document);
    }
    for (unsigned i = 0; i < links->len; i++)
        add_link(document, &g_array_index(links, gp_link, i));
    set_information(document, press);
    return check(document, error);
}

static GBytes *write_out(qpdf_data document, const gp_press *press, gp_error *error)
{
    qpdf_init_write_memory(document);
    if (!check(document, error))
        return NULL;
    qpdf_set_deterministic_ID(document, QPDF_TRUE);
    qpdf_set_object_stream_mode(document, qpdf_o_disable);
    /* PDF/X wants a line break before each "endstream". */
    qpdf_set_newline_before_endstream(document, QPDF_TRUE);
    qpdf_force_pdf_version(document, press->version ? press->version : "1.4");
    qpdf_write(document);
    if (!check(document, error))
        return NULL;
    return g_bytes_new(qpdf_get_buffer(document), qpdf_get_buffer_length(document));
}

GBytes *gp_press_finish(GBytes *pdf, const gp_press *press, const GArray *colours,
                        const GArray *links, gp_error *error)
{
    qpdf_data document = qpdf_init();
    qpdf_silence_errors(document);
    qpdf_set_suppress_warnings(document, QPDF_TRUE);
    qpdf_read_memory(document, "drawing", g_bytes_get_data(pdf, NULL), g_bytes_get_size(pdf), NULL);
    GBytes *finished = NULL;
    if (check(document, error) && edit(document, press, colours, links, error))
        finished = write_out(document, press, error);
    qpdf_cleanup(&document);
    return finished;
}
