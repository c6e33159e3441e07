/* A book explains its puzzles with grids that are partly solved. Those are no new puzzles. */
#pragma once

#include "formats/scan/scanned.h"
#include "formats/scan/survey.h"

/* Whether a 9x9 grid has a row and a column that are filled in and shaded, as in an example of the
 * rules. */
bool gp_survey_is_example(const gp_grid_survey *survey);

/* Makes GP_SCANNED_WORKED of each grid that repeats the givens of a sound puzzle among the others,
 * and adds digits or marks to them, or lacks its number, as on a title page. */
void gp_scanned_find_worked(gp_scanned *grids, int count);
