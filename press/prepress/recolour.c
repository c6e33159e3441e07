#include "press/prepress/recolour.h"

#include "base/memory.h"
#include "press/prepress/content.h"
#include "press/prepress/images.h"
#include "press/prepress/layers.h"

#include <string.h>

enum { MAX_COMPONENTS = 4 };

/* The rewriting of one content stream. */
typedef struct recolouring {
    gp_document *document;
    const gp_plates *plates;
    qpdf_oh resources, used;
    GString *content;
    int depth;
    int marks, hiding_mark; /* how many marked spans are open, and which one hides; or 0 */
    const char *obstacle;   /* the first thing that could not be converted */
} recolouring;

static const char *convert_content(const recolouring *outer, qpdf_oh holder);

/* `names` has a space before and after each. */
static bool is_among(const gp_operation *operation, const char *names)
{
    char word[sizeof operation->name + 2] = " ";
    g_stpcpy(g_stpcpy(word + 1, operation->name), " ");
    return strstr(names, word);
}

static void copy(recolouring *work, const gp_operation *operation)
{
    g_string_append_len(work->content, operation->start, operation->end - operation->start);
}

static qpdf_oh resource(const recolouring *work, const char *category,
                        const gp_operation *operation, int operand)
{
    qpdf_data qpdf = work->document->qpdf;
    g_autofree char *name = gp_operation_key(operation, operand);
    return gp_pdf_get(qpdf, gp_pdf_get(qpdf, work->resources, category), name);
}

