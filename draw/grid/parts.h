/* The parts of a grid's drawing, which have a file each. */
#pragma once

#include "draw/grid/metrics.h"
#include "draw/text/stamps.h"
#include "grid/rules.h"

typedef struct gp_grid_drawing {
    gp_canvas *canvas;
    const gp_grid_style *style;
    const gp_grid_view *view;
    const gp_rules *rules;
    gp_grid_metrics metrics;
} gp_grid_drawing;

/* gp_grid_draw() in two halves, so that more can be drawn between its tints and all the rest. */
gp_grid_drawing gp_grid_begin(gp_canvas *canvas, const gp_grid_style *style,
                              const gp_grid_view *view, const gp_rules *rules, gp_box square);
void gp_grid_end(const gp_grid_drawing *drawing);

/* One digit's symbol, centred on `at`, in a weight that stands out. */
void gp_grid_draw_symbol(const gp_grid_drawing *drawing, int digit, gp_point at, double size,
                         gp_colour colour);

static inline gp_box gp_drawing_cell(const gp_grid_drawing *drawing, int cell)
{
    return gp_metrics_cell(&drawing->metrics, drawing->rules->cells[cell].position);
}

/* The cell at a position that may lie outside the drawing, or -1. */
static inline int gp_cell_near(const gp_rules *rules, int row, int column)
{
    int side = rules->shape->side;
    return row < 0 || column < 0 || row >= side || column >= side ? -1
                                                                  : rules->cell_at[row][column];
}

/* Tints boxes or regions if the style asks for that, and the grid has no tints of its own. */
void gp_grid_tint_regions(const gp_grid_drawing *drawing);

/* Lines between cells and boxes, and the border. */
void gp_grid_draw_lines(const gp_grid_drawing *drawing);

typedef enum { GP_GLYPHS_UNDER_LINES, GP_GLYPHS_ON_LINES, GP_GLYPHS_IN_TYPE } gp_glyph_layer;

void gp_grid_draw_glyphs(const gp_grid_drawing *drawing, gp_glyph_layer layer);

/* Dashed outlines and sums. */
void gp_grid_draw_cages(const gp_grid_drawing *drawing);

/* The drawn figure that stands for a digit, to match type of `size`. An `outline` of 0 fills it. */
void gp_figure_draw(gp_canvas *canvas, int digit, gp_point centre, double size, double outline,
                    gp_colour colour);
