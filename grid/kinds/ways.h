/* A propagator that tries every way to fill a few cells, in which a digit may repeat unless the
 * cells share a row, column or box. */
#pragma once

#include "grid/kind.h"

/* What is still to be made once a cell has `digit` and `left` cells remain; negative if that leads
 * nowhere. */
typedef int gp_take_digit(int rest, int digit, int left);

/* The contract of a kind's `narrow`. Where there are too many ways to try, it removes nothing. */
gp_digits gp_ways_narrow(const gp_mark *mark, gp_one_grid grid, int goal, gp_take_digit *take,
                         gp_digits *candidates);
