#include "press/prepress/object.h"

#include "base/memory.h"

#include <math.h>
#include <stdlib.h>
#include <zlib.h>

bool gp_pdf_is_new(qpdf_data qpdf, qpdf_oh object, GHashTable *ids)
{
    int id = qpdf_oh_get_object_id(qpdf, object);
    return id == 0 || g_hash_table_add(ids, GINT_TO_POINTER(id));
}

static qpdf_oh dictionary_of(qpdf_data qpdf, qpdf_oh object)
{
    return qpdf_oh_is_stream(qpdf, object) ? qpdf_oh_get_dict(qpdf, object) : object;
}

qpdf_oh gp_pdf_get(qpdf_data qpdf, qpdf_oh object, const char *key)
{
    qpdf_oh dictionary = dictionary_of(qpdf, object);
    return qpdf_oh_is_dictionary(qpdf, dictionary) ? qpdf_oh_get_key(qpdf, dictionary, key)
                                                   : qpdf_oh_new_null(qpdf);
}

int gp_pdf_length(qpdf_data qpdf, qpdf_oh array)
{
    return qpdf_oh_is_array(qpdf, array) ? qpdf_oh_get_array_n_items(qpdf, array) : 0;
}

qpdf_oh gp_pdf_item(qpdf_data qpdf, qpdf_oh array, int index)
{
    return index >= 0 && index < gp_pdf_length(qpdf, array)
               ? qpdf_oh_get_array_item(qpdf, array, index)
               : qpdf_oh_new_null(qpdf);
}

double gp_pdf_number(qpdf_data qpdf, qpdf_oh object, double otherwise)
{
    return qpdf_oh_is_number(qpdf, object) ? qpdf_oh_get_numeric_value(qpdf, object) : otherwise;
}

bool gp_pdf_is(qpdf_data qpdf, qpdf_oh object, const char *key, const char *name)
{
    return qpdf_oh_is_name_and_equals(qpdf, gp_pdf_get(qpdf, object, key), name);
}

qpdf_oh gp_pdf_list(qpdf_data qpdf, qpdf_oh object, const char *key)
{
    qpdf_oh value = gp_pdf_get(qpdf, object, key);
    return qpdf_oh_is_null(qpdf, value) ? value : qpdf_oh_wrap_in_array(qpdf, value);
}

/* The handles of an array's items or a dictionary's values. */
static GArray *parts_of(qpdf_data qpdf, qpdf_oh object)
{
    GArray *parts = g_array_new(FALSE, FALSE, sizeof(qpdf_oh));
    for (int i = 0; i < gp_pdf_length(qpdf, object); i++)
        g_array_append_vals(parts, (qpdf_oh[]){gp_pdf_item(qpdf, object, i)}, 1);
    qpdf_oh dictionary = dictionary_of(qpdf, object);
    if (!qpdf_oh_is_dictionary(qpdf, dictionary))
        return parts;
    qpdf_oh_begin_dict_key_iter(qpdf, dictionary);
    while (qpdf_oh_dict_more_keys(qpdf)) {
        qpdf_oh value = qpdf_oh_get_key(qpdf, dictionary, qpdf_oh_dict_next_key(qpdf));
        g_array_append_val(parts, value);
    }
    return parts;
}

static const char *search(qpdf_data qpdf, qpdf_oh object, gp_pdf_look *look, GHashTable *seen,
                          int depth)
{
    enum { DEEPEST = 600 };
    if (qpdf_oh_is_number(qpdf, object) || !gp_pdf_is_new(qpdf, object, seen) ||
        qpdf_oh_is_dictionary_of_type(qpdf, object, "/Page", ""))
        return NULL;
    const char *found = depth > DEEPEST ? "drawings nested without end" : look(qpdf, object);
    g_autoptr(GArray) parts = parts_of(qpdf, object);
    for (guint i = 0; i < parts->len && !found; i++) {
        found = search(qpdf, g_array_index(parts, qpdf_oh, i), look, seen, depth + 1);
        qpdf_oh_release(qpdf, g_array_index(parts, qpdf_oh, i));
    }
    return found;
}

const char *gp_pdf_search(qpdf_data qpdf, qpdf_oh start, gp_pdf_look *look, GHashTable *seen)
{
    return search(qpdf, start, look, seen, 0);
}

void gp_pdf_set(qpdf_data qpdf, qpdf_oh object, const char *key, const char *value)
{
    qpdf_oh_replace_or_remove_key(qpdf, dictionary_of(qpdf, object), key,
                                  qpdf_oh_parse(qpdf, value));
}

gp_bounds gp_pdf_bounds(qpdf_data qpdf, qpdf_oh array)
{
    gp_bounds bounds = gp_bounds_empty();
    for (int i = 0; i < 4 && gp_pdf_length(qpdf, array) == 4; i += 2)
        gp_bounds_add(&bounds, NULL, gp_pdf_number(qpdf, gp_pdf_item(qpdf, array, i), 0),
                      gp_pdf_number(qpdf, gp_pdf_item(qpdf, array, i + 1), 0));
    return bounds;
}

void gp_pdf_set_bounds(qpdf_data qpdf, qpdf_oh dictionary, const char *key, gp_bounds bounds)
{
    enum { DECIMALS = 4 };
    const double numbers[] = {bounds.left, bounds.bottom, bounds.right, bounds.top};
    qpdf_oh array = qpdf_oh_new_array(qpdf);
    for (int i = 0; i < GP_LENGTH(numbers); i++)
        qpdf_oh_append_item(qpdf, array, qpdf_oh_new_real_from_double(qpdf, numbers[i], DECIMALS));
    qpdf_oh_replace_key(qpdf, dictionary_of(qpdf, dictionary), key, array);
}

