/* Laying out thermometers, arrows and other lines. */
#pragma once

#include "base/rng.h"
#include "grid/marks.h"

/* Adds lines that the puzzle's digits, a full grid, bear out. They start from every box in turn,
 * share no cell, never cross, and never turn by more than a right angle. */
void gp_paths_add(gp_puzzle *full, gp_rng *rng);
