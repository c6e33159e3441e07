#include "press/preflight/machine.h"

#include <math.h>

/* Where most faces' letters end, in ems from the baseline. */
static const double ASCENT = 0.76;
static const double DESCENT = -0.21;

enum { WIDTHS_AN_EFFORT = 32 };

static const gp_pdf_font *find_font(gp_machine *machine, const gp_operation *operation)
{
    if (!machine->qpdf) {
        g_autofree char *name = gp_operation_key(operation, 0);
        return g_hash_table_lookup(machine->named_fonts, name);
    }
    qpdf_oh object = gp_machine_resource(machine, operation, "/Font");
    int id = qpdf_oh_get_object_id(machine->qpdf, object);
    if (id == 0) /* a direct object, which nothing identifies */
        id = -(int)g_hash_table_size(machine->fonts);
    gp_pdf_font *font = g_hash_table_lookup(machine->fonts, GINT_TO_POINTER(id));
    if (!font) {
        font = gp_pdf_font_read(machine->qpdf, object);
        gp_machine_spend(machine, font->widths->len / WIDTHS_AN_EFFORT);
        g_hash_table_insert(machine->fonts, GINT_TO_POINTER(id), font);
    }
    return font;
}

static void move_line(gp_machine *machine, double x, double y)
{
    cairo_matrix_translate(&machine->line, x, y);
    machine->text = machine->line;
}

/* Advances `*at` over a string, and grows `extent` around its characters but for spaces. */
static void pass_string(gp_machine *machine, const gp_operand *string, double *at,
                        gp_bounds *extent)
{
    const gp_graphics_state *state = &machine->state;
    GString *bytes = machine->scratch;
    gp_operand_decode(string, bytes);
    size_t step = state->font->code_size;
    for (size_t i = 0; i + step <= bytes->len; i += step) {
        unsigned code = (unsigned char)bytes->str[i];
        if (step == 2)
            code = code << 8 | (unsigned char)bytes->str[i + 1];
        double width = gp_pdf_font_width(state->font, code) * state->font_size * state->stretch;
        bool space = step == 1 && code == ' ';
        if (!space) {
            gp_bounds_add(extent, NULL, *at, DESCENT * state->font_size);
            gp_bounds_add(extent, NULL, *at + width, ASCENT * state->font_size);
        }
        *at += width + (state->character_space + (space ? state->word_space : 0)) * state->stretch;
    }
}

static void mark_string(gp_machine *machine, gp_bounds extent, const cairo_matrix_t *to_page)
{
    const gp_graphics_state *state = &machine->state;
    gp_page_facts *facts = machine->facts;
    if (gp_bounds_is_empty(extent))
        return;
    double size = fabs(state->font_size) * hypot(to_page->xy, to_page->yy);
    facts->smallest_type = MIN(facts->smallest_type, size);
    if (!state->font->embedded)
        g_strlcpy(facts->unembedded_font, state->font->name, sizeof facts->unembedded_font);
    extent = gp_bounds_intersect(gp_bounds_transform(extent, to_page), state->clip);
    if (gp_bounds_is_empty(extent))
        return;
    gp_machine_mark(machine, extent, state->fill_ink);
    gp_bounds_add(&facts->text, NULL, extent.left, extent.bottom);
    gp_bounds_add(&facts->text, NULL, extent.right, extent.top);
    if (machine->strings && gp_machine_spend(machine, 1))
        g_array_append_val(machine->strings, extent);
}

static void show(gp_machine *machine, const gp_operation *operation)
{
    const gp_graphics_state *state = &machine->state;
    if (!state->font)
        return;
    cairo_matrix_t to_page;
    cairo_matrix_multiply(&to_page, &machine->text, &state->matrix);
    double at = 0;
    for (int i = 0; i < operation->count; i++) {
        const gp_operand *operand = &operation->operands[i];
        gp_bounds extent = gp_bounds_empty();
        if (operand->kind == GP_OPERAND_STRING)
            pass_string(machine, operand, &at, &extent);
        else if (gp_operation_is(operation, "TJ"))
            at -= operand->number / 1000 * state->font_size * state->stretch;
        mark_string(machine, extent, &to_page);
    }
    cairo_matrix_translate(&machine->text, at, 0);
}

void gp_machine_run_text(gp_machine *machine, const gp_operation *operation)
{
    gp_graphics_state *state = &machine->state;
    double first = gp_operation_number(operation, 0);
    double second = gp_operation_number(operation, 1);
    if (gp_operation_is(operation, "BT")) {
        cairo_matrix_init_identity(&machine->line);
        move_line(machine, 0, 0);
    } else if (operation->name[0] == '\'' || operation->name[0] == '"') {
        move_line(machine, 0, -state->leading);
        show(machine, operation);
    }
    switch (operation->name[0] == 'T' ? operation->name[1] : 0) {
    case 'j':
    case 'J':
        show(machine, operation);
        break;
    case 'f':
        state->font = find_font(machine, operation);
        state->font_size = second;
        break;
    case 'm':
        machine->text = machine->line = gp_machine_matrix(operation);
        break;
    case 'D':
        state->leading = -second;
        move_line(machine, first, second);
        break;
    case 'd':
        move_line(machine, first, second);
        break;
    case '*':
        move_line(machine, 0, -state->leading);
        break;
    case 'L':
        state->leading = first;
        break;
    case 'c':
        state->character_space = first;
        break;
    case 'w':
        state->word_space = first;
        break;
    case 'z':
        state->stretch = first / 100;
        break;
    default:
        break;
    }
}
