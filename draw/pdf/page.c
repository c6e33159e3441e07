#include "draw/pdf/page.h"

#include "draw/pdf/text.h"
#include "files/deflate.h"
#include "press/preflight/inspect.h"

#include <math.h>
#include <string.h>

enum { PLACE_DECIMALS = 3, FINE_DECIMALS = 4, MOST_VALUES = 4 };

typedef enum { FILL, STROKE, WIDTH, CAP, JOIN, MITER, DASH, SETTING_COUNT } setting;

/* The content so far, and what it has set, so that nothing is set twice. */
typedef struct gp_pdf_pen {
    gp_pdf_text text;
    struct {
        const char *name;
        double values[MOST_VALUES];
    } settings[SETTING_COUNT];
} pen;

static void clear_link(void *link)
{
    g_free(((gp_link *)link)->url);
}

gp_pdf_page *gp_pdf_page_new(gp_size size, const gp_press *press)
{
    enum { USUAL_BYTES = 8000 };
    gp_pdf_page *page = g_new(gp_pdf_page, 1);
    *page = (gp_pdf_page){
        .size = size,
        .press = press,
        .glyphs = g_hash_table_new(NULL, NULL),
        .typefaces = g_ptr_array_new(),
        .images = g_ptr_array_new(),
        .links = g_array_new(false, false, sizeof(gp_link)),
        .bookmarks = g_ptr_array_new_with_free_func(g_free),
        .pen = g_new0(pen, 1),
    };
    page->pen->text.content = g_string_sized_new(USUAL_BYTES);
    g_array_set_clear_func(page->links, clear_link);
    return page;
}

static void free_pen(pen *done)
{
    g_string_free(done->text.content, true);
    g_free(done);
}

void gp_pdf_page_free(void *done)
{
    gp_pdf_page *page = done;
    g_hash_table_unref(page->glyphs);
    g_ptr_array_unref(page->typefaces);
    g_ptr_array_unref(page->images);
    g_array_unref(page->links);
    g_ptr_array_unref(page->bookmarks);
    g_clear_pointer(&page->pen, free_pen);
    g_bytes_unref(page->content);
    g_free(page);
}

/* From the context's user space to PDF's, whose y runs up from the foot of the page. */
static cairo_matrix_t to_page(const gp_pdf_page *page, cairo_t *cairo)
{
    cairo_matrix_t m;
    cairo_get_matrix(cairo, &m);
    return (cairo_matrix_t){m.xx, -m.yx, m.xy, -m.yy, m.x0, page->size.height - m.y0};
}

/* Outside any text object. */
static GString *content_of(gp_pdf_page *page)
{
    gp_pdf_text_end(&page->pen->text);
    return page->pen->text.content;
}

static void set(gp_pdf_page *page, setting which, const double *values, int count, const char *name)
{
    pen *held = page->pen;
    bool is_same = held->settings[which].name == name;
    for (int i = 0; i < count; i++) {
        is_same &= held->settings[which].values[i] == values[i];
        held->settings[which].values[i] = values[i];
    }
    if (is_same)
        return;
    held->settings[which].name = name;
    gp_pdf_text_pause(&held->text);
    if (which == DASH)
        g_string_append_c(held->text.content, '[');
    gp_put_numbers(held->text.content, values, count, FINE_DECIMALS, name);
}

static void set_colour(gp_pdf_page *page, setting which, gp_colour colour)
{
    static const char *const operators[][2] = {
        [1] = {"g\n", "G\n"}, [3] = {"rg\n", "RG\n"}, [4] = {"k\n", "K\n"}};
    double parts[MOST_VALUES];
    int count = gp_press_separate(page->press, colour, parts);
    set(page, which, parts, count, operators[count][which == STROKE]);
}

static void put_matrix(GString *content, const cairo_matrix_t *m)
{
    g_string_append(content, "q ");
    gp_put_numbers(content, (double[]){m->xx, m->yx, m->xy, m->yy, m->x0, m->y0}, 6, FINE_DECIMALS,
                   "cm\n");
}

