/* The ladder looks for one step at a time, in a fixed order, and without the solution. The sieve
 * needs only to know whether a family of techniques gets to the end, so it applies all of them at
 * once, and looks only where the solution says that a pattern could be. */
#include "gen/sieve.h"

#include "gen/sieve_links.h"
#include "rate/technique.h"

#include <glib.h>
#include <math.h>

typedef gp_sieve_position position;

enum { FIRST_ROW = 0777, ROW_ENDS = 0400400400, ROWS_BUT_ENDS = 0377377377, TRIADS = 0111111111 };

/* From the scanning of whole rounds to the player's, fitted to puzzles that singles solve. */
static const double SCANNING_FACTOR = 1.61, SCANNING_POWER = 0.91;

/* The cells of each band, as the columns that they are in. */
static inline gp_bands flatten(gp_bands cells)
{
    return (cells | cells >> 9 | cells >> 18) & FIRST_ROW;
}

static inline gp_bands unflatten(gp_bands columns)
{
    return columns | columns << 9 | columns << 18;
}

/* Each of these three widens a set to the whole of every row, triad or column that it touches. A
 * flattened box is a triad. */
static inline gp_bands whole_rows(gp_bands cells)
{
    gp_bands ends = (((cells & ROWS_BUT_ENDS) + ROWS_BUT_ENDS) | cells) & ROW_ENDS;
    return ends + ends - (ends >> 8);
}

static inline gp_bands whole_triads(gp_bands cells)
{
    gp_bands firsts = (cells | cells >> 1 | cells >> 2) & TRIADS;
    return (firsts << 3) - firsts;
}

static inline gp_bands whole_columns(gp_bands columns)
{
    columns |= __builtin_shufflevector(columns, columns, 1, 0, 3, 2);
    return columns | __builtin_shufflevector(columns, columns, 2, 3, 0, 1);
}

static inline gp_bands seen_by(gp_bands cells)
{
    gp_bands columns = flatten(cells);
    return whole_rows(cells) | unflatten(whole_columns(columns) | whole_triads(columns));
}

static void fill_singles(position *p, bool with_naked)
{
    gp_bands empty = p->empty, before, naked = {0};
    do {
        gp_bands contested = {0}, tried = naked;
        before = empty;
        for (int digit = 0; digit < GP_SIDE; digit++) {
            gp_bands wrong = p->wrong[digit] & empty, columns = flatten(wrong);
            gp_bands rivalled =
                whole_rows(wrong) & unflatten(whole_columns(columns) & whole_triads(columns));
            gp_bands singles = p->right[digit] & empty & (~rivalled | tried);
            empty ^= singles;
            contested |= p->wrong[digit] = wrong & ~seen_by(singles);
        }
        naked = with_naked ? empty & ~contested : naked;
    } while (gp_bands_any((before ^ empty) | naked) && gp_bands_any(empty));
    p->empty = empty;
}

/* A digit that is locked into a triad is in that triad. So a house locks it if all of its false
 * places there are in the true one's triad, across or down. */
static bool lock_candidates(position *p, bool claiming)
{
    gp_bands removed = {0};
    for (int digit = 0; digit < GP_SIDE; digit++) {
        gp_bands right = p->right[digit] & p->empty, wrong = p->wrong[digit] & p->empty;
        gp_bands astray = wrong & ~whole_triads(right), gone;
        gp_bands right_columns = flatten(right), astray_columns = flatten(wrong) & ~right_columns;
        if (claiming) {
            gp_bands across = whole_triads(flatten(right & ~whole_rows(astray)));
            gp_bands down = whole_triads(right_columns & ~whole_columns(astray_columns));
            gone = (astray & unflatten(across)) | (wrong & unflatten(astray_columns & down));
        } else {
            gp_bands across = whole_rows(right & ~unflatten(whole_triads(flatten(astray))));
            gp_bands down = whole_columns(right_columns & ~whole_triads(astray_columns));
            gone = (astray & across) | (wrong & unflatten(astray_columns & down));
        }
        p->wrong[digit] = wrong ^ gone;
        removed |= gone;
    }
    return gp_bands_any(removed);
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
        gp_bands right = p->right[digit] = cells_with(planes, digit + 1);
        p->wrong[digit] = p->empty & ~right & ~seen_by(right & ~p->empty);
    }
}

