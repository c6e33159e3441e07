#include "press/prepress/recolour.h"

#include "base/memory.h"
#include "press/prepress/content.h"

enum { MAX_COMPONENTS = 4 };

typedef struct recolouring {
    qpdf_data qpdf;
    const gp_plates *plates;
    qpdf_oh resources;
    GString *content;
    GHashTable *converted; /* the ids of objects that are done */
    int depth;
    const char *obstacle; /* the first thing that could not be converted */
} recolouring;

static const char *device_space(const recolouring *work)
{
    return gp_plates_components(work->plates) == 1 ? "/DeviceGray" : "/DeviceCMYK";
}

static void append_colour(recolouring *work, const double *colour, int components, bool stroke)
{
    double converted[MAX_COMPONENTS];
    int count = gp_plates_components(work->plates);
    gp_plates_convert_flat(work->plates, colour, components, converted);
    g_string_append_c(work->content, '\n');
    gp_content_append_numbers(work->content, converted, count);
    g_string_append_c(work->content, (count == 1 ? "gG" : "kK")[stroke]);
}

static GBytes *converted_pixels(const recolouring *work, GBytes *pixels, int components)
{
    size_t count = g_bytes_get_size(pixels) / components;
    size_t size = count * gp_plates_components(work->plates);
    uint8_t *converted = g_malloc(size);
    gp_plates_convert(work->plates, g_bytes_get_data(pixels, NULL), components, converted, count);
    return g_bytes_new_take(converted, size);
}

static bool convert_palette(recolouring *work, qpdf_oh image, qpdf_oh space)
{
    qpdf_data qpdf = work->qpdf;
    int components = gp_pdf_components(qpdf, gp_pdf_item(qpdf, space, 1), work->resources);
    qpdf_oh table = gp_pdf_item(qpdf, space, 3);
    g_autoptr(GBytes) palette = gp_pdf_data(qpdf, table);
    if (qpdf_oh_is_string(qpdf, table)) {
        size_t size = 0;
        const char *bytes = qpdf_oh_get_binary_string_value(qpdf, table, &size);
        palette = g_bytes_new(bytes, size);
    }
    if (!palette || components == 0)
        return false;
    g_autoptr(GBytes) converted = converted_pixels(work, palette, components);
    qpdf_oh indexed = qpdf_oh_parse(qpdf, "[/Indexed]");
    qpdf_oh_append_item(qpdf, indexed, qpdf_oh_new_name(qpdf, device_space(work)));
    qpdf_oh_append_item(qpdf, indexed, gp_pdf_item(qpdf, space, 2));
    qpdf_oh_append_item(
        qpdf, indexed,
        gp_pdf_new_stream(qpdf, g_bytes_get_data(converted, NULL), g_bytes_get_size(converted)));
    qpdf_oh_replace_key(qpdf, qpdf_oh_get_dict(qpdf, image), "/ColorSpace", indexed);
    return true;
}

static bool convert_image(recolouring *work, qpdf_oh image)
{
    qpdf_data qpdf = work->qpdf;
    qpdf_oh space = gp_pdf_get(qpdf, image, "/ColorSpace");
    if (qpdf_oh_is_null(qpdf, space))
        return qpdf_oh_is_bool(qpdf, gp_pdf_get(qpdf, image, "/ImageMask"));
    if (qpdf_oh_is_name_and_equals(qpdf, gp_pdf_item(qpdf, space, 0), "/Indexed"))
        return convert_palette(work, image, space);
    int components = gp_pdf_components(qpdf, space, work->resources);
    if (components == 1) {
        gp_pdf_set(qpdf, image, "/ColorSpace", "/DeviceGray");
        return true;
    }
    if (components == 0 ||
        gp_pdf_number(qpdf, gp_pdf_get(qpdf, image, "/BitsPerComponent"), 0) != 8)
        return false;
    g_autoptr(GBytes) pixels = gp_pdf_pixels(qpdf, image);
    if (!pixels)
        return false;
    g_autoptr(GBytes) converted = converted_pixels(work, pixels, components);
    g_clear_pointer(&pixels, g_bytes_unref);
    gp_pdf_set_data(qpdf, image, g_bytes_get_data(converted, NULL), g_bytes_get_size(converted));
    gp_pdf_set(qpdf, image, "/ColorSpace", device_space(work));
    gp_pdf_set(qpdf, image, "/Decode", "null");
    return true;
}

