/* Fitting a panel or a box to a hole of a fixed size. */
#pragma once

#include "render/week/copy.h"

enum { GP_MOST_IN_BOX = 24 };

typedef struct gp_fitting {
    gp_size size;
    double least_cell;         /* of a puzzle; the type in every grid has its own floor */
    const GArray *arrangement; /* from gp_arrangement_read(), or NULL */
    gp_size space;             /* for an advertisement; a side of 0 is the hole's, but not both */
    bool frames_space;
} gp_fitting;

/* A tree of exactly that size, which has been set; NULL if the copy would go under a floor. It has
 * GP_MOST_IN_BOX puzzles at most, and twice as many solutions. */
gp_item *gp_copy_fit(const gp_copy *copy, const gp_fitting *fitting);
