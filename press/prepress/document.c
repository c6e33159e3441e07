#include "press/prepress/document.h"

static void free_source(void *source)
{
    gp_document_free(source);
}

/* libqpdf would follow a tree of any depth, until its stack ran out. */
static bool is_shallow(qpdf_data qpdf, qpdf_oh node, int depth, GHashTable *seen)
{
    qpdf_oh kids = gp_pdf_get(qpdf, node, "/Kids");
    if (depth > GP_PDF_MAX_NESTING || !gp_pdf_is_new(qpdf, kids, seen))
        return false;
    for (int i = 0; i < gp_pdf_length(qpdf, kids); i++) {
        qpdf_oh kid = gp_pdf_item(qpdf, kids, i);
        if (gp_pdf_is_new(qpdf, kid, seen) && !is_shallow(qpdf, kid, depth + 1, seen))
            return false;
    }
    return true;
}

static bool read_pages(gp_document *document, const char *name, gp_error *error)
{
    qpdf_data qpdf = document->qpdf;
    size_t size = 0;
    const char *data = g_bytes_get_data(document->bytes, &size);
    qpdf_read_memory(qpdf, name, data ? data : "", size, NULL);
    if (!gp_document_check(document, error))
        return false;
    g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
    if (!is_shallow(qpdf, gp_pdf_get(qpdf, qpdf_get_root(qpdf), "/Pages"), 0, seen))
        return gp_fail(error, "its list of pages nests without end");
    qpdf_push_inherited_attributes_to_page(qpdf);
    return gp_document_check(document, error);
}

gp_document *gp_document_open(GBytes *bytes, const char *name, gp_error *error)
{
    g_autoptr(gp_document) document = g_new0(gp_document, 1);
    document->qpdf = qpdf_init();
    document->bytes = g_bytes_ref(bytes);
    document->sources = g_ptr_array_new_with_free_func(free_source);
    document->converted = g_hash_table_new(NULL, NULL);
    qpdf_silence_errors(document->qpdf);
    qpdf_set_suppress_warnings(document->qpdf, QPDF_TRUE);
    if (read_pages(document, name, error))
        return g_steal_pointer(&document);
    gp_error_prefix(error, "%s cannot be read as a PDF", name);
    return NULL;
}

void gp_document_free(gp_document *document)
{
    if (!document)
        return;
    /* libqpdf prints an error that nobody has fetched. */
    qpdf_get_error(document->qpdf);
    qpdf_cleanup(&document->qpdf);
    g_ptr_array_unref(document->sources);
    g_hash_table_unref(document->converted);
    g_bytes_unref(document->bytes);
    g_free(document);
}

bool gp_document_check(gp_document *document, gp_error *error)
{
    qpdf_error failure = qpdf_get_error(document->qpdf);
    return !failure || gp_fail(error, "%s", qpdf_get_error_message_detail(document->qpdf, failure));
}

GBytes *gp_document_save(gp_document *document, gp_error *error)
{
    qpdf_data qpdf = document->qpdf;
    if (!gp_document_check(document, error))
        return NULL;
    qpdf_init_write_memory(qpdf);
    qpdf_set_deterministic_ID(qpdf, QPDF_TRUE);
    qpdf_set_object_stream_mode(qpdf, qpdf_o_disable);
    qpdf_set_decode_level(qpdf, qpdf_dl_none);
    /* PDF/X wants a line break before each "endstream". */
    qpdf_set_newline_before_endstream(qpdf, QPDF_TRUE);
    qpdf_write(qpdf);
    if (!gp_document_check(document, error))
        return NULL;
    return g_bytes_new(qpdf_get_buffer(qpdf), qpdf_get_buffer_length(qpdf));
}
