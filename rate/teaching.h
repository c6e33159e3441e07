/* The way through a puzzle that a teacher would show: the most familiar technique first, and no
 * step that the solve can do without. */
#pragma once

#include "rate/ladder.h"

/* The techniques that the teaching path may use on a shape. */
gp_techniques gp_teaching_techniques(const gp_shape *shape);

/* Adds to `steps` the way from a position until it is full, or with `one_cell` until a cell is
 * filled. False if `techniques` stall under the ceiling first; the steps are then all that they
 * find. */
bool gp_teaching_find(const gp_board *start, gp_techniques techniques, int ceiling, bool one_cell,
                      gp_step_list *steps);
