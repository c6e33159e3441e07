#include "press/preflight/inspect.h"

#include "base/memory.h"
#include "press/preflight/machine.h"

#include <math.h>
#include <string.h>

enum { PROCESS_INKS = 4, MOST_SAVED = 1024, FORM_EFFORT = 10, BYTES_AN_EFFORT = 512 };

/* A filled rectangle this many times longer than it is thick is a line. */
static const double LINE_SHAPE = 8;

static void run_content(gp_machine machine, qpdf_oh holder);

static double scale_of(const cairo_matrix_t *matrix)
{
    return sqrt(fabs(matrix->xx * matrix->yy - matrix->xy * matrix->yx));
}

static void save(gp_machine *machine, const gp_operation *operation)
{
    GArray *saved = machine->saved;
    if (operation->name[0] == 'q') {
        g_array_append_val(saved, machine->state);
        if (saved->len > MOST_SAVED)
            machine->facts->fault = "drawings nested without end";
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

/* A tile's marks lie wherever the pattern is painted, so its own bounds say nothing. */
static void follow_pattern(gp_machine *machine, const gp_operation *operation)
{
    qpdf_oh pattern = gp_machine_resource(machine, operation, "/Pattern");
    gp_machine tile = *machine;
    tile.state.clip = gp_bounds_empty();
    if (qpdf_oh_is_stream(machine->qpdf, pattern))
        run_content(tile, pattern);
}

static void set_colour(gp_machine *machine, const gp_operation *operation)
{
    int count = operation->count;
    if (count == 1 && operation->operands[0].kind == GP_OPERAND_NAME)
        follow_pattern(machine, operation);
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
    machine->facts->transparency |= gp_pdf_is_transparent(qpdf, parameters);
    machine->state.line_width =
        gp_pdf_number(qpdf, gp_pdf_get(qpdf, parameters, "/LW"), machine->state.line_width);
}

/* A curve lies within its control points. */
static void add_points(gp_machine *machine, const gp_operation *operation)
{
    cairo_matrix_t matrix = machine->state.matrix;
    for (int i = 0; i + 1 < operation->count; i += 2)
        gp_bounds_add(&machine->path, &matrix, gp_operation_number(operation, i),
                      gp_operation_number(operation, i + 1));
}

static void add_rectangle(gp_machine *machine, const gp_operation *operation)
{
    cairo_matrix_t matrix = machine->state.matrix;
    double width = gp_operation_number(operation, 2);
    double height = gp_operation_number(operation, 3);
    for (int corner = 0; corner < 4; corner++)
        gp_bounds_add(&machine->path, &matrix,
                      gp_operation_number(operation, 0) + (corner & 1 ? width : 0),
                      gp_operation_number(operation, 1) + (corner & 2 ? height : 0));
    double thickness = MIN(fabs(width), fabs(height));
    if (thickness > 0 && MAX(fabs(width), fabs(height)) >= LINE_SHAPE * thickness)
        machine->thinnest_bar = MIN(machine->thinnest_bar, thickness * scale_of(&matrix));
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

static void paint_object(gp_machine *machine, const gp_operation *operation)
{
    qpdf_data qpdf = machine->qpdf;
    qpdf_oh object = gp_machine_resource(machine, operation, "/XObject");
    if (gp_pdf_is(qpdf, object, "/Subtype", "/Image")) {
        gp_machine_spend(machine, 1);
        gp_machine_paint_image(machine, object);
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
    {"BI", gp_machine_paint_inline_image},
};

static void run_operation(const gp_operation *operation, void *context)
{
    gp_machine *machine = context;
    if (machine->facts->fault)
        return;
    for (int i = 0; i < GP_LENGTH(operators) && operation->name[0] != 'T'; i++) {
        if (gp_operation_is(operation, operators[i].name)) {
            operators[i].run(machine, operation);
            return;
        }
    }
    gp_machine_run_text(machine, operation);
}

static void run_bytes(gp_machine machine, const char *content, size_t size)
{
    if (!gp_machine_spend(&machine, FORM_EFFORT + size / BYTES_AN_EFFORT))
        return;
    g_autoptr(GArray) saved = g_array_new(FALSE, FALSE, sizeof(gp_graphics_state));
    machine.saved = saved;
    machine.path = gp_bounds_empty();
    machine.thinnest_bar = INFINITY;
    gp_content_walk(content, size, run_operation, &machine);
}

static void run_content(gp_machine machine, qpdf_oh holder)
{
    qpdf_data qpdf = machine.qpdf;
    if (machine.depth++ > GP_PDF_MAX_NESTING) {
        machine.facts->fault = "a drawing that contains itself, or drawings nested without end";
        return;
    }
    g_autoptr(GBytes) content = gp_pdf_data(qpdf, holder);
    qpdf_oh resources = gp_pdf_get(qpdf, holder, "/Resources");
    if (!qpdf_oh_is_null(qpdf, resources))
        machine.resources = resources;
    machine.facts->transparency |= !qpdf_oh_is_null(qpdf, gp_pdf_get(qpdf, holder, "/Group"));
    size_t size = 0;
    const char *bytes = content ? g_bytes_get_data(content, &size) : NULL;
    run_bytes(machine, bytes, size);
}

static gp_page_facts blank_page(void)
{
    return (gp_page_facts){
        .ink = gp_bounds_empty(),
        .text = gp_bounds_empty(),
        .thinnest_line = INFINITY,
        .smallest_type = INFINITY,
        .lightest_tint = INFINITY,
        .lowest_dpi = INFINITY,
    };
}

static gp_graphics_state first_state(gp_bounds sheet)
{
    return (gp_graphics_state){.matrix = {.xx = 1, .yy = 1},
                               .clip = sheet,
                               .line_width = 1,
                               .fill_ink = 1,
                               .stroke_ink = 1,
                               .stretch = 1};
}

gp_page_facts gp_inspect_content(const char *content, size_t size, GHashTable *fonts,
                                 gp_bounds sheet)
{
    gp_page_facts facts = blank_page();
    g_autoptr(GString) scratch = g_string_new(NULL);
    gp_machine machine = {.named_fonts = fonts,
                          .facts = &facts,
                          .effort = &(long){0},
                          .scratch = scratch,
                          .state = first_state(sheet)};
    run_bytes(machine, content, size);
    return facts;
}

GArray *gp_inspect_strings(gp_document *document, GArray *strings)
{
    qpdf_data qpdf = document->qpdf;
    GArray *pages = g_array_new(FALSE, FALSE, sizeof(gp_page_facts));
    g_autoptr(GHashTable) fonts = g_hash_table_new_full(NULL, NULL, NULL, gp_pdf_font_free);
    g_autoptr(GHashTable) images = g_hash_table_new_full(NULL, NULL, NULL, g_free);
    g_autoptr(GString) scratch = g_string_new(NULL);
    for (int i = 0; i < qpdf_get_num_pages(qpdf); i++) {
        qpdf_oh page = qpdf_get_page_n(qpdf, i);
        gp_page_facts facts = blank_page();
        facts.trim = gp_pdf_trim(qpdf, page);
        facts.annotations = gp_pdf_length(qpdf, gp_pdf_get(qpdf, page, "/Annots")) > 0;
        facts.bookmarks =
            i == 0 && !qpdf_oh_is_null(qpdf, gp_pdf_get(qpdf, qpdf_get_root(qpdf), "/Outlines"));
        gp_machine machine = {
            .qpdf = qpdf,
            .resources = qpdf_oh_new_null(qpdf),
            .facts = &facts,
            .fonts = fonts,
            .images = images,
            .strings = strings,
            .effort = &(long){0},
            .scratch = scratch,
            .state = first_state(gp_pdf_bounds(qpdf, gp_pdf_get(qpdf, page, "/MediaBox"))),
        };
        run_content(machine, page);
        g_array_append_val(pages, facts);
        qpdf_oh_release_all(qpdf);
        if (facts.fault)
            break;
    }
    return pages;
}

GArray *gp_inspect(gp_document *document)
{
    return gp_inspect_strings(document, NULL);
}