static int count_cells(gp_bands cells)
{
    return gp_bits_count((uint64_t)cells[0] << 32 | cells[1]) + gp_bits_count(cells[2]);
}

static int count_candidates(const position *p)
{
    gp_bands totals = {0}; /* for each triad's place in a row, over all rows and digits */
    for (int digit = 0; digit < GP_SIDE; digit++) {
        gp_bands places = gp_sieve_places(p, digit);
        gp_bands in_triads = (places & TRIADS) + (places >> 1 & TRIADS) + (places >> 2 & TRIADS);
        totals += (in_triads & 0007007007) + (in_triads >> 3 & 0007007007) +
                  (in_triads >> 6 & 0007007007);
    }
    totals = (totals & FIRST_ROW) + (totals >> 9 & FIRST_ROW) + (totals >> 18);
    return (int)(totals[0] + totals[1] + totals[2]);
}

/* For a puzzle that needs more than hidden singles. */
static gp_range bound_rating(position *p)
{
    gp_technique hardest = GP_TECHNIQUE_POINTING;
    for (; gp_bands_any(p->empty); fill_singles(p, true)) {
        if (lock_candidates(p, false))
            continue;
        hardest = GP_TECHNIQUE_HIDDEN_QUAD;
        if (!lock_candidates(p, true) && !gp_sieve_remove_by_sets(p))
            return (gp_range){gp_technique_least_rating(GP_TECHNIQUE_XY_WING), INT_MAX};
    }
    return (gp_range){gp_technique_least_rating(GP_TECHNIQUE_DIRECT_POINTING),
                      gp_technique_most_rating(hardest)};
}

gp_sifting gp_sieve(const uint8_t *digits, const uint8_t *solution, int fewest)
{
    position p;
    set_up(&p, digits, solution);
    fill_singles(&p, false);
    if (!gp_bands_any(p.empty))
        return (gp_sifting){.rating.most = gp_technique_most_rating(GP_TECHNIQUE_HIDDEN_SINGLE)};
    fill_singles(&p, true);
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
        fill_singles(&p, true);
    } while (bound_rating(&p).most == INT_MAX && remove_by_links(&p, reach));
    return gp_bands_any(p.empty) ? count_candidates(&p) - 2 * count_cells(p.empty) : 0;
}

/* Fills every hidden single that is open, or else one naked single. Returns the scanning that the
 * player would spend on them, were no others to open meanwhile; 0 if there is none. */
static double scan_round(position *p)
{
    gp_bands in_row = {0}, in_column = {0}, in_box = {0}, contested = {0};
    for (int digit = 0; digit < GP_SIDE; digit++) {
        gp_bands wrong = p->wrong[digit] & p->empty, columns = flatten(wrong);
        in_row |= p->right[digit] & ~whole_rows(wrong);
        in_column |= p->right[digit] & ~unflatten(whole_columns(columns));
        in_box |= p->right[digit] & ~unflatten(whole_triads(columns));
        contested |= wrong;
    }
    int open = count_cells(in_row & p->empty) + count_cells(in_column & p->empty) +
               count_cells(in_box & p->empty);
    gp_area naked = gp_area_of_bands(p->empty & ~contested);
    gp_bands singles = (in_row | in_column | in_box) & p->empty;
    if (!open && !gp_area_is_empty(naked))
        singles = gp_bands_of_area(gp_area_of(gp_area_take(&naked)));
    for (int digit = 0; digit < GP_SIDE; digit++)
        p->wrong[digit] &= ~seen_by(p->right[digit] & singles);
    int count = count_cells(singles), empty_count = count_cells(p->empty);
    p->empty ^= singles;
    return count * (empty_count - (count - 1) / 2.0) / (1 + open);
}

gp_effort gp_sieve_effort(const uint8_t *digits, const uint8_t *solution)
{
    position p;
    set_up(&p, digits, solution);
    gp_effort effort = {0};
    double scanning = 0;
    for (double more; (more = scan_round(&p)) > 0;)
        scanning += more;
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
