/* The way through a puzzle that a teacher would show: the most familiar technique first, and no
 * step that the solve can do without. */
#pragma once

#include "rate/ladder.h"
#include "rate/range.h"

/* The techniques that the teaching path may use on a shape. */
gp_techniques gp_teaching_techniques(const gp_shape *shape);

/* A technique's place in the order in which they are taught. Lower is earlier, and no two are
 * equal.
 */
int gp_teaching_rank(gp_technique technique);

/* Takes out of a set, which is not empty, the one that is taught first. */
gp_technique gp_teaching_take_first(gp_techniques *techniques);

/* Those that are taught after it. */
gp_techniques gp_teaching_after(gp_technique technique);

/* Bounds on the rating of a puzzle whose teaching path uses a technique and none after it. */
gp_range gp_teaching_ratings(gp_technique technique);

/* Adds to `steps` the way from a position until it is full, or with `one_cell` until a cell is
 * filled. False if `techniques` stall under the ceiling first; the steps are then all that they
 * find. */
bool gp_teaching_find(const gp_board *start, gp_techniques techniques, int ceiling, bool one_cell,
                      gp_step_list *steps);
