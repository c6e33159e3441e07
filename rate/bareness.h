/* An easy puzzle should look easy, and a grid with an empty row or column does not. That is no part
 * of its grade: such a puzzle is only never made or chosen. */
#pragma once

#include "grid/puzzle.h"
#include "rate/grade.h"

/* False for any shape but classic. */
bool gp_has_empty_line(const gp_puzzle *puzzle);

static inline bool gp_looks_too_bare(const gp_puzzle *puzzle, gp_grade grade)
{
    return grade <= GP_GRADE_EASY && gp_has_empty_line(puzzle);
}
