/* The marks of every kind but dashed cages, by their glyphs. All of them read in black alone. */
#include "draw/draw.h"
#include "draw/grid/parts.h"

#include <math.h>

#define SHAPE_TINT 0.2 /* behind digits */
#define ARROW_TINT 0.5

static gp_point centre_of(const gp_grid_drawing *drawing, const gp_mark *mark, int index)
{
    return gp_box_centre(gp_drawing_cell(drawing, mark->cells[index]));
}

/* `share` of the way from one point to another. */
static gp_point between(gp_point from, gp_point to, double share)
{
    return (gp_point){from.x + share * (to.x - from.x), from.y + share * (to.y - from.y)};
}

static gp_point middle_of(const gp_grid_drawing *drawing, const gp_mark *mark)
{
    return between(centre_of(drawing, mark, 0), centre_of(drawing, mark, mark->size - 1), 0.5);
}

/* A box about the mark's middle, with its sides as shares of a cell's. On an edge, `along` runs
 * with the edge. */
static gp_box box_on(const gp_grid_drawing *drawing, const gp_mark *mark, double along,
                     double across)
{
    bool is_upright = abs(mark->cells[0] - mark->cells[mark->size - 1]) == 1;
    double width = drawing->metrics.cell * (is_upright ? across : along);
    double height = drawing->metrics.cell * (is_upright ? along : across);
    gp_point middle = middle_of(drawing, mark);
    return (gp_box){middle.x - width / 2, middle.y - height / 2, width, height};
}

static gp_box first_cell_inset(const gp_grid_drawing *drawing, const gp_mark *mark, double share)
{
    return gp_box_inset(gp_drawing_cell(drawing, mark->cells[0]), share * drawing->metrics.cell);
}

static gp_pen fine_pen(const gp_grid_drawing *drawing, double share, gp_colour colour)
{
    double width = fmax(drawing->metrics.cell_line, share * drawing->metrics.cell);
    return (gp_pen){.width = width, .colour = colour, .round = true};
}

/* Adds to the path two strokes that meet at `tip` and open toward `from`. */
static void add_chevron(cairo_t *cairo, gp_point tip, gp_point from, double depth, double spread)
{
    double length = hypot(from.x - tip.x, from.y - tip.y);
    gp_point back = {(from.x - tip.x) / length, (from.y - tip.y) / length};
    cairo_move_to(cairo, tip.x + depth * back.x - spread * back.y,
                  tip.y + depth * back.y + spread * back.x);
    cairo_line_to(cairo, tip.x, tip.y);
    cairo_line_to(cairo, tip.x + depth * back.x + spread * back.y,
                  tip.y + depth * back.y - spread * back.x);
}

/* From `start` through the middles of the mark's other cells. */
static void add_path(const gp_grid_drawing *drawing, const gp_mark *mark, gp_point start)
{
    cairo_t *cairo = gp_canvas_cairo(drawing->canvas);
    cairo_move_to(cairo, start.x, start.y);
    for (int i = 1; i < mark->size; i++)
        cairo_line_to(cairo, centre_of(drawing, mark, i).x, centre_of(drawing, mark, i).y);
}

static void draw_shape(const gp_grid_drawing *drawing, const gp_mark *mark)
{
    bool is_round = gp_mark_type_of(mark)->glyph == GP_GLYPH_DISC;
    gp_box box = first_cell_inset(drawing, mark, is_round ? 0.1 : 0.12);
    gp_draw_fill(drawing->canvas, box, is_round ? box.width : 0, gp_tint(SHAPE_TINT));
}

static void draw_glass(const gp_grid_drawing *drawing, const gp_mark *mark, double more,
                       gp_colour colour)
{
    gp_box bulb = first_cell_inset(drawing, mark, 0.11 - more);
    gp_draw_fill(drawing->canvas, bulb, bulb.width, colour);
    add_path(drawing, mark, centre_of(drawing, mark, 0));
    gp_pen pen = fine_pen(drawing, 0.3 + 2 * more, colour);
    gp_draw_path(drawing->canvas, &pen);
}

/* On shaded houses it needs an outline to stand out. */
static void draw_thermometer(const gp_grid_drawing *drawing, const gp_mark *mark)
{
    if (gp_shape_is_shaded(drawing->rules->shape))
        draw_glass(drawing, mark, 0.03, gp_tint(ARROW_TINT));
    draw_glass(drawing, mark, 0, gp_tint(SHAPE_TINT));
}

static void draw_arrow(const gp_grid_drawing *drawing, const gp_mark *mark)
{
    gp_pen pen = fine_pen(drawing, 0.04, gp_tint(ARROW_TINT));
    gp_box circle = first_cell_inset(drawing, mark, 0.09);
    gp_draw_frame(drawing->canvas, &pen, circle, circle.width);
    gp_point first = centre_of(drawing, mark, 0), second = centre_of(drawing, mark, 1);
    double step = hypot(second.x - first.x, second.y - first.y), cell = drawing->metrics.cell;
    add_path(drawing, mark, between(first, second, circle.width / 2 / step));
    /* The head lies past the middle of its cell, clear of most of a digit there. */
    gp_point before = centre_of(drawing, mark, mark->size - 2),
             last = centre_of(drawing, mark, mark->size - 1);
    gp_point tip = between(before, last, 1.3);
    cairo_line_to(gp_canvas_cairo(drawing->canvas), tip.x, tip.y);
    add_chevron(gp_canvas_cairo(drawing->canvas), tip, before, 0.17 * cell, 0.14 * cell);
    gp_draw_path(drawing->canvas, &pen);
}

