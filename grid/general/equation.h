/* A sum over many cells, some of them taken away, as the rule of 45 gives for a zone that cuts
 * large cages. No reader would use one, but they keep a search from wandering. */
#pragma once

#include "grid/area.h"

enum { GP_MAX_EQUATION_CELLS = 16 };

/* The cells come in runs, in each of which all digits differ. */
typedef struct gp_equation {
    int sum; /* with each digit d of a subtracted run counted as 10 - d */
    uint8_t size, run_count;
    uint8_t added_runs; /* these come first */
    uint8_t run_ends[GP_MAX_EQUATION_CELLS];
    uint8_t cells[GP_MAX_EQUATION_CELLS];
} gp_equation;

/* That the `added` cells less the `subtracted` make `sum`. `apart` has, for each cell, those that
 * must differ from it. There must be room for the cells. */
gp_equation gp_equation_make(gp_area added, gp_area subtracted, int sum, const gp_area *apart);

/* Narrows a set of candidates for each of its cells. False if it cannot hold. */
bool gp_equation_narrow(const gp_equation *equation, gp_digits *candidates);
