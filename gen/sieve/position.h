/* The position that the sieve works on. It knows the solution, so it keeps each digit's true places
 * apart from its false ones. A vector has a word for each band, and a spare:
 *
 *      0  1  2 |  3  4  5 |  6  7  8
 *      9 10 11 | 12 13 14 | 15 16 17
 *     18 19 20 | 21 22 23 | 24 25 26 */
#pragma once

#include "grid/area.h"

enum { GP_SIDE = 9, GP_BANDS = 3, GP_BAND_CELLS = 27, GP_TRIAD_STARTS = 0111111111 };

enum { GP_SIEVE_SLOTS = 12 }; /* the digits, and empty ones to fill the widest vectors */

typedef uint32_t gp_bands __attribute__((vector_size(16)));

/* Filling a cell changes only `empty`, which masks the other sets on reading. */
typedef struct gp_sieve_position {
    const uint8_t *solution;
    gp_bands empty;
    _Alignas(64) gp_bands right[GP_SIEVE_SLOTS], wrong[GP_SIEVE_SLOTS]; /* by digit, less one */
} gp_sieve_position;

static inline gp_bands gp_sieve_places(const gp_sieve_position *p, int digit)
{
    return (p->right[digit] | p->wrong[digit]) & p->empty;
}

static inline bool gp_bands_any(gp_bands cells)
{
    return cells[0] | cells[1] | cells[2];
}

static inline gp_area gp_area_of_bands(gp_bands cells)
{
    return (gp_area){cells[0] | (uint64_t)cells[1] << 27 | (uint64_t)cells[2] << 54,
                     cells[2] >> 10};
}

static inline gp_bands gp_bands_of_area(gp_area cells)
{
    return (gp_bands){cells[0], cells[0] >> 27, cells[0] >> 54 | cells[1] << 10} & 0777777777;
}

static inline int gp_bands_count(gp_bands cells)
{
    return gp_bits_count((uint64_t)cells[0] << 32 | cells[1]) + gp_bits_count(cells[2]);
}
