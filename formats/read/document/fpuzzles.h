/* The JSON of f-puzzles, which SudokuPad opens too. */
#pragma once

#include "formats/read/document/tree.h"

bool gp_value_is_fpuzzles(json_t *value);

/* Sets the finding's puzzle or gives it a fault. */
bool gp_read_fpuzzles(gp_reading *reading, gp_finding *finding, json_t *document);