gp_bounds gp_pdf_trim(qpdf_data qpdf, qpdf_oh page)
{
    static const char *const boxes[] = {"/TrimBox", "/CropBox", "/MediaBox"};
    gp_bounds bounds = gp_bounds_empty();
    for (int i = 0; i < GP_LENGTH(boxes) && gp_bounds_is_empty(bounds); i++)
        bounds = gp_pdf_bounds(qpdf, gp_pdf_get(qpdf, page, boxes[i]));
    return bounds;
}

GBytes *gp_pdf_data(qpdf_data qpdf, qpdf_oh object)
{
    unsigned char *bytes = NULL;
    size_t size = 0;
    QPDF_BOOL decoded = QPDF_TRUE;
    QPDF_ERROR_CODE status = QPDF_ERRORS;
    if (qpdf_oh_is_stream(qpdf, object))
        status = qpdf_oh_get_stream_data(qpdf, object, qpdf_dl_all, &decoded, &bytes, &size);
    else if (qpdf_oh_is_dictionary(qpdf, object))
        status = qpdf_oh_get_page_content_data(qpdf, object, &bytes, &size);
    if (!(status & QPDF_ERRORS) && decoded)
        return g_bytes_new_with_free_func(bytes, size, free, bytes);
    free(bytes);
    return NULL;
}

/* Photoshop's CMYK JPEGs hold their samples inverted, and say so in a Decode array. */
GBytes *gp_pdf_pixels(qpdf_data qpdf, qpdf_oh image)
{
    GBytes *pixels = gp_pdf_data(qpdf, image);
    if (!pixels ||
        gp_pdf_number(qpdf, gp_pdf_item(qpdf, gp_pdf_get(qpdf, image, "/Decode"), 0), 0) == 0)
        return pixels;
    size_t size = 0;
    guint8 *samples = g_bytes_unref_to_data(pixels, &size);
    for (size_t i = 0; i < size; i++)
        samples[i] = ~samples[i];
    return g_bytes_new_take(samples, size);
}

void gp_pdf_set_data(qpdf_data qpdf, qpdf_oh stream, const void *bytes, size_t size)
{
    qpdf_oh null = qpdf_oh_new_null(qpdf);
    const void *plain = bytes ? bytes : "";
    /* Packed at once, so that a long book's pages do not all wait in memory at their full size. */
    uLongf packed_size = compressBound(size);
    g_autofree unsigned char *packed = g_malloc(packed_size);
    if (compress(packed, &packed_size, plain, size) == Z_OK)
        qpdf_oh_replace_stream_data(qpdf, stream, packed, packed_size,
                                    qpdf_oh_new_name(qpdf, "/FlateDecode"), null);
    else
        qpdf_oh_replace_stream_data(qpdf, stream, plain, size, null, null);
}

qpdf_oh gp_pdf_new_stream(qpdf_data qpdf, const void *bytes, size_t size)
{
    qpdf_oh stream = qpdf_oh_new_stream(qpdf);
    gp_pdf_set_data(qpdf, stream, bytes, size);
    return stream;
}

int gp_pdf_components(qpdf_data qpdf, qpdf_oh space, qpdf_oh resources)
{
    static const struct {
        const char *name;
        int components;
    } families[] = {{"/DeviceGray", 1}, {"/CalGray", 1}, {"/G", 1},          {"/DeviceRGB", 3},
                    {"/CalRGB", 3},     {"/RGB", 3},     {"/DeviceCMYK", 4}, {"/CMYK", 4}};
    if (qpdf_oh_is_name(qpdf, space)) {
        g_autofree char *name = g_strdup(qpdf_oh_get_name(qpdf, space));
        qpdf_oh named = gp_pdf_get(qpdf, gp_pdf_get(qpdf, resources, "/ColorSpace"), name);
        space = qpdf_oh_is_null(qpdf, named) ? space : named;
    }
    qpdf_oh family = qpdf_oh_is_array(qpdf, space) ? gp_pdf_item(qpdf, space, 0) : space;
    if (qpdf_oh_is_name_and_equals(qpdf, family, "/ICCBased")) {
        double count = gp_pdf_number(qpdf, gp_pdf_get(qpdf, gp_pdf_item(qpdf, space, 1), "/N"), 0);
        return count == 1 || count == 3 || count == 4 ? (int)count : 0;
    }
    for (int i = 0; i < GP_LENGTH(families); i++)
        if (qpdf_oh_is_name_and_equals(qpdf, family, families[i].name))
            return families[i].components;
    return 0;
}

bool gp_pdf_is_transparent(qpdf_data qpdf, qpdf_oh object)
{
    qpdf_oh mask = gp_pdf_get(qpdf, object, "/SMask");
    bool blends = qpdf_oh_is_name(qpdf, gp_pdf_get(qpdf, object, "/BM")) &&
                  !gp_pdf_is(qpdf, object, "/BM", "/Normal") &&
                  !gp_pdf_is(qpdf, object, "/BM", "/Compatible");
    return blends || gp_pdf_number(qpdf, gp_pdf_get(qpdf, object, "/CA"), 1) < 1 ||
           gp_pdf_number(qpdf, gp_pdf_get(qpdf, object, "/ca"), 1) < 1 ||
           qpdf_oh_is_dictionary(qpdf, mask) || qpdf_oh_is_stream(qpdf, mask);
}
