/* Looking for a printed line near where one is expected. */
#pragma once

#include "formats/scan/greys.h"

typedef struct gp_stroke {
    float depth;  /* by what share it is darker than both its sides, where it is faintest */
    float weight; /* its darkness times its width in cells, which blur does not change */
    float offset; /* of its middle from where it was expected, in cells */
} gp_stroke;

/* The clearest line that runs all the way from `start` to `start + along`, give or take `reach`
 * cells, which is at most a quarter. `across` is one cell's step across the line. */
gp_stroke gp_stroke_find(const gp_greys *page, gp_spot start, gp_spot along, gp_spot across,
                         float reach);
