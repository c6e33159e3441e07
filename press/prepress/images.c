#include "press/prepress/images.h"

#include "press/prepress/content.h"

enum { MAX_COMPONENTS = 4 };

static const char unusual[] = "an image in an unusual format";

/* Gives a stream these pixels, converted. */
static bool store_pixels(qpdf_data qpdf, qpdf_oh stream, GBytes *pixels, int components,
                         const gp_plates *plates)
{
    size_t count = g_bytes_get_size(pixels) / components;
    size_t size = count * gp_plates_components(plates);
    g_autofree uint8_t *converted = g_try_malloc(size);
    if (!converted)
        return false;
    gp_plates_convert(plates, g_bytes_get_data(pixels, NULL), components, converted, count);
    gp_pdf_set_data(qpdf, stream, converted, size);
    return true;
}

static const char *convert_palette(qpdf_data qpdf, qpdf_oh image, qpdf_oh resources,
                                   const gp_plates *plates)
{
    qpdf_oh space = gp_pdf_get(qpdf, image, "/ColorSpace");
    int components = gp_pdf_components(qpdf, gp_pdf_item(qpdf, space, 1), resources);
    qpdf_oh table = gp_pdf_item(qpdf, space, 3);
    g_autoptr(GBytes) palette = gp_pdf_data(qpdf, table);
    if (qpdf_oh_is_string(qpdf, table)) {
        size_t size = 0;
        const char *bytes = qpdf_oh_get_binary_string_value(qpdf, table, &size);
        palette = g_bytes_new(bytes, size);
    }
    qpdf_oh converted = qpdf_oh_new_stream(qpdf);
    if (!palette || components == 0 || !store_pixels(qpdf, converted, palette, components, plates))
        return unusual;
    qpdf_oh indexed = qpdf_oh_parse(qpdf, "[/Indexed]");
    qpdf_oh_append_item(qpdf, indexed, qpdf_oh_new_name(qpdf, gp_plates_space(plates)));
    qpdf_oh_append_item(qpdf, indexed, gp_pdf_item(qpdf, space, 2));
    qpdf_oh_append_item(qpdf, indexed, converted);
    qpdf_oh_replace_key(qpdf, qpdf_oh_get_dict(qpdf, image), "/ColorSpace", indexed);
    return NULL;
}

/* A sample of 16 bits keeps its first, greater byte. */
static bool narrow_samples(qpdf_data qpdf, qpdf_oh image)
{
    GBytes *wide = gp_pdf_data(qpdf, image);
    if (!wide)
        return false;
    size_t size = 0;
    g_autofree uint8_t *samples = g_bytes_unref_to_data(wide, &size);
    for (size_t i = 0; i < size / 2; i++)
        samples[i] = samples[2 * i];
    gp_pdf_set_data(qpdf, image, samples, size / 2);
    gp_pdf_set(qpdf, image, "/BitsPerComponent", "8");
    return true;
}

static double bits_of(qpdf_data qpdf, qpdf_oh image)
{
    return gp_pdf_number(qpdf, gp_pdf_get(qpdf, image, "/BitsPerComponent"), 0);
}

const char *gp_recolour_image(qpdf_data qpdf, qpdf_oh image, qpdf_oh resources,
                              const gp_plates *plates)
{
    const char *obstacle =
        gp_pdf_is(qpdf, image, "/Filter", "/JPXDecode") ? "a JPEG 2000 image" : unusual;
    qpdf_oh space = gp_pdf_get(qpdf, image, "/ColorSpace");
    if (qpdf_oh_is_null(qpdf, space))
        return qpdf_oh_is_bool(qpdf, gp_pdf_get(qpdf, image, "/ImageMask")) ? NULL : obstacle;
    if (qpdf_oh_is_name_and_equals(qpdf, gp_pdf_item(qpdf, space, 0), "/Indexed"))
        return convert_palette(qpdf, image, resources, plates);
    if (bits_of(qpdf, image) == 16 && !narrow_samples(qpdf, image))
        return obstacle;
    int components = gp_pdf_components(qpdf, space, resources);
    if (components == 1) {
        gp_pdf_set(qpdf, image, "/ColorSpace", "/DeviceGray");
        return NULL;
    }
    /* A mask that is an array names the colours to leave out, which would be lost. */
    if (components == 0 || bits_of(qpdf, image) != 8 ||
        qpdf_oh_is_array(qpdf, gp_pdf_get(qpdf, image, "/Mask")))
        return obstacle;
    g_autoptr(GBytes) pixels = gp_pdf_pixels(qpdf, image);
    if (!pixels || !store_pixels(qpdf, image, pixels, components, plates))
        return obstacle;
    gp_pdf_set(qpdf, image, "/ColorSpace", gp_plates_space(plates));
    gp_pdf_set(qpdf, image, "/Decode", "null");
    return NULL;
}

static void convert_stop(qpdf_data qpdf, qpdf_oh function, const char *key, int components,
                         const gp_plates *plates)
{
    double colour[MAX_COMPONENTS];
    double converted[MAX_COMPONENTS];
    for (int i = 0; i < components; i++)
        colour[i] = gp_pdf_number(qpdf, gp_pdf_item(qpdf, gp_pdf_get(qpdf, function, key), i), 0);
    gp_plates_convert_flat(plates, colour, components, converted);
    g_autoptr(GString) array = g_string_new("[");
    gp_content_append_numbers(array, converted, gp_plates_components(plates));
    gp_pdf_set(qpdf, function, key, g_string_append_c(array, ']')->str);
}

/* Drawing programs write a gradient as blends between two colours, alone or stitched together. */
static bool convert_blend(gp_document *document, qpdf_oh function, int components,
                          const gp_plates *plates)
{
    enum { BLEND = 2, STITCHED = 3 };
    qpdf_data qpdf = document->qpdf;
    double type = gp_pdf_number(qpdf, gp_pdf_get(qpdf, function, "/FunctionType"), 0);
    if (type != BLEND && type != STITCHED)
        return false;
    if (!gp_pdf_is_new(qpdf, function, document->converted))
        return true;
    gp_pdf_set(qpdf, function, "/Range", "null");
    if (type == BLEND) {
        convert_stop(qpdf, function, "/C0", components, plates);
        convert_stop(qpdf, function, "/C1", components, plates);
    }
    qpdf_oh parts = gp_pdf_get(qpdf, function, "/Functions");
    for (int i = 0; i < gp_pdf_length(qpdf, parts); i++)
        if (!convert_blend(document, gp_pdf_item(qpdf, parts, i), components, plates))
            return false;
    return true;
}

const char *gp_recolour_gradient(gp_document *document, qpdf_oh shading, qpdf_oh resources,
                                 const gp_plates *plates)
{
    qpdf_data qpdf = document->qpdf;
    int components = gp_pdf_components(qpdf, gp_pdf_get(qpdf, shading, "/ColorSpace"), resources);
    if (components == 1) {
        gp_pdf_set(qpdf, shading, "/ColorSpace", "/DeviceGray");
        return NULL;
    }
    qpdf_oh function = gp_pdf_get(qpdf, shading, "/Function");
    bool converted = components > 0 && convert_blend(document, function, components, plates);
    if (!converted && components != gp_plates_components(plates))
        return "a complex gradient";
    gp_pdf_set(qpdf, shading, "/ColorSpace", gp_plates_space(plates));
    gp_pdf_set(qpdf, shading, "/Background", "null");
    return NULL;
}
