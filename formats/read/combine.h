/* Sorting out the grids of one record. */
#pragma once

#include "formats/read/reading.h"

/* The findings from `first` on are the grids of one line, row or object, each with its `part`
 * filled in. Leaves one finding for each puzzle. */
void gp_combine(gp_reading *reading, int first);
