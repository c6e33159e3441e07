#include "press/preflight/inspect.h"

#include "base/memory.h"
#include "config/units.h"
#include "press/preflight/machine.h"

#include <math.h>
#include <stdint.h>
#include <string.h>

enum { PROCESS_INKS = 4, SOLID = 255 };

/* A filled rectangle this many times longer than it is thick is a line. */
static const double LINE_SHAPE = 8;

qpdf_oh gp_machine_resource(const gp_machine *machine, const gp_operation *operation,
                            const char *category)
{
    g_autofree char *name = gp_operation_key(operation, 0);
    return gp_pdf_get(machine->qpdf, gp_pdf_get(machine->qpdf, machine->resources, category), name);
}

cairo_matrix_t gp_machine_matrix(const gp_operation *operation)
{
    return (cairo_matrix_t){gp_operation_number(operation, 0), gp_operation_number(operation, 1),
                            gp_operation_number(operation, 2), gp_operation_number(operation, 3),
                            gp_operation_number(operation, 4), gp_operation_number(operation, 5)};
}

bool gp_machine_mark(gp_machine *machine, gp_bounds bounds, double ink)
{
    bounds = gp_bounds_intersect(bounds, machine->state.clip);
    if (ink <= 0 || gp_bounds_is_empty(bounds))
        return false;
    gp_page_facts *facts = machine->facts;
    gp_bounds_add(&facts->ink, NULL, bounds.left, bounds.bottom);
    gp_bounds_add(&facts->ink, NULL, bounds.right, bounds.top);
    facts->lightest_tint = MIN(facts->lightest_tint, ink);
    return true;
}

static double scale_of(const cairo_matrix_t *matrix)
{
    return sqrt(fabs(matrix->xx * matrix->yy - matrix->xy * matrix->yx));
}

static void save(gp_machine *machine, const gp_operation *operation)
{
    GArray *saved = machine->saved;
    if (operation->name[0] == 'q') {
        g_array_append_val(saved, machine->state);
    } else if (saved->len > 0) {
        machine->state = g_array_index(saved, gp_graphics_state, saved->len - 1);
        g_array_set_size(saved, saved->len - 1);
    }
}

static void transform(gp_machine *machine, const gp_operation *operation)
{
    cairo_matrix_t matrix = gp_machine_matrix(operation);
    cairo_matrix_multiply(&machine->state.matrix, &matrix, &machine->state.matrix);
}

static void set_line_width(gp_machine *machine, const gp_operation *operation)
{
    machine->state.line_width = gp_operation_number(operation, 0);
}

static void set_colour(gp_machine *machine, const gp_operation *operation)
{
    int count = operation->count;
    double sum = 0;
    for (int i = 0; i < count; i++)
        sum += gp_operation_number(operation, i);
    bool stroke = g_ascii_isupper(operation->name[0]);
    double ink = count == PROCESS_INKS ? sum : 1 - sum / MAX(count, 1);
    *(stroke ? &machine->state.stroke_ink : &machine->state.fill_ink) = ink;
    machine->facts->rgb |= count == 3;
    if (count == PROCESS_INKS) {
        machine->facts->cmy |= sum > gp_operation_number(operation, PROCESS_INKS - 1);
        machine->facts->most_ink = MAX(machine->facts->most_ink, sum);
    }
}

static void set_parameters(gp_machine *machine, const gp_operation *operation)
{
    qpdf_data qpdf = machine->qpdf;
    qpdf_oh parameters = gp_machine_resource(machine, operation, "/ExtGState");
    qpdf_oh blend = gp_pdf_get(qpdf, parameters, "/BM");
    machine->facts->transparency |=
        gp_pdf_number(qpdf, gp_pdf_get(qpdf, parameters, "/CA"), 1) < 1 ||
        gp_pdf_number(qpdf, gp_pdf_get(qpdf, parameters, "/ca"), 1) < 1 ||
        qpdf_oh_is_dictionary(qpdf, gp_pdf_get(qpdf, parameters, "/SMask")) ||
        (qpdf_oh_is_name(qpdf, blend) && !qpdf_oh_is_name_and_equals(qpdf, blend, "/Normal"));
    machine->state.line_width =
        gp_pdf_number(qpdf, gp_pdf_get(qpdf, parameters, "/LW"), machine->state.line_width);
}

