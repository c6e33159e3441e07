#include "draw/picture/svg.h"

#include "draw/picture/syntax.h"

#include <math.h>
#include <string.h>

/* Larger art is drawn as pixels. The effort counts elements and the bytes of their paths, each
 * time that they are used. */
enum { MOST_BYTES = 8 << 20, MOST_DEPTH = 48, MOST_EFFORT = 16 << 20, ELEMENT_EFFORT = 256 };

typedef struct element {
    const char *name;
    GHashTable *attributes; /* with those of its style among them */
    struct element *parent, *first, *last, *next;
} element;

typedef struct svg_reader {
    GPtrArray *elements; /* the root is the first */
    GHashTable *by_id;
    element *open;
    GPtrArray *outlines;
    size_t effort;
} svg_reader;

static void free_element(void *freed)
{
    g_hash_table_unref(((element *)freed)->attributes);
    g_free(freed);
}

static const char *attribute(const element *from, const char *name, const char *otherwise)
{
    const char *value = g_hash_table_lookup(from->attributes, name);
    return value ? value : otherwise;
}

static void add_style(element *styled)
{
    g_auto(GStrv) rules = g_strsplit(attribute(styled, "style", ""), ";", -1);
    for (char **rule = rules; *rule; rule++) {
        g_auto(GStrv) parts = g_strsplit(*rule, ":", 2);
        if (parts[0] && parts[1])
            g_hash_table_insert(styled->attributes, g_strdup(g_strstrip(parts[0])),
                                g_strdup(g_strstrip(parts[1])));
    }
}

static void open_element(G_GNUC_UNUSED GMarkupParseContext *context, const char *name,
                         const char **names, const char **values, void *data, GError **failure)
{
    static const char *const plain[] = {"svg",    "g",    "defs",     "symbol", "use",  "path",
                                        "circle", "rect", "clipPath", "title",  "desc", NULL};
    svg_reader *reader = data;
    const char *const *known = plain;
    while (*known && !g_str_equal(*known, name))
        known++;
    if (!*known || (known == plain) != (reader->elements->len == 0)) {
        g_set_error_literal(failure, G_MARKUP_ERROR, G_MARKUP_ERROR_UNKNOWN_ELEMENT, name);
        return;
    }
    element *opened = g_new0(element, 1);
    g_ptr_array_add(reader->elements, opened);
    opened->name = *known;
    opened->attributes = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    for (; *names; names++, values++)
        g_hash_table_insert(opened->attributes, g_strdup(*names), g_strdup(*values));
    add_style(opened);
    g_hash_table_insert(reader->by_id, (char *)attribute(opened, "id", ""), opened);
    element *parent = opened->parent = reader->open;
    if (parent) {
        *(parent->last ? &parent->last->next : &parent->first) = opened;
        parent->last = opened;
    }
    reader->open = opened;
}

static void close_element(G_GNUC_UNUSED GMarkupParseContext *context,
                          G_GNUC_UNUSED const char *name, void *data,
                          G_GNUC_UNUSED GError **failure)
{
    svg_reader *reader = data;
    reader->open = reader->open->parent;
}

static bool read_choice(const char *value, const char *const *choices, unsigned *index)
{
    for (*index = 0; choices[*index]; ++*index)
        if (g_str_equal(choices[*index], value))
            return true;
    return false;
}

