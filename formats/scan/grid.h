/* Telling what a ruled grid is, and reading it if it is a classic puzzle. */
#pragma once

#include "formats/scan/digits.h"
#include "formats/scan/scanned.h"

/* Fills in all but the grid's page, place and caption, and turns the lattice the right way up. */
void gp_scanned_read(gp_scanned *grid, const gp_specimens *specimens, const gp_greys *page,
                     gp_lattice *lattice);
