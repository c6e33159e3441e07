/* Where everything in a grid goes and how big it is, worked out without drawing. */
#pragma once

#include "draw/grid.h"

#define GP_OUTSIDE_MARGIN 0.7 /* in cells: above and to the left, for numbers outside the grid */

typedef struct gp_grid_metrics {
    gp_point origin; /* the middle of the border at the top left */
    double cell;     /* a cell's side */
    double margin;   /* in cells */
    double cell_line, box_line, border_line, cage_line;
    double digit_size, sum_size, pencil_size;
    double digit_drop; /* below the cell's middle, to clear a sum */
    /* Pencil marks stand in a table of their own, which fills this part of a cell. */
    gp_box pencil_area;
    int pencil_columns, pencil_rows;
} gp_grid_metrics;

gp_grid_metrics gp_grid_measure(const gp_grid_style *style, const gp_shape *shape, gp_point corner,
                                double side, bool omit_cages);

gp_box gp_metrics_cell(const gp_grid_metrics *metrics, gp_position position);

/* The middle of a pencil mark. */
gp_point gp_metrics_candidate(const gp_grid_metrics *metrics, gp_position position, int digit);
