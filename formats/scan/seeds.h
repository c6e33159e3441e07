/* Enclosed patches of paper that are roughly square, from any of which a grid might be traced. */
#pragma once

#include "formats/scan/greys.h"

typedef struct gp_seed {
    gp_spot centre;
    gp_spot right, down; /* its sides; `right` is the one nearer to the page's own */
} gp_seed;

/* An array of gp_seed from the smallest up, so that a cell comes before the box that holds it. */
GArray *gp_seeds_find(const gp_greys *page);
