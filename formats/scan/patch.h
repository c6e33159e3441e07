/* One cell, straightened, with its lines and the paper's shade taken away. */
#pragma once

#include "formats/scan/lattice.h"

enum { GP_PATCH_SIDE = 40 };

typedef struct gp_patch {
    float ink[GP_PATCH_SIDE][GP_PATCH_SIDE]; /* by row and column, from 0 for paper to 1 */
} gp_patch;

/* The ink in the middle of a patch, which may be a digit or only noise. */
typedef struct gp_blot {
    float contrast;               /* its darkest ink */
    int top, left, bottom, right; /* the rows and columns that it spans, inclusive */
} gp_blot;

/* Returns the grey of the cell's paper. */
float gp_patch_cut(gp_patch *patch, const gp_greys *page, const gp_lattice *lattice, int row,
                   int column);

/* Each time adds half a square pixel to the variance of the blur. */
void gp_patch_blur(gp_patch *patch, int times);

gp_blot gp_patch_blot(const gp_patch *patch);

/* The darkest ink apart from the cell's digit, which is NULL if it has none. */
float gp_patch_stray_ink(const gp_patch *patch, const gp_blot *digit);
