/* Cutting a full grid into cages: connected, and of two cells or more. Cells are numbered as in
 * gen/variant/touching.h. */
#pragma once

#include "base/rng.h"
#include "grid/area.h"

enum { GP_LARGEST_CUT = 6 };

typedef struct gp_cage_style {
    int side;
    bool may_repeat;                      /* a digit within a cage */
    bool turns_half;                      /* the cages look the same upside down */
    uint8_t percents[GP_LARGEST_CUT + 1]; /* how often to aim at each size */
} gp_cage_style;

typedef struct gp_cages {
    int count;
    gp_area areas[GP_CLASSIC_CELLS / 2];
} gp_cages;

/* Dissolves the cages that hold any of `cells`, and cuts those and all cells without a cage anew.
 * On failure, which is common, the cages have no meaning. */
bool gp_cages_cut(gp_cages *cages, gp_area cells, const uint8_t *solution,
                  const gp_cage_style *style, gp_rng *rng);
