/* The interior as a file for the printer. */
#pragma once

#include "render/book/plan.h"

/* What can be known of a book that has no puzzles yet: that its trim is allowed, and that it is not
 * too long. */
bool gp_interior_check(const gp_plan *plan, gp_error *error);

/* Draws every page, adds the user's own, runs preflight on the result, and imposes it if asked. */
GBytes *gp_interior_make(const gp_plan *plan, gp_error *error);
