/* The ways to move the cells of a shape that has too few of them to need a search: turning and
 * mirroring, or the moves of lines that keep its extra houses. */
#pragma once

#include "grid/shape.h"

typedef struct gp_moves {
    int count, cells;
    uint16_t sources[]; /* `cells` for each move, as in gp_transform */
} gp_moves;

static inline const uint16_t *gp_move_source(const gp_moves *moves, int move)
{
    return moves->sources + (long)move * moves->cells;
}

/* For a 9x9 grid whose one kind keeps line moves, every permutation of bands, stacks and lines,
 * transposed or not, that keeps them. For any other shape, the turns and mirror images that keep
 * its outline, boxes and kinds; but for one plain grid only the transposition, as its lines can do
 * the rest. The first moves nothing. Built on first use from any thread, and never freed. */
const gp_moves *gp_moves_of_shape(const gp_shape *shape);