/* A curve lies within its control points. */
static void add_points(gp_machine *machine, const gp_operation *operation)
{
    for (int i = 0; i + 1 < operation->count; i += 2)
        gp_bounds_add(&machine->path, &machine->state.matrix, gp_operation_number(operation, i),
                      gp_operation_number(operation, i + 1));
}

static void add_rectangle(gp_machine *machine, const gp_operation *operation)
{
    double width = gp_operation_number(operation, 2);
    double height = gp_operation_number(operation, 3);
    for (int corner = 0; corner < 4; corner++)
        gp_bounds_add(&machine->path, &machine->state.matrix,
                      gp_operation_number(operation, 0) + (corner & 1 ? width : 0),
                      gp_operation_number(operation, 1) + (corner & 2 ? height : 0));
    double thickness = MIN(fabs(width), fabs(height));
    if (thickness > 0 && MAX(fabs(width), fabs(height)) >= LINE_SHAPE * thickness)
        machine->thinnest_bar =
            MIN(machine->thinnest_bar, thickness * scale_of(&machine->state.matrix));
}

static void clip(gp_machine *machine, const gp_operation *operation)
{
    (void)operation;
    machine->clips = true;
}

static void paint(gp_machine *machine, const gp_operation *operation)
{
    gp_graphics_state *state = &machine->state;
    gp_page_facts *facts = machine->facts;
    gp_bounds path = machine->path;
    if (strchr("fFbB", operation->name[0]) && gp_machine_mark(machine, path, state->fill_ink))
        facts->thinnest_line = MIN(facts->thinnest_line, machine->thinnest_bar);
    double width = state->line_width * scale_of(&state->matrix);
    /* A rule that ends on a margin must not seem to cross it, so the ends are left as they are. */
    double across = path.top > path.bottom ? width / 2 : 0;
    double up = path.right > path.left ? width / 2 : 0;
    gp_bounds stroked = {path.left - across, path.bottom - up, path.right + across, path.top + up};
    if (strchr("sSbB", operation->name[0]) && gp_machine_mark(machine, stroked, state->stroke_ink))
        facts->thinnest_line = MIN(facts->thinnest_line, width);
    if (machine->clips)
        state->clip = gp_bounds_intersect(state->clip, path);
    machine->path = gp_bounds_empty();
    machine->thinnest_bar = INFINITY;
    machine->clips = false;
}

static void paint_gradient(gp_machine *machine, const gp_operation *operation)
{
    qpdf_oh shading = gp_machine_resource(machine, operation, "/Shading");
    qpdf_oh space = gp_pdf_get(machine->qpdf, shading, "/ColorSpace");
    machine->facts->rgb |= gp_pdf_components(machine->qpdf, space, machine->resources) == 3;
    gp_machine_mark(machine, machine->state.clip, 1);
}

static void place_image(gp_machine *machine, double width, double height)
{
    const cairo_matrix_t *matrix = &machine->state.matrix;
    if (!gp_machine_mark(machine, gp_bounds_transform((gp_bounds){0, 0, 1, 1}, matrix), 1))
        return;
    double dpi = GP_INCH *
                 MIN(width / hypot(matrix->xx, matrix->yx), height / hypot(matrix->xy, matrix->yy));
    machine->facts->lowest_dpi = MIN(machine->facts->lowest_dpi, dpi);
}

