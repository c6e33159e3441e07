#include "gen/sieve/links.h"
#include "rate/subsets.h"

/* The pivot is one of the cells that see both pincers, and has their other two digits. */
static void try_pincers(gp_sieve_links *links, int first, int second)
{
    gp_digits a = links->candidates[first], b = links->candidates[second];
    int shared = gp_bits_first(a & b);
    gp_area seen = gp_area_peers(links->rules, first) & gp_area_peers(links->rules, second);
    gp_area pivots =
        seen & links->places[gp_bits_first(a & ~b)] & links->places[gp_bits_first(b & ~a)];
    if (!gp_area_is_empty(pivots & links->pairs))
        links->gone[shared] |= seen;
    GP_FOR_AREA (pivot, pivots & links->triples & links->places[shared])
        links->gone[shared] |= seen & gp_area_peers(links->rules, pivot);
}

static void try_roofs(gp_sieve_links *links, gp_digits pair, const int roofs[2])
{
    gp_digits extras[] = {links->candidates[roofs[0]] ^ pair, links->candidates[roofs[1]] ^ pair};
    if ((extras[0] | extras[1]) & pair)
        return;
    if (extras[0] == extras[1] && gp_bits_has_one(extras[0]))
        links->gone[gp_bits_first(extras[0])] |=
            gp_area_peers(links->rules, roofs[0]) & gp_area_peers(links->rules, roofs[1]);
    GP_FOR_BITS (digit, pair) {
        int other = gp_bits_first(pair ^ 1U << digit);
        bool is_locked = gp_area_has(links->linked[other], roofs[0]) &&
                         gp_area_has(links->partners[other][roofs[0]], roofs[1]);
        for (int i = 0; i < 2; i++)
            if (extras[i] && (is_locked || !extras[!i]))
                links->gone[digit] |= gp_area_of(roofs[i]);
    }
}

/* The two have one pair of candidates. A rectangle lies in two boxes. */
static void try_floor(gp_sieve_links *links, int first, int second)
{
    bool in_row = first / GP_SIDE == second / GP_SIDE;
    if (!in_row && first % GP_SIDE != second % GP_SIDE)
        return;
    int step = in_row ? GP_SIDE : 1, line = first / step % GP_SIDE;
    bool in_one_box = links->rules->cells[first].houses[0] == links->rules->cells[second].houses[0];
    for (int other = 0; other < GP_SIDE; other++) {
        const int roofs[] = {first + (other - line) * step, second + (other - line) * step};
        if (other != line && (other / 3 == line / 3) != in_one_box)
            try_roofs(links, links->candidates[first], roofs);
    }
}

void gp_sieve_find_patterns(gp_sieve_links *links)
{
    gp_area later = links->pairs;
    for (int first; (first = gp_area_take(&later)) >= 0;) {
        gp_digits pair = links->candidates[first];
        gp_area low = links->places[gp_bits_first(pair)];
        gp_area high = links->places[gp_bits_first(pair & (pair - 1))];
        GP_FOR_AREA (second, later & (low ^ high))
            try_pincers(links, first, second);
        GP_FOR_AREA (second, later & low & high)
            try_floor(links, first, second);
    }
}
