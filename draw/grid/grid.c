#include "draw/grid.h"

#include "base/bits.h"
#include "draw/canvas/state.h"
#include "draw/draw.h"
#include "draw/grid/parts.h"
#include "draw/picture.h"
#include "grid/mark_reading.h"

static bool has_mark(const gp_grid_drawing *drawing, int cell, gp_cell_mark mark)
{
    return drawing->view->marks && drawing->view->marks[cell] & mark;
}

static bool is_in_shaded_house(const gp_rules *rules, int index)
{
    const gp_cell *cell = &rules->cells[index];
    for (int i = 0; i < cell->house_count; i++)
        if (rules->houses[cell->houses[i]].is_shaded)
            return true;
    return false;
}

static void draw_tints(const gp_grid_drawing *drawing)
{
    const gp_grid_style *style = drawing->style;
    bool has_extra_houses = gp_shape_is_shaded(drawing->rules->shape);
    for (int cell = 0; cell < drawing->rules->cell_count; cell++) {
        gp_box box = gp_drawing_cell(drawing, cell);
        if (is_in_shaded_house(drawing->rules, cell))
            gp_draw_fill(drawing->canvas, box, 0,
                         gp_colour_tint(style->tint_colour, style->house_tint));
        if (!has_mark(drawing, cell, GP_MARK_SHADE))
            continue;
        /* Two tints are hard to tell apart in print, so beside tinted houses a mark is a disc. */
        if (has_extra_houses)
            gp_draw_fill(
                drawing->canvas, gp_box_inset(box, 0.1 * box.width), box.width,
                gp_colour_tint(style->tint_colour, style->mark_tint + style->house_tint / 2));
        else
            gp_draw_fill(drawing->canvas, box, 0,
                         gp_colour_tint(style->tint_colour, style->mark_tint));
    }
}

static void draw_circles(const gp_grid_drawing *drawing)
{
    const gp_grid_metrics *metrics = &drawing->metrics;
    gp_pen pen = {.width = 1.3 * metrics->cell_line, .colour = drawing->style->line_colour};
    double inset = metrics->box_line / 2 + 0.03 * metrics->cell;
    for (int cell = 0; cell < drawing->rules->cell_count; cell++) {
        gp_box box = gp_drawing_cell(drawing, cell);
        if (!has_mark(drawing, cell, GP_MARK_CIRCLE))
            continue;
        /* A cell with cages has its sum and dashes to keep clear of. */
        if (metrics->digit_drop > 0) {
            box = gp_box_inset(box, 0.12 * box.width);
            box.y += metrics->digit_drop;
        }
        gp_draw_frame(drawing->canvas, &pen, gp_box_inset(box, inset), box.width);
    }
}

/* At the top right, since the top left may hold a sum. */
static void draw_letters(const gp_grid_drawing *drawing)
{
    const gp_grid_metrics *metrics = &drawing->metrics;
    gp_text_style type = {.size = MAX(drawing->style->least_type, 0.25 * metrics->cell),
                          .weight = GP_WEIGHT_BOLD,
                          .align = GP_ALIGN_CENTRE,
                          .colour = drawing->style->given_colour};
    if (metrics->cell < (drawing->view->answers ? 3.4 : 1.6) * type.size)
        return;
    gp_stamping letter = {.label = {"A"}};
    double side = 0.95 * type.size, inset = metrics->box_line / 2;
    for (int cell = 0; cell < drawing->rules->cell_count; cell++) {
        if (!has_mark(drawing, cell, GP_MARK_LETTER))
            continue;
        gp_box box = gp_drawing_cell(drawing, cell);
        gp_box patch = {box.x + box.width - inset - side, box.y + inset, side, side};
        gp_draw_fill(drawing->canvas, patch, 0, GP_WHITE);
        letter.at = gp_box_centre(patch);
        gp_stamps_draw(drawing->canvas, &type, &letter, 1);
        letter.label.text[0]++;
    }
}

/* Symbols of one style, gathered so that they can be drawn together. */
typedef struct symbols {
    gp_text_style type;
    bool outlined; /* for figures and pictures */
    GArray *stampings;
} symbols;

static symbols start_symbols(double size, int weight, gp_colour colour, bool outlined)
{
    return (symbols){
        .type = {.size = size,
                 .weight = weight,
                 .face = GP_FACE_DIGITS,
                 .align = GP_ALIGN_CENTRE,
                 .colour = colour},
        .outlined = outlined,
        .stampings = g_array_sized_new(false, false, sizeof(gp_stamping), GP_CLASSIC_CELLS),
    };
}

static void add_symbol(const gp_grid_drawing *drawing, symbols *set, int digit, gp_point at)
{
    const gp_symbols *table = drawing->view->symbols;
    if (table && table->pictures) {
        /* A picture has no lighter weight, so an answer is smaller instead. */
        double side = (set->outlined ? 0.9 : 1.25) * set->type.size;
        side = MIN(side, 0.82 * drawing->metrics.cell);
        gp_picture_draw(drawing->canvas, table->pictures[digit - 1],
                        (gp_box){at.x - side / 2, at.y - side / 2, side, side}, GP_FIT_INSIDE);
        return;
    }
    if (table && table->figures) {
        double outline = MAX(drawing->style->least_line, 0.06 * set->type.size);
        gp_figure_draw(drawing->canvas, digit, at, set->type.size, set->outlined ? outline : 0,
                       set->type.colour);
        return;
    }
    gp_stamping stamping = {gp_symbol_text(table, digit), at};
    g_array_append_val(set->stampings, stamping);
}

