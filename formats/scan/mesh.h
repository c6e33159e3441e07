/* Following lines outwards from one cell, crossing by crossing. Each crossing is expected where
 * those near it point, so the paper need be flat only over a cell or two. */
#pragma once

#include "formats/scan/seeds.h"
#include "grid/shape.h"

/* The seed is the cell at the middle, with room on each side for more than the largest grid. */
enum { GP_MESH_MIDDLE = GP_MAX_SIDE + 3, GP_MESH_SIDE = 2 * GP_MESH_MIDDLE + 2 };

typedef struct gp_mesh_node {
    gp_spot spot; /* only a guess, unless lines cross there; 0 far from all */
    bool is_crossing;
    bool has_right, has_down; /* a line runs to the next node */
} gp_mesh_node;

typedef struct gp_mesh {
    gp_mesh_node nodes[GP_MESH_SIDE][GP_MESH_SIDE]; /* by row and column */
} gp_mesh;

/* False, and quickly, if the seed is no cell of a grid. */
bool gp_mesh_trace(gp_mesh *mesh, const gp_greys *page, const gp_seed *seed);
