/* A cell with a disc is odd, and one with a square is even. */
#include "grid/kind.h"

enum { ODD, EVEN, ODD_DIGITS = 0x155 };

static gp_digits narrow(const gp_mark *mark, gp_one_grid grid, gp_digits *candidates)
{
    (void)grid;
    candidates[0] &= mark->type == ODD ? ODD_DIGITS : ~ODD_DIGITS;
    return 0;
}

static void reverse(gp_mark *mark, gp_one_grid grid)
{
    if (grid.digits % 2 == 0)
        mark->type = mark->type == ODD ? EVEN : ODD;
}

const gp_kind gp_kind_odd_even = {
    .name = "odd-even",
    .keeps = GP_KEEPS_TURNS | GP_KEEPS_REVERSAL,
    .reasoning = GP_BY_PARITY,
    .site = GP_SITE_CELLS,
    .types = {[ODD] = {"odd", 'o', .glyph = GP_GLYPH_DISC},
              [EVEN] = {"even", 'e', .glyph = GP_GLYPH_SQUARE}},
    .narrow = narrow,
    .reverse = reverse,
    .is_sparse = true,
};
