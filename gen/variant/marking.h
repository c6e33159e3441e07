/* Drawing marks that a full grid bears out. Cages and regions have files of their own. */
#pragma once

#include "base/rng.h"
#include "grid/marks.h"

/* Gives a mark the type and value, or the direction, that the solution bears out. */
void gp_marking_measure(gp_mark *mark, const gp_shape *shape, const uint8_t *solution,
                        uint64_t luck);

/* Adds the marks of every other kind to a puzzle whose digits are its solution: one on each cell,
 * edge or line of the grid that can have one, and paths spread over the boxes. */
void gp_marking_add(gp_puzzle *full, gp_rng *rng);
