/* gp_effort_measure() for each vector path. AVX-512 would add nothing to AVX2. */
#pragma once

#include "grid/classic/simd.h"
#include "grid/puzzle.h"

/* Means over the simulation's runs. */
typedef struct gp_effort {
    double scanning; /* the sum, over all moves, of empty cells / (1 + open hidden singles) */
    double refuting; /* placements made in refuting candidates, where no single was open */
} gp_effort;

/* `is_stalled` promises that no single is open, which saves some work. */
typedef gp_effort gp_effort_runs(const uint8_t *digits, const uint8_t *solution, int runs,
                                 bool is_stalled);

gp_effort_runs gp_effort_runs_portable;
#ifdef GP_SIMD_X86
gp_effort_runs gp_effort_runs_avx2;
#endif
