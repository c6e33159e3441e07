/* An X joins neighbours that add up to 10, and a V those that add up to 5. */
#include "grid/kinds/pairs.h"

enum { X, V, BLANK };

static gp_digits partners(const gp_mark *mark, int digit)
{
    gp_digits ten = gp_bit_if_digit(10 - digit), five = gp_bit_if_digit(5 - digit);
    return mark->type == X ? ten : mark->type == V ? five : ~(ten | five);
}

static gp_digits narrow(const gp_mark *mark, gp_one_grid grid, gp_digits *candidates)
{
    (void)grid;
    return gp_pair_narrow(mark, partners, candidates);
}

const gp_kind gp_kind_xv = {
    .name = "xv",
    .keeps = GP_KEEPS_TURNS,
    .reasoning = GP_BY_NEIGHBOURS,
    .site = GP_SITE_EDGES,
    .types = {[X] = {"x", 'x', GP_GLYPH_LETTER, "X"},
              [V] = {"v", 'v', GP_GLYPH_LETTER, "V"},
              [BLANK] = {"no-letter", .symbol = '.'}},
    .has_blanks = true,
    .narrow = narrow,
};
