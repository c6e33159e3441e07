/* Signs that a 9x9 grid has other rules than the classic ones. Its digits cannot be trusted to show
 * that: an easy Sudoku X may have one solution without its diagonals. */
#pragma once

#include "formats/scan/survey.h"

/* NULL for a classic grid, or else a clause such as "it is a jigsaw". Release with g_free(). */
char *gp_variant_describe(const gp_greys *page, const gp_lattice *lattice,
                          const gp_grid_survey *survey);