/* Whether this is the first visit to an object that several places may share. */
static bool is_new(recolouring *work, qpdf_oh object)
{
    int id = qpdf_oh_get_object_id(work->qpdf, object);
    return id == 0 || g_hash_table_add(work->converted, GINT_TO_POINTER(id));
}

static void convert_stop(recolouring *work, qpdf_oh function, const char *key, int components)
{
    qpdf_data qpdf = work->qpdf;
    double colour[MAX_COMPONENTS];
    double converted[MAX_COMPONENTS];
    for (int i = 0; i < components; i++)
        colour[i] = gp_pdf_number(qpdf, gp_pdf_item(qpdf, gp_pdf_get(qpdf, function, key), i), 0);
    gp_plates_convert_flat(work->plates, colour, components, converted);
    g_autoptr(GString) array = g_string_new("[");
    gp_content_append_numbers(array, converted, gp_plates_components(work->plates));
    gp_pdf_set(qpdf, function, key, g_string_append_c(array, ']')->str);
}

/* Drawing programs write a gradient as blends between two colours, alone or stitched together. */
static bool convert_blend(recolouring *work, qpdf_oh function, int components)
{
    enum { BLEND = 2, STITCHED = 3 };
    qpdf_data qpdf = work->qpdf;
    double type = gp_pdf_number(qpdf, gp_pdf_get(qpdf, function, "/FunctionType"), 0);
    if (type != BLEND && type != STITCHED)
        return false;
    if (!is_new(work, function))
        return true;
    gp_pdf_set(qpdf, function, "/Range", "null");
    if (type == BLEND) {
        convert_stop(work, function, "/C0", components);
        convert_stop(work, function, "/C1", components);
    }
    qpdf_oh parts = gp_pdf_get(qpdf, function, "/Functions");
    for (int i = 0; i < gp_pdf_length(qpdf, parts); i++)
        if (!convert_blend(work, gp_pdf_item(qpdf, parts, i), components))
            return false;
    return true;
}

static const char *convert_gradient(recolouring *work, qpdf_oh shading)
{
    qpdf_data qpdf = work->qpdf;
    int components =
        gp_pdf_components(qpdf, gp_pdf_get(qpdf, shading, "/ColorSpace"), work->resources);
    if (components == 1 && gp_plates_components(work->plates) == 1)
        return NULL;
    if (!components || !convert_blend(work, gp_pdf_get(qpdf, shading, "/Function"), components))
        return "a complex gradient";
    gp_pdf_set(qpdf, shading, "/ColorSpace", device_space(work));
    gp_pdf_set(qpdf, shading, "/Background", "null");
    return NULL;
}

static const char *convert_content(const recolouring *outer, qpdf_oh holder);

/* Converts the form, image, pattern or gradient that the operation's last operand names. */
static const char *convert_resource(recolouring *work, const gp_operation *operation,
                                    const char *category)
{
    qpdf_data qpdf = work->qpdf;
    g_autofree char *name = gp_operation_key(operation, operation->count - 1);
    qpdf_oh object = gp_pdf_get(qpdf, gp_pdf_get(qpdf, work->resources, category), name);
    if (qpdf_oh_is_null(qpdf, object) || !is_new(work, object))
        return NULL;
    if (gp_operation_is(operation, "sh"))
        return convert_gradient(work, object);
    if (!qpdf_oh_is_stream(qpdf, object))
        return convert_gradient(work, gp_pdf_get(qpdf, object, "/Shading"));
    if (qpdf_oh_is_name_and_equals(qpdf, gp_pdf_get(qpdf, object, "/Subtype"), "/Image"))
        return convert_image(work, object) ? NULL : "an image in an unusual format";
    return convert_content(work, object);
}

