/* Fitting a panel or a box to a hole of a fixed size. */
#pragma once

#include "render/week/assemble.h"

enum { GP_MOST_IN_BOX = 24 };

/* A tree of exactly that size, which has been set; NULL if the copy would go under a floor. It has
 * GP_MOST_IN_BOX puzzles at most, and twice as many solutions. */
gp_item *gp_copy_fit(const gp_copy *copy, const gp_fitting *fitting);