static bool read_attribute(gp_outline *look, const char *name, const char *value)
{
    static const char *const elsewhere[] = {
        "id", "style", "version",    "overflow",  "viewBox",   "d",
        "x",  "y",     "width",      "height",    "cx",        "cy",
        "r",  "href",  "xlink:href", "clip-path", "clip-rule", NULL};
    if (g_str_equal(name, "fill"))
        return gp_svg_paint(value, &look->filled, &look->fill);
    if (g_str_equal(name, "stroke"))
        return gp_svg_paint(value, &look->stroked, &look->stroke);
    if (g_str_equal(name, "stroke-width"))
        return gp_svg_numbers(value, &look->width, 1);
    if (g_str_equal(name, "stroke-miterlimit"))
        return gp_svg_numbers(value, &look->miter_limit, 1);
    if (g_str_equal(name, "stroke-linecap"))
        return read_choice(value, (const char *[]){"butt", "round", "square", NULL}, &look->cap);
    if (g_str_equal(name, "stroke-linejoin"))
        return read_choice(value, (const char *[]){"miter", "round", "bevel", NULL}, &look->join);
    if (g_str_equal(name, "transform"))
        return gp_svg_transform(value, &look->matrix);
    if (g_str_equal(name, "fill-rule")) {
        look->even_odd = g_str_equal(value, "evenodd");
        return true;
    }
    return g_str_has_suffix(name, "opacity")
               ? g_str_equal(value, "1")
               : g_str_has_prefix(name, "xmlns") || g_strv_contains(elsewhere, name);
}

static bool read_number(const element *from, const char *name, double *number)
{
    return gp_svg_numbers(attribute(from, name, "0"), number, 1);
}

/* A rectangle or a circle is a path of size 1, moved and scaled. */
static bool read_path(const element *shape, GArray *path)
{
    static const char circle[] = "M1 0C1 .5523 .5523 1 0 1C-.5523 1 -1 .5523 -1 0"
                                 "C-1 -.5523 -.5523 -1 0 -1C.5523 -1 1 -.5523 1 0Z";
    if (g_str_equal(shape->name, "path"))
        return gp_svg_path(attribute(shape, "d", ""), path);
    bool round = g_str_equal(shape->name, "circle");
    gp_box box = {0};
    if (!read_number(shape, round ? "cx" : "x", &box.x) ||
        !read_number(shape, round ? "cy" : "y", &box.y) ||
        !read_number(shape, round ? "r" : "width", &box.width) ||
        !read_number(shape, round ? "r" : "height", &box.height))
        return false;
    gp_svg_path(round ? circle : "M0 0H1V1H0Z", path);
    cairo_path_data_t *data = (void *)path->data;
    for (guint i = 0; i < path->len; i += data[i].header.length) {
        for (int n = 1; n < data[i].header.length; n++) {
            data[i + n].point.x = box.x + box.width * data[i + n].point.x;
            data[i + n].point.y = box.y + box.height * data[i + n].point.y;
        }
    }
    return true;
}

static bool is_shape(const element *candidate)
{
    return g_strv_contains((const char *[]){"path", "rect", "circle", NULL}, candidate->name);
}

/* Cairo fails for good on a matrix that it cannot invert. */
static const gp_outline *add_outline(svg_reader *reader, const element *shape, gp_outline look)
{
    static const double least_area = 1e-12;
    double area = fabs(look.matrix.xx * look.matrix.yy - look.matrix.xy * look.matrix.yx);
    reader->effort += ELEMENT_EFFORT + strlen(attribute(shape, "d", ""));
    look.path = g_array_new(FALSE, FALSE, sizeof(cairo_path_data_t));
    look.stroked &= look.width > 0;
    gp_outline *outline = g_memdup2(&look, sizeof look);
    g_ptr_array_add(reader->outlines, outline);
    return area > least_area && area < 1 / least_area && read_path(shape, look.path) ? outline
                                                                                     : NULL;
}

/* For "#id" or "url(#id)". */
static const element *referred(const svg_reader *reader, const char *reference)
{
    const char *start = strchr(reference, '#');
    g_autofree char *id = start ? g_strndup(start + 1, strcspn(start + 1, ")")) : NULL;
    return id && *id ? g_hash_table_lookup(reader->by_id, id) : NULL;
}

