#include "press/foreign.h"

#include "files/file.h"
#include "press/preflight/inspect.h"

#include <stdint.h>
#include <stdlib.h>
#include <zlib.h>

enum { MOST_PAGES = 2000, MOST_FILTERS = 3, MOST_ROW = 1 << 20, LONGEST_SIDE = 14400 };

/* In bytes, once decoded. */
static const double MOST_IMAGE = 300e6;
static const double MOST_DRAWING = 64e6;

/* Stops counting past `most`. */
static double inflated_size(const uint8_t *bytes, size_t size, double most)
{
    uint8_t discarded[1 << 16];
    z_stream stream = {.next_in = (uint8_t *)bytes, .avail_in = size};
    int status = inflateInit(&stream);
    while (status == Z_OK && (double)stream.total_out <= most) {
        stream.next_out = discarded;
        stream.avail_out = sizeof discarded;
        status = inflate(&stream, Z_NO_FLUSH);
    }
    double total = (double)stream.total_out;
    inflateEnd(&stream);
    return total;
}

/* From the JPEG's own frame header, which need not agree with the PDF's dictionary. */
static double jpeg_size(const uint8_t *bytes, size_t size)
{
    enum { MARK = 0xFF, FRAME = 0xC0, HUFFMAN = 0xC4, ARITHMETIC = 0xCC, HEADER = 10 };
    for (size_t at = 2; at + HEADER <= size;) {
        int kind = bytes[at + 1];
        if (bytes[at] != MARK || kind == MARK || kind < FRAME || (kind >= 0xD0 && kind <= 0xD8))
            at++;
        else if ((kind & 0xF0) == FRAME && kind != HUFFMAN && kind != ARITHMETIC)
            return (double)(bytes[at + 5] << 8 | bytes[at + 6]) *
                   (bytes[at + 7] << 8 | bytes[at + 8]) * bytes[at + 9];
        else
            at += 2 + (bytes[at + 2] << 8 | bytes[at + 3]);
    }
    return 0;
}

/* The most that a filter can make of these bytes. */
static double size_after(qpdf_data qpdf, qpdf_oh filter, GBytes *encoded, double most)
{
    enum { LZW_RATIO = 2800, RUN_LENGTH_RATIO = 64, ASCII85_RATIO = 4 };
    size_t size = 0;
    const uint8_t *bytes = g_bytes_get_data(encoded, &size);
    /* Each filter has a short name too, and their first letters tell them apart. */
    switch (qpdf_oh_is_name(qpdf, filter) ? qpdf_oh_get_name(qpdf, filter)[1] : 0) {
    case 'F':
        return inflated_size(bytes, size, most);
    case 'D':
        return jpeg_size(bytes, size);
    case 'L':
        return (double)size * LZW_RATIO;
    case 'R':
        return (double)size * RUN_LENGTH_RATIO;
    case 'A':
        return (double)size * ASCII85_RATIO;
    default:
        return (double)size;
    }
}

static bool has_huge_rows(qpdf_data qpdf, qpdf_oh parameters)
{
    return gp_pdf_number(qpdf, gp_pdf_get(qpdf, parameters, "/Columns"), 1) *
               gp_pdf_number(qpdf, gp_pdf_get(qpdf, parameters, "/Colors"), 1) >
           MOST_ROW;
}

static GBytes *undo_filter(qpdf_data qpdf, GBytes *encoded, qpdf_oh filter, qpdf_oh parameters)
{
    qpdf_oh stream = qpdf_oh_new_stream(qpdf);
    qpdf_oh_replace_stream_data(qpdf, stream, g_bytes_get_data(encoded, NULL),
                                g_bytes_get_size(encoded), filter, parameters);
    return gp_pdf_data(qpdf, stream);
}

