/* A white dot joins neighbours that differ by one, and a black dot those of which one is double the
 * other. A 1 and a 2 may have either. */
#include "grid/kinds/pairs.h"

enum { WHITE, BLACK, BLANK };

static gp_digits partners(const gp_mark *mark, int digit)
{
    gp_digits white = gp_digit_bit(digit) << 1 | gp_digit_bit(digit) >> 1;
    gp_digits black = gp_digit_bit(2 * digit) | (digit % 2 ? 0 : gp_digit_bit(digit / 2));
    return mark->type == WHITE ? white : mark->type == BLACK ? black : ~(white | black);
}

static gp_digits narrow(const gp_mark *mark, gp_one_grid grid, gp_digits *candidates)
{
    (void)grid;
    return gp_pair_narrow(mark, partners, candidates);
}

const gp_kind gp_kind_kropki = {
    .name = "kropki",
    .keeps = GP_KEEPS_TURNS,
    .reasoning = GP_BY_NEIGHBOURS,
    .site = GP_SITE_EDGES,
    .types = {[WHITE] = {"white-dot", 'w', .glyph = GP_GLYPH_WHITE_DOT},
              [BLACK] = {"black-dot", 'b', .glyph = GP_GLYPH_BLACK_DOT},
              [BLANK] = {"no-dot", .symbol = '.'}},
    .has_blanks = true,
    .narrow = narrow,
};