/* A dot or a bar. */
static void draw_bead(const gp_grid_drawing *drawing, const gp_mark *mark)
{
    gp_mark_glyph glyph = gp_mark_type_of(mark)->glyph;
    gp_box box = glyph == GP_GLYPH_BAR ? box_on(drawing, mark, 0.52, 0.19)
                                       : box_on(drawing, mark, 0.26, 0.26);
    gp_pen pen = fine_pen(drawing, 0.025, drawing->style->line_colour);
    double radius = fmin(box.width, box.height) / 2;
    gp_draw_fill(drawing->canvas, box, radius, glyph == GP_GLYPH_BLACK_DOT ? pen.colour : GP_WHITE);
    gp_draw_frame(drawing->canvas, &pen, box, radius);
}

static void draw_sign(const gp_grid_drawing *drawing, const gp_mark *mark)
{
    double cell = drawing->metrics.cell;
    gp_point lesser = centre_of(drawing, mark, 0), greater = centre_of(drawing, mark, 1);
    gp_pen pen = fine_pen(drawing, 0.04, drawing->style->line_colour);
    gp_draw_fill(drawing->canvas, box_on(drawing, mark, 0.4, 0.16), 0, GP_WHITE);
    add_chevron(gp_canvas_cairo(drawing->canvas), between(lesser, greater, 0.415), greater,
                0.17 * cell, 0.125 * cell);
    gp_draw_path(drawing->canvas, &pen);
}

static void write_label(const gp_grid_drawing *drawing, gp_stamping stamping, double size,
                        gp_align align)
{
    gp_text_style type = {.size = size,
                          .face = GP_FACE_DIGITS,
                          .weight = GP_WEIGHT_SEMIBOLD,
                          .align = align,
                          .colour = drawing->style->given_colour};
    gp_stamps_draw(drawing->canvas, &type, &stamping, 1);
}

static void draw_letter(const gp_grid_drawing *drawing, const gp_mark *mark)
{
    double size = fmax(drawing->metrics.sum_size, 0.34 * drawing->metrics.cell);
    gp_box patch = box_on(drawing, mark, 0.36, 0.36);
    gp_draw_fill(drawing->canvas, patch, patch.width, GP_WHITE);
    gp_stamping letter = {.at = middle_of(drawing, mark)};
    g_strlcpy(letter.label.text, gp_mark_type_of(mark)->label, sizeof letter.label.text);
    write_label(drawing, letter, size, GP_ALIGN_CENTRE);
}

/* Its walls are among the grid's lines. One cell's value needs no operation. */
static void draw_cage_value(const gp_grid_drawing *drawing, const gp_mark *mark)
{
    const gp_grid_metrics *metrics = &drawing->metrics;
    gp_box cell = gp_drawing_cell(drawing, mark->cells[0]);
    double inset = metrics->box_line / 2 + 0.06 * metrics->cell;
    gp_stamping value = {.at = {cell.x + inset, cell.y + inset + 0.37 * metrics->sum_size}};
    g_snprintf(value.label.text, sizeof value.label.text, "%d%s", mark->value,
               mark->size > 1 ? gp_mark_type_of(mark)->label : "");
    write_label(drawing, value, metrics->sum_size, GP_ALIGN_LEFT);
}

static void draw_outside_number(const gp_grid_drawing *drawing, const gp_mark *mark)
{
    const gp_grid_metrics *metrics = &drawing->metrics;
    gp_point at = between(centre_of(drawing, mark, 0), centre_of(drawing, mark, 1),
                          -0.5 - 0.52 * GP_OUTSIDE_MARGIN);
    write_label(drawing, (gp_stamping){gp_number_text(mark->value, 0), at},
                fmax(metrics->sum_size, 0.42 * metrics->cell), GP_ALIGN_CENTRE);
}

static const struct {
    void (*draw)(const gp_grid_drawing *drawing, const gp_mark *mark);
    gp_glyph_layer layer;
} GLYPHS[] = {
    [GP_GLYPH_BOLD_CAGE] = {draw_cage_value, GP_GLYPHS_IN_TYPE},
    [GP_GLYPH_DISC] = {draw_shape, GP_GLYPHS_UNDER_LINES},
    [GP_GLYPH_SQUARE] = {draw_shape, GP_GLYPHS_UNDER_LINES},
    [GP_GLYPH_WHITE_DOT] = {draw_bead, GP_GLYPHS_ON_LINES},
    [GP_GLYPH_BLACK_DOT] = {draw_bead, GP_GLYPHS_ON_LINES},
    [GP_GLYPH_BAR] = {draw_bead, GP_GLYPHS_ON_LINES},
    [GP_GLYPH_LETTER] = {draw_letter, GP_GLYPHS_IN_TYPE},
    [GP_GLYPH_SIGN] = {draw_sign, GP_GLYPHS_ON_LINES},
    [GP_GLYPH_THERMOMETER] = {draw_thermometer, GP_GLYPHS_UNDER_LINES},
    [GP_GLYPH_ARROW] = {draw_arrow, GP_GLYPHS_UNDER_LINES},
    [GP_GLYPH_OUTSIDE_NUMBER] = {draw_outside_number, GP_GLYPHS_IN_TYPE},
};

void gp_grid_draw_glyphs(const gp_grid_drawing *drawing, gp_glyph_layer layer)
{
    const gp_rules *rules = drawing->rules;
    for (const gp_mark *mark = rules->marks; mark < rules->marks + rules->mark_count; mark++) {
        gp_mark_glyph glyph = gp_mark_type_of(mark)->glyph;
        if (GLYPHS[glyph].draw && GLYPHS[glyph].layer == layer)
            GLYPHS[glyph].draw(drawing, mark);
    }
}
