/* A first look at every cell of a grid: which hold something of a digit's size and darkness. */
#pragma once

#include "formats/scan/patch.h"

typedef enum {
    GP_CONTENT_NONE,  /* paper, or a speck */
    GP_CONTENT_TRACE, /* of a digit's size but faint: glare, a smudge, or the back of the page */
    GP_CONTENT_SYMBOL,
} gp_content;

typedef struct gp_surveyed_cell {
    gp_patch patch;
    gp_blot blot;
    gp_content content;
    float paper;     /* its grey */
    float strength;  /* the blot's contrast, where the grid's usual one is 1 */
    bool is_outsize; /* a symbol much taller or shorter than the rest */
    bool has_extras; /* small marks, such as a cage's sum */
} gp_surveyed_cell;

typedef struct gp_grid_survey {
    int symbols, cells_with_extras;
    gp_surveyed_cell cells[]; /* by rows */
} gp_grid_survey;

/* Release with g_free(). */
gp_grid_survey *gp_survey_new(const gp_greys *page, const gp_lattice *lattice);
