/* Telling a grid among a document's values by its shape: all its cells in a list, a list for each
 * row or box, an object for each cell, or only the givens with their places. */
#pragma once

#include "formats/read/cells.h"
#include "formats/read/document/tree.h"

typedef enum { GP_NOT_A_GRID, GP_A_GRID, GP_A_BROKEN_GRID } gp_grid_verdict;

/* An array or an object. One that `is_named` as a grid is taken for one on less evidence. A broken
 * one comes with an error. */
gp_grid_verdict gp_value_grid(json_t *value, bool is_named, gp_cells *cells, gp_error *error);

/* Stores the numbers of a list, or of a list of lists. False unless there are just `count`. */
bool gp_value_numbers(json_t *value, int count, int *numbers);
