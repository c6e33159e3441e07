/* Pictures of a grid, or of the page around it, as it would look flat and upright. */
#pragma once

#include "formats/scan/lattice.h"

/* A part of the page, in cells from a grid's first corner. */
typedef struct gp_crop {
    float left, top, width, height;
    int cell_pixels;
} gp_crop;

/* A grey PNG. */
GBytes *gp_straighten_grid(const gp_greys *page, const gp_lattice *lattice, int cell_pixels);

/* A PNG on white paper, without any of the page's grids, which are `lattices`. NULL if that leaves
 * nothing. */
GBytes *gp_straighten_surroundings(const gp_greys *page, const GArray *lattices,
                                   const gp_lattice *lattice, gp_crop crop);
