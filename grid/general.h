/* The solver for every shape, marks included. gp_solve() calls it for all but classic.
 *
 * A grid above 16x16 gets a budget of nodes, because a search there can take hours. The budget
 * counts guesses, not time, so a puzzle has the same status on every machine. */
#pragma once

#include "grid/count.h"
#include "grid/puzzle.h"

/* The contract of gp_solve(). With GP_STATUS_UNKNOWN, `solutions` is how many were met. */
gp_count gp_general_solve(const gp_puzzle *puzzle, uint64_t limit, uint8_t *solution);

/* Visits each solution of any shape, classic too, in a fixed order. Returns false if the budget ran
 * out before the solutions did or `visit` stopped the search. */
bool gp_general_visit(const gp_puzzle *puzzle, gp_visit *visit, void *context);
