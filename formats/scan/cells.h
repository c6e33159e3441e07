/* Reading the cells of a classic grid, and deciding which of them are in doubt. */
#pragma once

#include "formats/scan/digits.h"
#include "formats/scan/scanned.h"
#include "formats/scan/survey.h"

/* Fills in the digit, rival and doubt of each cell, and the grid's status. Returns how far the
 * symbols are from digits on the whole, which is least when the lattice is the right way up. */
float gp_cells_read(gp_scanned *grid, const gp_specimens *specimens, const gp_greys *page,
                    const gp_lattice *lattice, const gp_grid_survey *survey);
