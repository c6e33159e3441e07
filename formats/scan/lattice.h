/* A grid's lines as they lie on a page, which may be slanted, curved or creased. */
#pragma once

#include "formats/scan/stroke.h"
#include "grid/shape.h"

typedef struct gp_lattice {
    int rows, columns;
    int cells;       /* that have all four sides: fewer than rows times columns in a samurai */
    bool is_unruled; /* only nine boxes were seen, and cells are supposed in them */
    gp_spot nodes[GP_MAX_SIDE + 1][GP_MAX_SIDE + 1]; /* where lines cross, by row and column */
} gp_lattice;

static inline bool gp_lattice_is_nine(const gp_lattice *lattice)
{
    return lattice->rows == 9 && lattice->columns == 9;
}

/* The spot `x` cells right of the first corner and `y` below it, which may be outside the grid. */
gp_spot gp_lattice_spot(const gp_lattice *lattice, float x, float y);

/* The reverse, as x + yi, for a grid that is taken to be flat. */
gp_spot gp_lattice_locate(const gp_lattice *lattice, gp_spot spot);

/* Whether a spot is on the grid, or within `margin` cells of it. */
bool gp_lattice_covers(const gp_lattice *lattice, gp_spot spot, float margin);

/* The line along the top of a cell, or its left side. */
gp_stroke gp_lattice_side(const gp_lattice *lattice, const gp_greys *page, int row, int column,
                          bool is_left);

/* Numbers the nodes of a square grid from its next corner clockwise. */
void gp_lattice_turn(gp_lattice *lattice);
