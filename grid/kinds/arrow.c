/* The digits along an arrow add up to the one in its circle, which is the mark's first cell. */
#include "grid/kinds/ways.h"

enum { CIRCLE_IS_EMPTY = 100 };

static int take(int rest, int digit, int left)
{
    rest = rest == CIRCLE_IS_EMPTY ? digit : rest - digit;
    return (left ? rest >= left : rest == 0) ? rest : -1;
}

static gp_digits narrow(const gp_mark *arrow, gp_one_grid grid, gp_digits *candidates)
{
    return gp_ways_narrow(arrow, grid, CIRCLE_IS_EMPTY, take, candidates);
}

static bool falls_short(const uint8_t *digits, int count)
{
    int sum = 0;
    for (int i = 1; i < count; i++)
        sum += digits[i];
    return sum < digits[0];
}

const gp_kind gp_kind_arrow = {
    .name = "arrow",
    .least_digits = 6,
    .keeps = GP_KEEPS_TURNS,
    .reasoning = GP_BY_ARROW,
    .site = GP_SITE_LINES,
    .types = {{"arrow", .glyph = GP_GLYPH_ARROW}},
    .is_ordered = true,
    .narrow = narrow,
    .may_go_on = falls_short,
};
