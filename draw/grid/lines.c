/* A grid's lines, found from its houses: heavy wherever two boxes, regions or bold cages meet. */
#include "draw/canvas/state.h"
#include "draw/draw.h"
#include "draw/grid/parts.h"

typedef enum { EDGE_NONE, EDGE_CELL, EDGE_BOX, EDGE_BORDER } edge;

/* A number that is the same for cells with no heavy line between them. */
static int enclosure_of(const gp_rules *rules, int cell)
{
    const gp_mark *cage = gp_rules_cage_at(rules, cell);
    if (cage && gp_mark_type_of(cage)->glyph == GP_GLYPH_BOLD_CAGE)
        return rules->cells[cell].cage;
    return gp_shape_is_latin(rules->shape) ? -1 : rules->cells[cell].houses[0];
}

/* The edge at place `along` on line number `line`. Level lines lie above their row. */
static edge edge_at(const gp_rules *rules, bool level, int line, int along)
{
    int before =
        level ? gp_cell_near(rules, line - 1, along) : gp_cell_near(rules, along, line - 1);
    int after = level ? gp_cell_near(rules, line, along) : gp_cell_near(rules, along, line);
    if (before < 0 || after < 0)
        return before == after ? EDGE_NONE : EDGE_BORDER;
    return enclosure_of(rules, before) == enclosure_of(rules, after) ? EDGE_CELL : EDGE_BOX;
}

/* Each end runs on by half the width, which closes the corners. */
static void add_run(const gp_grid_drawing *drawing, double width, gp_position first,
                    gp_position last)
{
    gp_canvas *canvas = drawing->canvas;
    width = gp_canvas_snap_width(canvas, width);
    gp_box start = gp_metrics_cell(&drawing->metrics, first);
    gp_box end = gp_metrics_cell(&drawing->metrics, last);
    gp_point from = gp_canvas_snap_point(canvas, (gp_point){start.x, start.y}, width);
    gp_point to = gp_canvas_snap_point(canvas, (gp_point){end.x, end.y}, width);
    double reach = MIN(width, drawing->metrics.border_line) / 2;
    gp_point on = first.row == last.row ? (gp_point){reach, 0} : (gp_point){0, reach};
    cairo_move_to(canvas->cairo, from.x - on.x, from.y - on.y);
    cairo_line_to(canvas->cairo, to.x + on.x, to.y + on.y);
}

/* By whether they are level, then by line and by place. Each line ends in EDGE_NONE. */
typedef uint8_t edge_table[2][GP_MAX_SIDE + 1][GP_MAX_SIDE + 1];

static void add_runs(const gp_grid_drawing *drawing, const uint8_t *edges, edge kind, double width,
                     bool level, int line)
{
    for (int along = 0; along < drawing->rules->shape->side; along++) {
        int start = along;
        while (edges[along] == kind)
            along++;
        if (along == start)
            continue;
        if (level)
            add_run(drawing, width, (gp_position){line, start}, (gp_position){line, along});
        else
            add_run(drawing, width, (gp_position){start, line}, (gp_position){along, line});
    }
}

static void draw_edges(const gp_grid_drawing *drawing, edge_table edges, edge kind, double width)
{
    for (int line = 0; line <= drawing->rules->shape->side; line++) {
        add_runs(drawing, edges[true][line], kind, width, true, line);
        add_runs(drawing, edges[false][line], kind, width, false, line);
    }
    gp_draw_path(drawing->canvas, &(gp_pen){.width = width, .colour = drawing->style->line_colour});
}

void gp_grid_draw_lines(const gp_grid_drawing *drawing)
{
    edge_table edges = {0};
    int side = drawing->rules->shape->side;
    for (int level = 0; level < 2; level++)
        for (int line = 0; line <= side; line++)
            for (int along = 0; along < side; along++)
                edges[level][line][along] = edge_at(drawing->rules, level, line, along);
    draw_edges(drawing, edges, EDGE_CELL, drawing->metrics.cell_line);
    draw_edges(drawing, edges, EDGE_BOX, drawing->metrics.box_line);
    draw_edges(drawing, edges, EDGE_BORDER, drawing->metrics.border_line);
}