/* A path that is one upright rectangle is written as one, which preflight may take for a line. */
static bool put_rectangle(GString *content, const cairo_path_t *path)
{
    enum { CORNERS = 4, CLOSE = 2 * CORNERS, LENGTH = CLOSE + 1 };
    const cairo_path_data_t *steps = path->data;
    if (path->num_data != LENGTH)
        return false;
    for (int i = 2; i < CLOSE; i += 2)
        if (steps[i].header.type != CAIRO_PATH_LINE_TO)
            return false;
    gp_point a = {steps[1].point.x, steps[1].point.y}, b = {steps[3].point.x, steps[3].point.y};
    gp_point c = {steps[5].point.x, steps[5].point.y}, d = {steps[7].point.x, steps[7].point.y};
    if (!(a.y == b.y && b.x == c.x && c.y == d.y && d.x == a.x) &&
        !(a.x == b.x && b.y == c.y && c.x == d.x && d.y == a.y))
        return false;
    gp_put_numbers(content,
                   (double[]){MIN(a.x, c.x), MIN(a.y, c.y), fabs(c.x - a.x), fabs(c.y - a.y)}, 4,
                   PLACE_DECIMALS, "re\n");
    return true;
}

/* `matrix` takes the context's device space to the content's. */
static void put_path(GString *content, cairo_t *cairo, const cairo_matrix_t *matrix)
{
    static const char *const operators[] = {[CAIRO_PATH_MOVE_TO] = "m ",
                                            [CAIRO_PATH_LINE_TO] = "l\n",
                                            [CAIRO_PATH_CURVE_TO] = "c\n",
                                            [CAIRO_PATH_CLOSE_PATH] = "h\n"};
    cairo_matrix_t user;
    cairo_get_matrix(cairo, &user);
    cairo_identity_matrix(cairo);
    cairo_path_t *path = cairo_copy_path(cairo);
    cairo_set_matrix(cairo, &user);
    int last = 0;
    for (int i = 0; i < path->num_data; i += path->data[i].header.length)
        for (int n = (last = i) + 1; n < i + path->data[i].header.length; n++)
            cairo_matrix_transform_point(matrix, &path->data[n].point.x, &path->data[n].point.y);
    /* Cairo adds a move after each close. */
    if (last > 0 && path->data[last].header.type == CAIRO_PATH_MOVE_TO)
        path->num_data = last;
    for (int i = put_rectangle(content, path) ? path->num_data : 0; i < path->num_data;
         i += path->data[i].header.length) {
        double numbers[6];
        int count = 0;
        for (int n = i + 1; n < i + path->data[i].header.length; n++) {
            numbers[count++] = path->data[n].point.x;
            numbers[count++] = path->data[n].point.y;
        }
        gp_put_numbers(content, numbers, count, PLACE_DECIMALS,
                       operators[path->data[i].header.type]);
    }
    cairo_path_destroy(path);
}

static cairo_matrix_t flip_of(const gp_pdf_page *page)
{
    return (cairo_matrix_t){.xx = 1, .yy = -1, .y0 = page->size.height};
}

static bool is_even_odd(cairo_t *cairo)
{
    return cairo_get_fill_rule(cairo) == CAIRO_FILL_RULE_EVEN_ODD;
}

void gp_pdf_page_fill(gp_pdf_page *page, cairo_t *cairo, gp_colour colour)
{
    if (!cairo_has_current_point(cairo))
        return;
    GString *content = content_of(page);
    cairo_matrix_t flip = flip_of(page);
    set_colour(page, FILL, colour);
    put_path(content, cairo, &flip);
    g_string_append(content, is_even_odd(cairo) ? "f*\n" : "f\n");
}

/* Cairo numbers its caps and joins as PDF does. */
static void set_line(gp_pdf_page *page, cairo_t *cairo, double scale)
{
    double dashes[2] = {0};
    int count = cairo_get_dash_count(cairo);
    g_assert(count <= 2);
    cairo_get_dash(cairo, dashes, NULL);
    set(page, WIDTH, &(double){cairo_get_line_width(cairo) * scale}, 1, "w\n");
    set(page, CAP, &(double){cairo_get_line_cap(cairo)}, 1, "J\n");
    set(page, JOIN, &(double){cairo_get_line_join(cairo)}, 1, "j\n");
    set(page, MITER, &(double){MAX(1, cairo_get_miter_limit(cairo))}, 1, "M\n");
    set(page, DASH, (double[]){dashes[0] * scale, dashes[1] * scale}, count,
        count ? "] 0 d\n" : "]0 d\n");
}

