/* Deduction on many positions of one killer at once, a position in each lane of a vector as in
 * grid/classic/sweep.h. Every rule is applied to every lane, which costs less than finding out
 * which rules have something to say. */
#pragma once

#include "grid/classic/simd.h"
#include "grid/kinds/killer/plan.h"

typedef struct gp_cage_position {
    /* The candidates of each cell, a filled one's digit alone; then a bit for each of the sets that
     * each cage may still hold. */
    uint16_t choices[GP_MAX_CAGE_CHOICES];
    /* From the last sweep: 0, or the first to fail of the groups and then the equations, from 1.
     * The choices then have no meaning. */
    uint16_t culprit;
} gp_cage_position;

/* It stops short of all that follows, and so may pass a full grid that breaks a rule. */
typedef void gp_cage_sweep(const gp_cage_plan *plan, gp_cage_position *positions, int count);

gp_cage_sweep gp_cage_sweep_portable;
#ifdef GP_SIMD_X86
gp_cage_sweep gp_cage_sweep_avx2, gp_cage_sweep_avx512;
#endif
