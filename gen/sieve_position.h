/* The position that the sieve works on. It knows the solution, so it keeps each digit's true places
 * apart from its false ones. A vector has a word for each band, and a spare:
 *
 *      0  1  2 |  3  4  5 |  6  7  8
 *      9 10 11 | 12 13 14 | 15 16 17
 *     18 19 20 | 21 22 23 | 24 25 26 */
#pragma once

#include "base/bits.h"

enum { GP_SIDE = 9, GP_BANDS = 3, GP_BAND_CELLS = 27 };

typedef uint32_t gp_bands __attribute__((vector_size(16)));

/* Filling a cell changes only `empty`, which masks the other sets on reading. */
typedef struct gp_sieve_position {
    const uint8_t *solution;
    gp_bands empty;
    gp_bands right[GP_SIDE], wrong[GP_SIDE]; /* by digit, less one */
} gp_sieve_position;

static inline gp_bands gp_sieve_places(const gp_sieve_position *p, int digit)
{
    return (p->right[digit] | p->wrong[digit]) & p->empty;
}

static inline bool gp_bands_any(gp_bands cells)
{
    return cells[0] | cells[1] | cells[2];
}

/* Each of these is for a position without singles, and returns whether it removed anything. */

/* What naked and hidden sets and fish of all sizes remove. */
bool gp_sieve_remove_by_sets(gp_sieve_position *p);

/* Every false candidate whose truth leads, along a simple chain, to that of a rival. */
bool gp_sieve_remove_by_chains(gp_sieve_position *p);
