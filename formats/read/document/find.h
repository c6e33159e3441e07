/* Finding the puzzles in a document, however deep and under whatever keys. */
#pragma once

#include "formats/read/document/tree.h"

#define GP_NO_PUZZLE_IN_VALUE \
    "there is no puzzle in this value: one is a string of 81 cells, or an array of cells or rows"

/* Queues them, and returns how many findings that made. `name` is what the document calls the
 * value, or "". An item of a list that has no puzzle, where others have, gets a fault. */
int gp_tree_search(gp_tree *tree, json_t *value, const char *name);