static void paint_inline_image(gp_machine *machine, const gp_operation *operation)
{
    double width = 0;
    double height = 0;
    for (int i = 0; i < operation->count; i++) {
        g_autofree char *key = gp_operation_key(operation, i);
        if (g_str_equal(key, "/W") || g_str_equal(key, "/Width"))
            width = gp_operation_number(operation, i + 1);
        if (g_str_equal(key, "/H") || g_str_equal(key, "/Height"))
            height = gp_operation_number(operation, i + 1);
        machine->facts->rgb |= g_str_has_suffix(key, "RGB");
        machine->facts->cmy |= g_str_has_suffix(key, "CMYK");
    }
    place_image(machine, width, height);
}

static void weigh_pixels(gp_page_facts *facts, GBytes *pixels)
{
    size_t size = 0;
    const uint8_t *samples = pixels ? g_bytes_get_data(pixels, &size) : NULL;
    int most = 0;
    for (size_t i = 0; i + PROCESS_INKS <= size; i += PROCESS_INKS) {
        int coloured = samples[i] + samples[i + 1] + samples[i + 2];
        facts->cmy |= coloured > 0;
        most = MAX(most, coloured + samples[i + 3]);
    }
    facts->most_ink = MAX(facts->most_ink, (double)most / SOLID);
}

static void paint_image(gp_machine *machine, qpdf_oh image)
{
    qpdf_data qpdf = machine->qpdf;
    qpdf_oh space = gp_pdf_get(qpdf, image, "/ColorSpace");
    if (qpdf_oh_is_name_and_equals(qpdf, gp_pdf_item(qpdf, space, 0), "/Indexed"))
        space = gp_pdf_item(qpdf, space, 1);
    int components = gp_pdf_components(qpdf, space, machine->resources);
    if (components == PROCESS_INKS) {
        g_autoptr(GBytes) pixels = gp_pdf_pixels(qpdf, image);
        weigh_pixels(machine->facts, pixels);
    } else if (components != 1 && !qpdf_oh_is_null(qpdf, space)) {
        machine->facts->rgb = true;
    }
    machine->facts->transparency |= qpdf_oh_is_stream(qpdf, gp_pdf_get(qpdf, image, "/SMask"));
    place_image(machine, gp_pdf_number(qpdf, gp_pdf_get(qpdf, image, "/Width"), 0),
                gp_pdf_number(qpdf, gp_pdf_get(qpdf, image, "/Height"), 0));
}

static void run_content(gp_machine machine, qpdf_oh holder);

static void paint_object(gp_machine *machine, const gp_operation *operation)
{
    qpdf_data qpdf = machine->qpdf;
    qpdf_oh object = gp_machine_resource(machine, operation, "/XObject");
    if (qpdf_oh_is_name_and_equals(qpdf, gp_pdf_get(qpdf, object, "/Subtype"), "/Image")) {
        paint_image(machine, object);
        return;
    }
    double numbers[] = {1, 0, 0, 1, 0, 0};
    qpdf_oh array = gp_pdf_get(qpdf, object, "/Matrix");
    for (int i = 0; i < GP_LENGTH(numbers); i++)
        numbers[i] = gp_pdf_number(qpdf, gp_pdf_item(qpdf, array, i), numbers[i]);
    cairo_matrix_t matrix = {numbers[0], numbers[1], numbers[2],
                             numbers[3], numbers[4], numbers[5]};
    gp_machine form = *machine;
    cairo_matrix_multiply(&form.state.matrix, &matrix, &machine->state.matrix);
    gp_bounds box = gp_pdf_bounds(qpdf, gp_pdf_get(qpdf, object, "/BBox"));
    form.state.clip =
        gp_bounds_intersect(form.state.clip, gp_bounds_transform(box, &form.state.matrix));
    if (++form.depth <= GP_PDF_MAX_NESTING)
        run_content(form, object);
}

