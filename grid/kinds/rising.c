/* The kinds whose digits rise from a mark's first cell to its last: signs and thermometers. */
#include "base/bits.h"
#include "grid/kind.h"

static gp_digits narrow(const gp_mark *mark, gp_one_grid grid, gp_digits *candidates)
{
    (void)grid;
    for (int i = 1; i < mark->size; i++) {
        gp_digits lowest = candidates[i - 1] & -candidates[i - 1];
        candidates[i] &= -(lowest << 1);
    }
    for (int i = mark->size - 1; i > 0; i--)
        candidates[i - 1] &= candidates[i] ? gp_digits_to(31 - __builtin_clz(candidates[i])) : 0;
    gp_digits all = 0;
    for (int i = 0; i < mark->size; i++)
        all |= candidates[i];
    return gp_bits_count(all) == mark->size ? all : 0;
}

static bool check_length(const gp_mark *mark, gp_one_grid grid, gp_error *error)
{
    return mark->size <= grid.digits ||
           gp_fail(error, "has %d cells, more than there are digits", mark->size);
}

static bool still_rises(const uint8_t *digits, int count)
{
    return count < 2 || digits[count - 2] < digits[count - 1];
}

#define RISING .keeps = GP_KEEPS_TURNS | GP_KEEPS_REVERSAL, .is_ordered = true, .narrow = narrow
#define SIGNS                                                     \
    RISING, .reasoning = GP_BY_INEQUALITY, .site = GP_SITE_EDGES, \
            .types = {{"sign", .glyph = GP_GLYPH_SIGN}}

const gp_kind gp_kind_greater_than = {
    .name = "greater-than",
    .boxes = GP_BOXES_NEEDED,
    SIGNS,
    .stays_in_boxes = true,
};

const gp_kind gp_kind_futoshiki = {
    .name = "futoshiki",
    .boxes = GP_BOXES_REFUSED,
    SIGNS,
    .is_sparse = true,
};

const gp_kind gp_kind_thermo = {
    .name = "thermo",
    RISING,
    .reasoning = GP_BY_THERMOMETER,
    .site = GP_SITE_LINES,
    .types = {{"thermometer", .glyph = GP_GLYPH_THERMOMETER}},
    .check = check_length,
    .may_go_on = still_rises,
};
