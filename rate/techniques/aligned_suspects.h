/* A screen for aligned exclusion, which would otherwise try thousands of bases in vain. */
#pragma once

#include "rate/cell_set.h"

/* Includes every base of `size` cells, two or three, that removes a candidate. In a grid of up to
 * 9x9 it seldom has other cells. */
gp_cell_set gp_aligned_suspects(const gp_board *board, int size);