/* The commonest come first. */
static const struct {
    const char *name;
    void (*run)(gp_machine *machine, const gp_operation *operation);
} operators[] = {
    {"l", add_points},
    {"m", add_points},
    {"c", add_points},
    {"re", add_rectangle},
    {"f", paint},
    {"S", paint},
    {"q", save},
    {"Q", save},
    {"cm", transform},
    {"w", set_line_width},
    {"g", set_colour},
    {"G", set_colour},
    {"v", add_points},
    {"y", add_points},
    {"f*", paint},
    {"F", paint},
    {"s", paint},
    {"B", paint},
    {"B*", paint},
    {"b", paint},
    {"b*", paint},
    {"n", paint},
    {"W", clip},
    {"W*", clip},
    {"rg", set_colour},
    {"RG", set_colour},
    {"k", set_colour},
    {"K", set_colour},
    {"sc", set_colour},
    {"SC", set_colour},
    {"scn", set_colour},
    {"SCN", set_colour},
    {"Do", paint_object},
    {"sh", paint_gradient},
    {"gs", set_parameters},
    {"BI", paint_inline_image},
};

static void run_operation(const gp_operation *operation, void *machine)
{
    for (int i = 0; i < GP_LENGTH(operators) && operation->name[0] != 'T'; i++) {
        if (gp_operation_is(operation, operators[i].name)) {
            operators[i].run(machine, operation);
            return;
        }
    }
    gp_machine_run_text(machine, operation);
}

static void run_content(gp_machine machine, qpdf_oh holder)
{
    qpdf_data qpdf = machine.qpdf;
    g_autoptr(GBytes) content = gp_pdf_data(qpdf, holder);
    g_autoptr(GArray) saved = g_array_new(FALSE, FALSE, sizeof(gp_graphics_state));
    qpdf_oh resources = gp_pdf_get(qpdf, holder, "/Resources");
    if (!qpdf_oh_is_null(qpdf, resources))
        machine.resources = resources;
    machine.facts->transparency |= !qpdf_oh_is_null(qpdf, gp_pdf_get(qpdf, holder, "/Group"));
    machine.saved = saved;
    machine.path = gp_bounds_empty();
    machine.thinnest_bar = INFINITY;
    if (content)
        gp_content_walk(g_bytes_get_data(content, NULL), g_bytes_get_size(content), run_operation,
                        &machine);
}

GArray *gp_inspect(gp_document *document)
{
    qpdf_data qpdf = document->qpdf;
    GArray *pages = g_array_new(FALSE, FALSE, sizeof(gp_page_facts));
    g_autoptr(GHashTable) fonts = g_hash_table_new_full(NULL, NULL, NULL, gp_pdf_font_free);
    g_autoptr(GString) scratch = g_string_new(NULL);
    for (int i = 0; i < qpdf_get_num_pages(qpdf); i++) {
        qpdf_oh page = qpdf_get_page_n(qpdf, i);
        gp_page_facts facts = {
            .trim = gp_pdf_trim(qpdf, page),
            .ink = gp_bounds_empty(),
            .thinnest_line = INFINITY,
            .smallest_type = INFINITY,
            .lightest_tint = INFINITY,
            .lowest_dpi = INFINITY,
            .annotations = gp_pdf_length(qpdf, gp_pdf_get(qpdf, page, "/Annots")) > 0,
        };
        gp_machine machine = {
            .qpdf = qpdf,
            .resources = qpdf_oh_new_null(qpdf),
            .facts = &facts,
            .fonts = fonts,
            .scratch = scratch,
            .state = {.matrix = {.xx = 1, .yy = 1},
                      .clip = gp_pdf_bounds(qpdf, gp_pdf_get(qpdf, page, "/MediaBox")),
                      .line_width = 1,
                      .fill_ink = 1,
                      .stroke_ink = 1,
                      .stretch = 1},
        };
        run_content(machine, page);
        g_array_append_val(pages, facts);
        qpdf_oh_release_all(qpdf);
    }
    return pages;
}
