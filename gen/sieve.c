/* The ladder looks for one step at a time, in a fixed order, and without the solution. The sieve
 * needs only to know whether a family of techniques gets to the end, so it applies all of them at
 * once, and looks only where the solution says that a pattern could be. */
#include "gen/sieve.h"

#include "gen/sieve/basics.h"
#include "gen/sieve/links.h"
#include "rate/technique.h"

#include <glib.h>
#include <math.h>
#include <pthread.h>

typedef gp_sieve_position position;

/* From the scanning of whole rounds to the player's, fitted to puzzles that singles solve. */
static const double SCANNING_FACTOR = 1.61, SCANNING_POWER = 0.91;

/* The environment is read once, since that would take a tenth of each sifting. */
static const gp_sieve_basics *basics;

static void choose_basics(void)
{
    static const gp_sieve_basics *const paths[GP_SIMD_COUNT] = {
        [GP_SIMD_PORTABLE] = &gp_sieve_basics_portable,
#ifdef GP_SIMD_X86
        [GP_SIMD_AVX2] = &gp_sieve_basics_avx2,
        [GP_SIMD_AVX512] = &gp_sieve_basics_avx512,
#endif
    };
    basics = paths[gp_simd_chosen()];
}

/* The cells of a grid that hold `digit`. */
static inline gp_bands cells_with(const gp_bands planes[4], int digit)
{
    gp_bands cells = {0777777777, 0777777777, 0777777777, 0};
#pragma GCC unroll 4
    for (int bit = 0; bit < 4; bit++)
        cells &= digit >> bit & 1 ? planes[bit] : ~planes[bit];
    return cells;
}

/* For each of a digit's four bits, the cells that have it set. */
static void slice(const uint8_t *digits, gp_bands planes[4])
{
    uint32_t words[4][GP_BANDS] = {0};
#pragma GCC unroll 9
    for (int row = 0; row < GP_SIDE; row++) {
        const uint8_t *cells = &digits[row * GP_SIDE];
        uint64_t eight;
        memcpy(&eight, cells, sizeof eight);
        eight = GUINT64_FROM_LE(eight);
#pragma GCC unroll 4
        for (int bit = 0; bit < 4; bit++) {
            /* The product gathers the low bits of eight bytes in the highest. */
            uint32_t set = (eight >> bit & 0x0101010101010101U) * 0x0102040810204080U >> 56;
            words[bit][row / 3] |= (set | (cells[8] >> bit & 1U) << 8) << row % 3 * GP_SIDE;
        }
    }
    for (int bit = 0; bit < 4; bit++)
        planes[bit] = (gp_bands){words[bit][0], words[bit][1], words[bit][2]};
}

static void set_up(position *p, const uint8_t *digits, const uint8_t *solution)
{
    gp_bands planes[4];
    slice(digits, planes);
    p->solution = solution;
    p->empty = cells_with(planes, 0);
    slice(solution, planes);
#pragma GCC unroll 9
    for (int digit = 0; digit < GP_SIDE; digit++) {
        p->right[digit] = cells_with(planes, digit + 1);
        p->wrong[digit] = p->empty & ~p->right[digit];
    }
    for (int spare = GP_SIDE; spare < GP_SIEVE_SLOTS; spare++)
        p->right[spare] = p->wrong[spare] = (gp_bands){0};
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, choose_basics);
    basics->start(p);
}

static int count_candidates(const position *p)
{
    gp_bands totals = {0}; /* for each triad's place in a row, over all rows and digits */
    for (int digit = 0; digit < GP_SIDE; digit++) {
        gp_bands places = gp_sieve_places(p, digit);
        gp_bands in_triads = (places & GP_TRIAD_STARTS) + (places >> 1 & GP_TRIAD_STARTS) +
                             (places >> 2 & GP_TRIAD_STARTS);
        totals += (in_triads & 0007007007) + (in_triads >> 3 & 0007007007) +
                  (in_triads >> 6 & 0007007007);
    }
    totals = (totals & 0777) + (totals >> 9 & 0777) + (totals >> 18);
    return (int)(totals[0] + totals[1] + totals[2]);
}

/* For a puzzle that needs more than hidden singles. */
static gp_range bound_rating(position *p)
{
    gp_technique hardest = GP_TECHNIQUE_POINTING;
    for (; gp_bands_any(p->empty); basics->fill_singles(p, true)) {
        if (basics->lock_candidates(p, false))
            continue;
        hardest = GP_TECHNIQUE_HIDDEN_QUAD;
        if (!basics->lock_candidates(p, true) && !basics->remove_by_sets(p))
            return (gp_range){gp_technique_least_rating(GP_TECHNIQUE_XY_WING), INT_MAX};
    }
    return (gp_range){gp_technique_least_rating(GP_TECHNIQUE_DIRECT_POINTING),
                      gp_technique_most_rating(hardest)};
}

gp_sifting gp_sieve(const uint8_t *digits, const uint8_t *solution, int fewest)
{
    position p;
    set_up(&p, digits, solution);
    basics->fill_singles(&p, false);
    if (!gp_bands_any(p.empty))
        return (gp_sifting){.rating.most = gp_technique_most_rating(GP_TECHNIQUE_HIDDEN_SINGLE)};
    basics->fill_singles(&p, true);
    gp_sifting sifting = {.candidates = count_candidates(&p)};
    sifting.stall = gp_area_of_bands(p.empty);
    sifting.rating = (gp_range){gp_technique_least_rating(GP_TECHNIQUE_DIRECT_POINTING), INT_MAX};
    if (sifting.candidates >= fewest || sifting.candidates == 0)
        sifting.rating = bound_rating(&p);
    return sifting;
}

static bool remove_by_links(position *p, gp_sieve_reach reach)
{
    gp_sieve_links links;
    gp_sieve_links_init(&links, p);
    if (reach == GP_SIEVE_PATTERNS)
        gp_sieve_find_patterns(&links);
    if (gp_sieve_links_apply(&links, p))
        return true;
    gp_sieve_find_chains(&links, reach == GP_SIEVE_PATTERNS);
    return gp_sieve_links_apply(&links, p);
}

int gp_sieve_further(const uint8_t *digits, const uint8_t *solution, gp_sieve_reach reach)
{
    position p;
    set_up(&p, digits, solution);
    do {
        basics->fill_singles(&p, true);
    } while (bound_rating(&p).most == INT_MAX && remove_by_links(&p, reach));
    return gp_bands_any(p.empty) ? count_candidates(&p) - 2 * gp_bands_count(p.empty) : 0;
}

gp_effort gp_sieve_effort(const uint8_t *digits, const uint8_t *solution)
{
    position p;
    set_up(&p, digits, solution);
    gp_effort effort = {0};
    double scanning = 0;
    /* The player is taken to fill each round's singles before any others open. */
    for (int before = 0, after = gp_bands_count(p.empty); after != before;) {
        before = after;
        int open = basics->fill_round(&p);
        after = gp_bands_count(p.empty);
        scanning += (before - after) * (before + after + 1) / 2.0 / (1 + open);
    }
    if (gp_bands_any(p.empty)) {
        uint8_t stalled[GP_CLASSIC_CELLS];
        memcpy(stalled, solution, sizeof stalled);
        GP_FOR_AREA (cell, gp_area_of_bands(p.empty))
            stalled[cell] = 0;
        effort = gp_effort_from_stall(stalled, solution);
    }
    effort.scanning += SCANNING_FACTOR * pow(scanning, SCANNING_POWER);
    return effort;
}
