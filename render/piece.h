/* One grid as a file of its own, cropped to it. */
#pragma once

#include "draw/grid.h"

typedef struct gp_piece {
    gp_grid_style style;
    gp_grid_view view;
    const char *caption; /* under the grid; may be NULL */
    double width;        /* 0 for 85 mm, or more if the shape needs it */
} gp_piece;

/* A solution that is too small for its cages goes without them. Otherwise a width that would make
 * type too small is a usage error, which gives the width that would do. */
GBytes *gp_piece_make(const gp_piece *piece, const gp_output *output, gp_fonts *fonts,
                      gp_error *error);