/* A bound on a stream's decoded size, or some number past `most`. */
static double decoded_size(qpdf_data qpdf, qpdf_oh stream, double most)
{
    unsigned char *raw = NULL;
    size_t raw_size = 0;
    if (!qpdf_oh_is_stream(qpdf, stream))
        return 0;
    qpdf_oh_get_stream_data(qpdf, stream, qpdf_dl_none, NULL, &raw, &raw_size);
    g_autoptr(GBytes) bytes = g_bytes_new_with_free_func(raw, raw_size, free, raw);
    qpdf_oh filters = gp_pdf_list(qpdf, stream, "/Filter");
    int count = gp_pdf_length(qpdf, filters);
    double size = (double)raw_size;
    for (int i = 0; i < count && bytes; i++) {
        qpdf_oh filter = gp_pdf_item(qpdf, filters, i);
        qpdf_oh parameters = gp_pdf_item(qpdf, gp_pdf_list(qpdf, stream, "/DecodeParms"), i);
        size = size_after(qpdf, filter, bytes, most);
        if (size > most || i == MOST_FILTERS || has_huge_rows(qpdf, parameters))
            return 2 * most;
        g_autoptr(GBytes) encoded = g_steal_pointer(&bytes);
        bytes = i + 1 < count ? undo_filter(qpdf, encoded, filter, parameters) : NULL;
    }
    return size;
}

static const char *look_for_excess(qpdf_data qpdf, qpdf_oh object)
{
    if (!qpdf_oh_is_stream(qpdf, object))
        return NULL;
    if (gp_pdf_is(qpdf, object, "/Subtype", "/Image"))
        return decoded_size(qpdf, object, MOST_IMAGE) > MOST_IMAGE
                   ? "an image that unpacks to more than 300 MB"
                   : NULL;
    return decoded_size(qpdf, object, MOST_DRAWING) > MOST_DRAWING
               ? "a part that unpacks to more than 64 MB"
               : NULL;
}

static const char *fault_of(qpdf_data qpdf, qpdf_oh page, GHashTable *seen)
{
    gp_bounds trim = gp_pdf_trim(qpdf, page);
    double width = trim.right - trim.left;
    double height = trim.top - trim.bottom;
    if (!(MIN(width, height) >= 1 && MAX(width, height) <= LONGEST_SIDE))
        return "no size from 1pt to 200in a side";
    qpdf_oh contents = gp_pdf_list(qpdf, page, "/Contents");
    double size = 0;
    for (int i = 0; i < gp_pdf_length(qpdf, contents) && size <= MOST_DRAWING; i++)
        size += decoded_size(qpdf, gp_pdf_item(qpdf, contents, i), MOST_DRAWING);
    if (size > MOST_DRAWING)
        return "a part that unpacks to more than 64 MB";
    return gp_pdf_search(qpdf, gp_pdf_get(qpdf, page, "/Resources"), look_for_excess, seen);
}

static bool vet(gp_document *document, const char *name, gp_error *error)
{
    qpdf_data qpdf = document->qpdf;
    int pages = qpdf_get_num_pages(qpdf);
    if (pages < 1)
        return gp_fail(error, "%s has no pages", name);
    if (pages > MOST_PAGES)
        return gp_fail(error, "%s has %d pages, past the limit of %d", name, pages, MOST_PAGES);
    g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
    const char *fault = NULL;
    int page = 0;
    while (page < pages && !fault) {
        fault = fault_of(qpdf, qpdf_get_page_n(qpdf, page++), seen);
        qpdf_oh_release_all(qpdf);
    }
    if (!fault) {
        g_autoptr(GArray) facts = gp_inspect(document);
        page = (int)facts->len;
        fault = g_array_index(facts, gp_page_facts, page - 1).fault;
    }
    if (fault)
        return gp_fail(error, "page %d of %s has %s: export it again, as simply as you can", page,
                       name, fault);
    return gp_document_check(document, error) || gp_fail_within(error, "%s is damaged", name);
}

gp_document *gp_foreign_open(GBytes *bytes, const char *name, gp_error *error)
{
    g_autoptr(gp_document) document = gp_document_open(bytes, name, error);
    return document && vet(document, name, error) ? g_steal_pointer(&document) : NULL;
}

gp_document *gp_foreign_load(const char *path, gp_error *error)
{
    g_autoptr(GBytes) bytes = gp_file_read(path, error);
    return bytes ? gp_foreign_open(bytes, path, error) : NULL;
}
