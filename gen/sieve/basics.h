/* The sieve's singles, locked candidates, sets and fish, for each vector path. */
#pragma once

#include "gen/sieve/position.h"
#include "grid/classic/simd.h"

typedef struct gp_sieve_basics {
    /* Takes from `wrong`, which may start as every cell, what the filled cells rule out. */
    void (*start)(gp_sieve_position *p);
    void (*fill_singles)(gp_sieve_position *p, bool with_naked);
    /* Fills every hidden single that is open now, or else one naked single. Returns the pairs of a
     * house and a digit that had one place. */
    int (*fill_round)(gp_sieve_position *p);
    /* These two are for a position without singles, and return whether they removed anything. */
    bool (*lock_candidates)(gp_sieve_position *p, bool claiming);
    bool (*remove_by_sets)(gp_sieve_position *p);
} gp_sieve_basics;

extern const gp_sieve_basics gp_sieve_basics_portable;
#ifdef GP_SIMD_X86
extern const gp_sieve_basics gp_sieve_basics_avx2, gp_sieve_basics_avx512;
#endif
