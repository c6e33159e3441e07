/* gen/sieve/basics.h, compiled once for each vector path. The including file defines BASICS_NAME,
 * BASICS_TARGET and BASICS_WIDTH, the digits in a vector. */
#include "gen/sieve/basics.h"
#include "gen/sieve/sets_kernel.h"

KERNEL void rule_out(gp_sieve_position *p, gp_bands filled)
{
    FOR_DIGITS (digit)
        WIDE(p->wrong, digit) &= ~seen_by(WIDE(p->right, digit) & for_each_digit(filled));
}

BASICS_TARGET static void start(gp_sieve_position *p)
{
    rule_out(p, ~p->empty);
}

BASICS_TARGET static void fill_singles(gp_sieve_position *p, bool with_naked)
{
    wide empty = for_each_digit(p->empty), before, naked = {0};
    do {
        wide contested = {0};
        before = empty;
        FOR_DIGITS (digit) {
            wide wrong = WIDE(p->wrong, digit) & empty, columns = flatten(wrong);
            wide rivalled =
                whole_rows(wrong) & unflatten(whole_columns(columns) & whole_triads(columns));
            wide singles = WIDE(p->right, digit) & empty & (~rivalled | naked);
            empty ^= of_any_digit(singles);
            contested |= WIDE(p->wrong, digit) = wrong & ~seen_by(singles);
        }
        naked = empty & ~of_any_digit(contested) & -(uint32_t)with_naked;
        p->empty = of_first_digit(empty);
    } while (gp_bands_any(of_first_digit((before ^ empty) | naked)) && gp_bands_any(p->empty));
}

BASICS_TARGET static int fill_round(gp_sieve_position *p)
{
    wide in_house[3] = {0}, contested = {0};
    FOR_DIGITS (digit) {
        wide wrong = WIDE(p->wrong, digit) & for_each_digit(p->empty), columns = flatten(wrong);
        in_house[0] |= WIDE(p->right, digit) & ~whole_rows(wrong);
        in_house[1] |= WIDE(p->right, digit) & ~unflatten(whole_columns(columns));
        in_house[2] |= WIDE(p->right, digit) & ~unflatten(whole_triads(columns));
        contested |= wrong;
    }
    gp_bands singles = {0};
    int open = 0;
    for (int house = 0; house < 3; house++) {
        gp_bands these = of_first_digit(of_any_digit(in_house[house])) & p->empty;
        singles |= these;
        open += gp_bands_count(these);
    }
    gp_area naked = gp_area_of_bands(p->empty & ~of_first_digit(of_any_digit(contested)));
    if (!open && !gp_area_is_empty(naked))
        singles = gp_bands_of_area(gp_area_of(gp_area_take(&naked)));
    rule_out(p, singles);
    p->empty ^= singles;
    return open;
}

/* A digit that is locked into a triad is in that triad. So a house locks it if all of its false
 * places there are in the true one's triad, across or down. */
BASICS_TARGET static bool lock_candidates(gp_sieve_position *p, bool claiming)
{
    wide empty = for_each_digit(p->empty), removed = {0};
    FOR_DIGITS (digit) {
        wide right = WIDE(p->right, digit) & empty, wrong = WIDE(p->wrong, digit) & empty;
        wide astray = wrong & ~whole_triads(right), gone;
        wide right_columns = flatten(right), astray_columns = flatten(wrong) & ~right_columns;
        if (claiming) {
            wide across = whole_triads(flatten(right & ~whole_rows(astray)));
            wide down = whole_triads(right_columns & ~whole_columns(astray_columns));
            gone = (astray & unflatten(across)) | (wrong & unflatten(astray_columns & down));
        } else {
            wide across = whole_rows(right & ~unflatten(whole_triads(flatten(astray))));
            wide down = whole_columns(right_columns & ~whole_triads(astray_columns));
            gone = (astray & across) | (wrong & unflatten(astray_columns & down));
        }
        WIDE(p->wrong, digit) = wrong ^ gone;
        removed |= gone;
    }
    return gp_bands_any(of_first_digit(of_any_digit(removed)));
}

const gp_sieve_basics BASICS_NAME = {start, fill_singles, fill_round, lock_candidates,
                                     remove_by_sets};
