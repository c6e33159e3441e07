/* Where a diagram's few candidates stand in their cell. They close ranks, so that each has room for
 * a ring of its own. */
#pragma once

#include "draw/grid/metrics.h"

typedef struct gp_packed_mark {
    gp_box box;  /* of its ring or square; those of a cell never overlap, and stay inside it */
    double size; /* of its type */
} gp_packed_mark;

/* Of `digit`, which is one of those `shown` in the cell at `position`. */
gp_packed_mark gp_packing_place(const gp_grid_style *style, const gp_shape *shape,
                                const gp_grid_metrics *metrics, gp_position position,
                                gp_digits shown, int digit);

/* The least side of a cell in which so many candidates have the style's `least_type`. */
double gp_packing_least_cell(const gp_grid_style *style, const gp_shape *shape, int count);