/* Choosing a space resets the colour to black. Later colours show their space by their length. */
static const char *convert_space(recolouring *work, const gp_operation *operation)
{
    g_autofree char *name = gp_operation_key(operation, 0);
    if (g_str_equal(name, "/Pattern"))
        g_string_append_printf(work->content, "\n/Pattern %s", operation->name);
    else if (gp_pdf_components(work->qpdf, qpdf_oh_new_name(work->qpdf, name), work->resources))
        append_colour(work, (double[]){0}, 1, g_ascii_isupper(operation->name[0]));
    else
        return "a spot colour";
    return NULL;
}

static bool sets_colour(const gp_operation *operation)
{
    static const char *const names[] = {"g", "rg", "k", "sc", "scn"};
    int count = operation->count;
    for (int i = 0; i < GP_LENGTH(names); i++)
        if (g_ascii_strcasecmp(operation->name, names[i]) == 0)
            return (count == 1 || count == 3 || count == 4) &&
                   operation->operands[count - 1].kind == GP_OPERAND_NUMBER;
    return false;
}

static void convert_operation(const gp_operation *operation, void *context)
{
    recolouring *work = context;
    if (work->obstacle)
        return;
    if (sets_colour(operation)) {
        double colour[MAX_COMPONENTS];
        for (int i = 0; i < MAX_COMPONENTS; i++)
            colour[i] = gp_operation_number(operation, i);
        append_colour(work, colour, operation->count, g_ascii_isupper(operation->name[0]));
    } else if (g_ascii_strcasecmp(operation->name, "cs") == 0) {
        work->obstacle = convert_space(work, operation);
    } else {
        if (gp_operation_is(operation, "Do"))
            work->obstacle = convert_resource(work, operation, "/XObject");
        else if (gp_operation_is(operation, "sh"))
            work->obstacle = convert_resource(work, operation, "/Shading");
        else if (g_ascii_strcasecmp(operation->name, "scn") == 0)
            work->obstacle = convert_resource(work, operation, "/Pattern");
        g_string_append_len(work->content, operation->start, operation->end - operation->start);
    }
}

/* Returns the obstacle, or NULL. */
static const char *convert_content(const recolouring *outer, qpdf_oh holder)
{
    qpdf_data qpdf = outer->qpdf;
    g_autoptr(GBytes) bytes = gp_pdf_data(qpdf, holder);
    if (!bytes || outer->depth > GP_PDF_MAX_NESTING)
        return "damaged content";
    g_autoptr(GString) content = g_string_new(NULL);
    recolouring work = *outer;
    qpdf_oh resources = gp_pdf_get(qpdf, holder, "/Resources");
    work.resources = qpdf_oh_is_null(qpdf, resources) ? outer->resources : resources;
    work.content = content;
    work.depth++;
    gp_content_walk(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), convert_operation,
                    &work);
    if (qpdf_oh_is_stream(qpdf, holder))
        gp_pdf_set_data(qpdf, holder, content->str, content->len);
    else
        qpdf_oh_replace_key(qpdf, holder, "/Contents",
                            gp_pdf_new_stream(qpdf, content->str, content->len));
    /* A group would bring back its own colour space, and counts as transparency. */
    gp_pdf_set(qpdf, holder, "/Group", "null");
    return work.obstacle;
}

bool gp_recolour(qpdf_data qpdf, qpdf_oh page, const gp_plates *plates, gp_error *error)
{
    g_autoptr(GHashTable) converted = g_hash_table_new(NULL, NULL);
    recolouring work = {.qpdf = qpdf,
                        .plates = plates,
                        .resources = qpdf_oh_new_null(qpdf),
                        .converted = converted};
    const char *obstacle = convert_content(&work, page);
    bool grey = gp_plates_components(plates) == 1;
    return !obstacle ||
           gp_fail(error, "it holds %s, which cannot be converted to %s: export it again in %s",
                   obstacle, grey ? "black ink" : "CMYK", grey ? "grey" : "CMYK");
}
