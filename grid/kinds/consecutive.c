/* A bar joins neighbours that differ by one. */
#include "grid/kinds/pairs.h"

enum { BAR, BLANK };

static gp_digits partners(const gp_mark *mark, int digit)
{
    gp_digits next = gp_digit_bit(digit) << 1 | gp_digit_bit(digit) >> 1;
    return mark->type == BAR ? next : ~next;
}

static gp_digits narrow(const gp_mark *mark, gp_one_grid grid, gp_digits *candidates)
{
    (void)grid;
    return gp_pair_narrow(mark, partners, candidates);
}

const gp_kind gp_kind_consecutive = {
    .name = "consecutive",
    .keeps = GP_KEEPS_TURNS | GP_KEEPS_REVERSAL,
    .reasoning = GP_BY_NEIGHBOURS,
    .site = GP_SITE_EDGES,
    .types = {[BAR] = {"bar", 'c', .glyph = GP_GLYPH_BAR}, [BLANK] = {"no-bar", .symbol = '.'}},
    .has_blanks = true,
    .narrow = narrow,
};