/* Keeps the resource that an operand names, and returns it. */
static qpdf_oh use(recolouring *work, const char *category, const gp_operation *operation,
                   int operand)
{
    qpdf_data qpdf = work->document->qpdf;
    qpdf_oh object = resource(work, category, operation, operand);
    if (qpdf_oh_is_null(qpdf, object))
        return object;
    if (!qpdf_oh_has_key(qpdf, work->used, category))
        gp_pdf_set(qpdf, work->used, category, "<< >>");
    g_autofree char *name = gp_operation_key(operation, operand);
    qpdf_oh_replace_key(qpdf, gp_pdf_get(qpdf, work->used, category), name, object);
    return object;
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

/* A layer and an editor's notes are no part of the picture, and a group would bring back its own
 * colour space and count as transparency. */
static void strip(qpdf_data qpdf, qpdf_oh object)
{
    static const char *const keys[] = {"/OC", "/Metadata", "/PieceInfo", "/Group"};
    for (int i = 0; i < GP_LENGTH(keys); i++)
        gp_pdf_set(qpdf, object, keys[i], "null");
}

/* Converts the form, image, pattern or gradient that the operation's last operand names. */
static const char *convert_resource(recolouring *work, const gp_operation *operation,
                                    const char *category)
{
    gp_document *document = work->document;
    qpdf_data qpdf = document->qpdf;
    qpdf_oh object = use(work, category, operation, operation->count - 1);
    copy(work, operation);
    if (qpdf_oh_is_null(qpdf, object) || !gp_pdf_is_new(qpdf, object, document->converted))
        return NULL;
    bool is_gradient = gp_operation_is(operation, "sh");
    if (is_gradient || !qpdf_oh_is_stream(qpdf, object)) {
        qpdf_oh shading = is_gradient ? object : gp_pdf_get(qpdf, object, "/Shading");
        return work->plates ? gp_recolour_gradient(document, shading, work->resources, work->plates)
                            : NULL;
    }
    if (!gp_pdf_is(qpdf, object, "/Subtype", "/Image"))
        return convert_content(work, object);
    strip(qpdf, object);
    return work->plates ? gp_recolour_image(qpdf, object, work->resources, work->plates) : NULL;
}

/* Choosing a space resets the colour to black. Later colours show their space by their length. */
static const char *convert_space(recolouring *work, const gp_operation *operation)
{
    qpdf_data qpdf = work->document->qpdf;
    g_autofree char *name = gp_operation_key(operation, 0);
    qpdf_oh space = qpdf_oh_wrap_in_array(qpdf, resource(work, "/ColorSpace", operation, 0));
    bool is_pattern = g_str_equal(name, "/Pattern") ||
                      (gp_pdf_length(qpdf, space) == 1 &&
                       qpdf_oh_is_name_and_equals(qpdf, gp_pdf_item(qpdf, space, 0), "/Pattern"));
    if (!work->plates || is_pattern) {
        use(work, "/ColorSpace", operation, 0);
        copy(work, operation);
    } else if (gp_pdf_components(qpdf, qpdf_oh_new_name(qpdf, name), work->resources)) {
        append_colour(work, (double[]){0}, 1, g_ascii_isupper(operation->name[0]));
    } else {
        return "a spot colour";
    }
    return NULL;
}

static const char *convert_colour(recolouring *work, const gp_operation *operation)
{
    int count = operation->count;
    if (count > 0 && operation->operands[count - 1].kind == GP_OPERAND_NAME)
        return convert_resource(work, operation, "/Pattern");
    double colour[MAX_COMPONENTS];
    for (int i = 0; i < MAX_COMPONENTS; i++)
        colour[i] = gp_operation_number(operation, i);
    if (work->plates && (count == 1 || count == 3 || count == 4))
        append_colour(work, colour, count, g_ascii_isupper(operation->name[0]));
    else
        copy(work, operation);
    return NULL;
}

/* Marks say what layer or part of the text a span is. A press needs neither. */
static void follow_mark(recolouring *work, const gp_operation *operation)
{
    g_autofree char *tag = gp_operation_key(operation, 0);
    if (gp_operation_is(operation, "EMC")) {
        work->hiding_mark = work->hiding_mark == work->marks ? 0 : work->hiding_mark;
        work->marks = MAX(work->marks - 1, 0);
    } else if (operation->name[0] == 'B') {
        work->marks++;
        if (!work->hiding_mark && g_str_equal(tag, "/OC") &&
            !gp_layer_prints(work->document->qpdf, resource(work, "/Properties", operation, 1)))
            work->hiding_mark = work->marks;
    }
}

/* What is hidden still sets colours, clips and so on for what follows it. */
static bool leave_out(recolouring *work, const gp_operation *operation)
{
    qpdf_data qpdf = work->document->qpdf;
    if (!work->hiding_mark)
        return gp_operation_is(operation, "Do") &&
               !gp_layer_prints(qpdf,
                                gp_pdf_get(qpdf, resource(work, "/XObject", operation, 0), "/OC"));
    if (is_among(operation, " f F f* S s B B* b b* "))
        g_string_append(work->content, " n");
    else if (is_among(operation, " ' \" "))
        g_string_append(work->content, " T*");
    else
        return is_among(operation, " Do sh BI Tj TJ ");
    return true;
}

static void convert_operation(const gp_operation *operation, void *context)
{
    recolouring *work = context;
    if (work->obstacle || leave_out(work, operation))
        return;
    if (is_among(operation, " g G rg RG k K sc SC scn SCN ")) {
        work->obstacle = convert_colour(work, operation);
    } else if (is_among(operation, " cs CS ")) {
        work->obstacle = convert_space(work, operation);
    } else if (is_among(operation, " Do sh ")) {
        work->obstacle =
            convert_resource(work, operation, operation->name[0] == 'D' ? "/XObject" : "/Shading");
    } else if (is_among(operation, " BDC BMC EMC MP DP ")) {
        follow_mark(work, operation);
    } else {
        if (is_among(operation, " Tf gs "))
            use(work, operation->name[0] == 'T' ? "/Font" : "/ExtGState", operation, 0);
        for (int i = 0; gp_operation_is(operation, "BI") && i < operation->count; i++)
            use(work, "/ColorSpace", operation, i);
        copy(work, operation);
    }
}

/* Returns the obstacle, or NULL. */
static const char *convert_content(const recolouring *outer, qpdf_oh holder)
{
    qpdf_data qpdf = outer->document->qpdf;
    g_autoptr(GBytes) bytes = gp_pdf_data(qpdf, holder);
    if (!bytes || outer->depth > GP_PDF_MAX_NESTING)
        return "damaged content";
    g_autoptr(GString) content = g_string_new(NULL);
    qpdf_oh resources = gp_pdf_get(qpdf, holder, "/Resources");
    recolouring work = {
        .document = outer->document,
        .plates = outer->plates,
        .resources = qpdf_oh_is_null(qpdf, resources) ? outer->resources : resources,
        .used = qpdf_oh_new_dictionary(qpdf),
        .content = content,
        .depth = outer->depth + 1,
    };
    gp_content_walk(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), convert_operation,
                    &work);
    g_string_append_c(content, '\n');
    if (qpdf_oh_is_stream(qpdf, holder)) {
        gp_pdf_set_data(qpdf, holder, content->str, content->len);
        holder = qpdf_oh_get_dict(qpdf, holder);
    } else {
        qpdf_oh_replace_key(qpdf, holder, "/Contents",
                            gp_pdf_new_stream(qpdf, content->str, content->len));
    }
    qpdf_oh_replace_key(qpdf, holder, "/Resources", work.used);
    strip(qpdf, holder);
    return work.obstacle;
}

bool gp_recolour(gp_document *document, qpdf_oh page, const gp_plates *plates, gp_error *error)
{
    recolouring work = {
        .document = document, .plates = plates, .resources = qpdf_oh_new_null(document->qpdf)};
    const char *obstacle = convert_content(&work, page);
    if (!obstacle)
        return gp_document_check(document, error);
    if (!plates)
        return gp_fail(error, "it holds %s: export it again", obstacle);
    bool grey = gp_plates_components(plates) == 1;
    return gp_fail(error, "it holds %s, which cannot be converted to %s: export it again in %s",
                   obstacle, grey ? "black ink" : "CMYK", grey ? "grey" : "CMYK");
}
