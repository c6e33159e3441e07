/* Which cells share an edge. A smaller grid lies in the top left of a 9x9 one here, so that a cell
 * is 9 * row + column whatever the side. */
#pragma once

#include "base/rng.h"
#include "grid/area.h"

enum { GP_STRIDE = 9 };

/* A half turn takes each cell c to this less c. */
static inline int gp_last_cell(int side)
{
    return (side - 1) * (GP_STRIDE + 1);
}

/* The number that the rest of the program has for a cell. */
static inline int gp_unstrided(int cell, int side)
{
    return cell / GP_STRIDE * side + cell % GP_STRIDE;
}

gp_area gp_area_whole_grid(int side);

/* The cells of the 9x9 grid that share an edge with any of `area`. */
gp_area gp_area_touching(gp_area area);

bool gp_area_is_connected(gp_area area);

/* Its length, in cell edges. */
int gp_area_outline(gp_area area);

/* Where a half turn of the grid takes the cells, which must all lie in it. */
gp_area gp_area_turned(gp_area area, int side);

/* Any cell of an area that is not empty. */
int gp_area_pick(gp_area area, gp_rng *rng);

/* The cells of an area, not empty, that touch the fewest others of it. */
gp_area gp_area_most_hemmed_in(gp_area area);

/* How many rows or how many columns the area is in, whichever is more. */
int gp_area_reach(gp_area area);