static void finish_symbols(const gp_grid_drawing *drawing, symbols *set)
{
    gp_stamps_draw(drawing->canvas, &set->type, (const gp_stamping *)set->stampings->data,
                   (int)set->stampings->len);
    g_array_unref(set->stampings);
}

void gp_grid_draw_symbol(const gp_grid_drawing *drawing, int digit, gp_point at, double size,
                         gp_colour colour)
{
    symbols one = start_symbols(size, GP_WEIGHT_SEMIBOLD, colour, false);
    add_symbol(drawing, &one, digit, at);
    finish_symbols(drawing, &one);
}

static void draw_symbols(const gp_grid_drawing *drawing)
{
    const gp_grid_style *style = drawing->style;
    const gp_grid_view *view = drawing->view;
    const gp_grid_metrics *metrics = &drawing->metrics;
    symbols givens =
        start_symbols(metrics->digit_size, style->given_weight, style->given_colour, false);
    symbols answers =
        start_symbols(metrics->digit_size, style->answer_weight, style->answer_colour, true);
    symbols pencil =
        start_symbols(metrics->pencil_size, GP_WEIGHT_REGULAR, style->answer_colour, true);
    for (int cell = 0; cell < drawing->rules->cell_count; cell++) {
        gp_position position = drawing->rules->cells[cell].position;
        gp_point centre = gp_box_centre(gp_drawing_cell(drawing, cell));
        centre.y += metrics->digit_drop;
        if (view->puzzle->digits[cell]) {
            add_symbol(drawing, &givens, view->puzzle->digits[cell], centre);
        } else if (view->answers && view->answers[cell]) {
            add_symbol(drawing, &answers, view->answers[cell], centre);
        } else if (view->candidates) {
            GP_FOR_BITS (bit, view->candidates[cell])
                add_symbol(drawing, &pencil, bit + 1,
                           gp_metrics_candidate(metrics, position, bit + 1));
        }
    }
    finish_symbols(drawing, &givens);
    finish_symbols(drawing, &answers);
    finish_symbols(drawing, &pencil);
}

/* In an image the border has to lie on whole pixels, and still inside the square. */
static void snap_metrics(const gp_canvas *canvas, gp_grid_metrics *metrics, gp_box square,
                         int cells)
{
    square = gp_canvas_snap_box(canvas, square);
    metrics->border_line = gp_canvas_snap_width(canvas, metrics->border_line);
    metrics->cell =
        (MIN(square.width, square.height) - metrics->border_line) / (cells + metrics->margin);
    double inset = metrics->border_line / 2 + metrics->margin * metrics->cell;
    metrics->origin = (gp_point){square.x + inset, square.y + inset};
}

gp_grid_drawing gp_grid_begin(gp_canvas *canvas, const gp_grid_style *style,
                              const gp_grid_view *view, const gp_rules *rules, gp_box square)
{
    gp_grid_drawing drawing = {
        .canvas = canvas,
        .style = style,
        .view = view,
        .rules = rules,
        .metrics = gp_grid_measure(style, rules->shape, (gp_point){square.x, square.y},
                                   square.width, view->omit_cages),
    };
    snap_metrics(canvas, &drawing.metrics, square, rules->shape->side);
    draw_tints(&drawing);
    return drawing;
}

void gp_grid_end(const gp_grid_drawing *drawing)
{
    gp_grid_draw_glyphs(drawing, GP_GLYPHS_UNDER_LINES);
    gp_grid_draw_lines(drawing);
    if (!drawing->view->omit_cages) {
        gp_grid_draw_cages(drawing);
        gp_grid_draw_glyphs(drawing, GP_GLYPHS_IN_TYPE);
    }
    gp_grid_draw_glyphs(drawing, GP_GLYPHS_ON_LINES);
    draw_circles(drawing);
    draw_letters(drawing);
    draw_symbols(drawing);
}

void gp_grid_draw(gp_canvas *canvas, const gp_grid_style *style, const gp_grid_view *view,
                  gp_point corner, double side)
{
    const gp_rules *rules = gp_rules_acquire(view->puzzle);
    gp_grid_drawing drawing =
        gp_grid_begin(canvas, style, view, rules, (gp_box){corner.x, corner.y, side, side});
    gp_grid_tint_regions(&drawing);
    gp_grid_end(&drawing);
    gp_rules_release(rules);
}

void gp_grid_pencil_marks(const gp_puzzle *puzzle, gp_digits candidates[GP_MAX_CELLS])
{
    const gp_rules *rules = gp_rules_acquire(puzzle);
    for (int index = 0; index < rules->cell_count; index++) {
        const gp_cell *cell = &rules->cells[index];
        candidates[index] = puzzle->digits[index] ? 0 : rules->all_digits;
        for (int i = 0; i < cell->peer_count; i++)
            if (puzzle->digits[cell->peers[i]])
                candidates[index] &= ~gp_digit_bit(puzzle->digits[cell->peers[i]]);
    }
    gp_digits before[GP_CLASSIC_CELLS];
    memcpy(before, candidates, MIN(rules->cell_count, GP_CLASSIC_CELLS) * sizeof *before);
    for (int i = 0; i < rules->mark_count; i++) {
        gp_mark_reading reading;
        if (gp_mark_read(&rules->marks[i], rules->grid, puzzle->digits, before, GP_FROM_CANDIDATES,
                         &reading))
            for (int n = 0; n < reading.count; n++)
                candidates[reading.cells[n]] &= reading.kept[n];
    }
    gp_rules_release(rules);
}