static bool add_clip(svg_reader *reader, const element *clipped, gp_outline *look)
{
    const element *clip = referred(reader, attribute(clipped, "clip-path", ""));
    const element *shape = clip ? clip->first : NULL;
    if (!shape || shape->next || !is_shape(shape) || g_hash_table_size(clip->attributes) > 1)
        return false;
    /* Older versions of Cairo put the rule on what is clipped. */
    const char *rule = attribute(shape, "clip-rule", attribute(clipped, "clip-rule", ""));
    gp_outline edge = {.matrix = look->matrix,
                       .clip = look->clip,
                       .is_clip = true,
                       .even_odd = g_str_equal(rule, "evenodd")};
    if (!gp_svg_transform(attribute(shape, "transform", ""), &edge.matrix))
        return false;
    look->clip = add_outline(reader, shape, edge);
    return look->clip;
}

/* `look` is what the element inherits. */
static bool follow(svg_reader *reader, const element *from, gp_outline look, int depth)
{
    static const char *const unseen[] = {"defs", "symbol", "clipPath", "title", "desc", NULL};
    reader->effort += ELEMENT_EFFORT;
    if (depth > MOST_DEPTH || reader->effort > MOST_EFFORT ||
        (depth > 0 && attribute(from, "viewBox", NULL)))
        return false;
    GHashTableIter each;
    g_hash_table_iter_init(&each, from->attributes);
    for (void *name = NULL, *value = NULL; g_hash_table_iter_next(&each, &name, &value);)
        if (!read_attribute(&look, name, value))
            return false;
    if (attribute(from, "clip-path", NULL) && !add_clip(reader, from, &look))
        return false;
    if (is_shape(from))
        return add_outline(reader, from, look);
    if (g_str_equal(from->name, "use")) {
        const element *used =
            referred(reader, attribute(from, "href", attribute(from, "xlink:href", "")));
        gp_point at = {0};
        if (!used || !read_number(from, "x", &at.x) || !read_number(from, "y", &at.y))
            return false;
        cairo_matrix_translate(&look.matrix, at.x, at.y);
        return follow(reader, used, look, depth + 1);
    }
    for (const element *child = from->first; child; child = child->next)
        if (!g_strv_contains(unseen, child->name) && !follow(reader, child, look, depth + 1))
            return false;
    return true;
}

GPtrArray *gp_svg_outlines(GBytes *svg)
{
    static const GMarkupParser parser = {.start_element = open_element,
                                         .end_element = close_element};
    size_t size = 0;
    const char *text = g_bytes_get_data(svg, &size);
    if (size == 0 || size > MOST_BYTES)
        return NULL;
    g_autoptr(GPtrArray) elements = g_ptr_array_new_with_free_func(free_element);
    g_autoptr(GHashTable) by_id = g_hash_table_new(g_str_hash, g_str_equal);
    g_autoptr(GPtrArray) outlines = gp_outlines_new();
    svg_reader reader = {.elements = elements, .by_id = by_id, .outlines = outlines};
    g_autoptr(GMarkupParseContext) context = g_markup_parse_context_new(&parser, 0, &reader, NULL);
    if (!g_markup_parse_context_parse(context, text, (gssize)size, NULL) ||
        !g_markup_parse_context_end_parse(context, NULL) || elements->len == 0)
        return NULL;
    gp_outline look = {.matrix = {.xx = 1, .yy = 1}, .filled = true, .width = 1, .miter_limit = 4};
    return follow(&reader, elements->pdata[0], look, 0) ? g_steal_pointer(&outlines) : NULL;
}

gp_box gp_svg_view(GBytes *svg)
{
    static const double least = 1e-3;
    size_t size = 0;
    const char *text = g_bytes_get_data(svg, &size);
    const char *root = size ? memmem(text, size, "<svg", strlen("<svg")) : NULL;
    const char *end = root ? memchr(root, '>', text + size - root) : NULL;
    g_autofree char *tag = end ? g_strndup(root, end - root) : g_strdup("");
    const char *key = strstr(tag, "viewBox=\"");
    g_auto(GStrv) parts = g_strsplit(key ? key : "", "\"", 3);
    double n[4] = {0};
    if (!key || !gp_svg_numbers(parts[1], n, 4) || MIN(n[2], n[3]) < least)
        return (gp_box){0};
    return (gp_box){n[0], n[1], n[2], n[3]};
}