/* A pen is round in user space. Only where that is stretched does the content need a matrix. */
void gp_pdf_page_stroke(gp_pdf_page *page, cairo_t *cairo, gp_colour colour)
{
    static const double slack = 1e-6;
    cairo_matrix_t user = to_page(page, cairo), from_device = flip_of(page);
    double scale = sqrt(fabs(user.xx * user.yy - user.xy * user.yx));
    if (!cairo_has_current_point(cairo) || cairo_get_line_width(cairo) * scale <= 0)
        return;
    GString *content = content_of(page);
    set_colour(page, STROKE, colour);
    set_line(page, cairo, scale);
    bool is_stretched = fabs(hypot(user.xx, user.yx) - scale) > slack * scale ||
                        fabs(hypot(user.xy, user.yy) - scale) > slack * scale;
    if (is_stretched) {
        cairo_matrix_scale(&user, 1 / scale, 1 / scale);
        put_matrix(content, &user);
        cairo_matrix_invert(&user);
        cairo_matrix_multiply(&from_device, &from_device, &user);
    }
    put_path(content, cairo, &from_device);
    g_string_append(content, is_stretched ? "S Q\n" : "S\n");
}

void gp_pdf_page_clip(gp_pdf_page *page, cairo_t *cairo)
{
    GString *content = g_string_append(content_of(page), "q\n");
    cairo_matrix_t flip = flip_of(page);
    if (cairo_has_current_point(cairo))
        put_path(content, cairo, &flip);
    else
        g_string_append(content, "0 0 0 0 re\n");
    g_string_append(content, is_even_odd(cairo) ? "W* n\n" : "W n\n");
}

void gp_pdf_page_unclip(gp_pdf_page *page)
{
    g_string_append(content_of(page), "Q\n");
    memset(page->pen->settings, 0, sizeof page->pen->settings);
}

static void add_once(GPtrArray *list, const void *item)
{
    if (!g_ptr_array_find(list, item, NULL))
        g_ptr_array_add(list, (void *)item);
}

void gp_pdf_page_show(gp_pdf_page *page, cairo_t *cairo, gp_colour colour,
                      const gp_placed_glyph *glyphs, int count, gp_point origin, double size)
{
    for (int i = 0; i < count; i++)
        if (g_hash_table_add(page->glyphs, (void *)glyphs[i].glyph))
            add_once(page->typefaces, glyphs[i].glyph->typeface);
    cairo_matrix_t matrix = to_page(page, cairo);
    cairo_matrix_multiply(&matrix, &(cairo_matrix_t){size, 0, 0, size, origin.x, origin.y},
                          &matrix);
    set_colour(page, FILL, colour);
    gp_pdf_text_show(&page->pen->text, glyphs, count, &matrix);
}

void gp_pdf_page_paint(gp_pdf_page *page, cairo_t *cairo, const gp_pdf_image *image)
{
    add_once(page->images, image);
    cairo_matrix_t matrix = to_page(page, cairo);
    cairo_matrix_multiply(&matrix, &(cairo_matrix_t){.xx = 1, .yy = -1, .y0 = 1}, &matrix);
    put_matrix(content_of(page), &matrix);
    g_string_append_printf(content_of(page), "%s Do Q\n", image->tag);
}

void gp_pdf_page_link(gp_pdf_page *page, cairo_t *cairo, gp_box box, int target, const char *url)
{
    cairo_matrix_t matrix = to_page(page, cairo);
    gp_bounds bounds = gp_bounds_transform(
        (gp_bounds){box.x, box.y, box.x + box.width, box.y + box.height}, &matrix);
    gp_link link = {gp_bounds_intersect(bounds, gp_pdf_page_bounds(page, 0)), target,
                    g_strdup(url)};
    g_array_append_val(page->links, link);
}

gp_bounds gp_pdf_page_bounds(const gp_pdf_page *page, double inset)
{
    return (gp_bounds){inset, inset, page->size.width - inset, page->size.height - inset};
}

static void inspect(gp_pdf_page *page, const GString *content)
{
    g_autoptr(GHashTable) fonts = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; i < page->typefaces->len; i++) {
        gp_typeface *typeface = page->typefaces->pdata[i];
        g_hash_table_insert(fonts, typeface->tag, &typeface->metrics);
    }
    page->facts =
        gp_inspect_content(content->str, content->len, fonts, gp_pdf_page_bounds(page, 0));
    page->facts.trim = gp_pdf_page_bounds(page, page->press->bleed);
    page->facts.annotations = page->links->len > 0;
    page->facts.bookmarks = page->bookmarks->len > 0;
}

void gp_pdf_page_seal(gp_pdf_page *page)
{
    const GString *content = content_of(page);
    if (page->press->facts && page->images->len == 0)
        inspect(page, content);
    page->content = gp_deflate(content->str, content->len);
    g_clear_pointer(&page->pen, free_pen);
}
