/* The games of OpenSudoku and KSudoku, whose XML holds them in codes of their own. */
#pragma once

#include "formats/read/document/tree.h"

/* Queues one finding from a <game>'s `data`, which may be NULL. */
void gp_read_opensudoku_game(gp_reading *reading, int64_t line, const char *data);

/* Queues the puzzles below `value`, and returns how many findings that made. */
int gp_read_ksudoku(gp_tree *tree, json_t *value);
