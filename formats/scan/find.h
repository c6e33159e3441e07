/* Finding the grids on a page. */
#pragma once

#include "formats/scan/lattice.h"

/* An array of gp_lattice in reading order: every ruled grid of four or more rows and columns. NULL
 * if the page has so many cells that tracing them would take too long. */
GArray *gp_lattices_find(const gp_greys *page, gp_error *error);
