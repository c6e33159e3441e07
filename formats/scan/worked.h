/* A book explains its puzzles with grids that are partly solved. Those are no new puzzles. */
#pragma once

#include "formats/scan/scanned.h"

/* Makes GP_SCANNED_WORKED of each grid that repeats the givens of a sound puzzle among the others,
 * and adds digits or marks to them, or lacks its number, as on a title page. */
void gp_scanned_find_worked(gp_scanned *grids, int count);
