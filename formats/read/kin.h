/* Grids that belong together: a puzzle, its solution, its regions, and views of a game in play. */
#pragma once

#include "formats/read/reading.h"

bool gp_finding_is_full(const gp_finding *finding);

/* The shape to read a solution as: in plain cells it has no marks of its own. Takes NULL. */
const gp_shape *gp_shape_of_solution(const gp_shape *shape);

/* False if either has a fault. */
bool gp_kin_have_one_size(const gp_finding *a, const gp_finding *b);
bool gp_kin_have_same_rules(const gp_finding *a, const gp_finding *b);

/* Whether `full` is meant as the solution, even if it has a slip. */
bool gp_kin_answers(const gp_finding *full, const gp_finding *finding);
/* Passes on any fault that the solution has. */
void gp_kin_supply_solution(gp_finding *finding, gp_finding *solution);

/* How many digits `view` adds to the puzzle, or -1 if it is not that puzzle. */
int gp_kin_progress_in(const gp_finding *view, const gp_finding *puzzle);
void gp_kin_notice_view(gp_reading *reading, const gp_finding *view);

/* Whether plain givens could take the regions or cages of `marked`; and giving them those. */
bool gp_kin_takes_marks_of(const gp_finding *givens, const gp_finding *marked);
void gp_kin_add_marks_of(gp_finding *givens, const gp_finding *marked);
