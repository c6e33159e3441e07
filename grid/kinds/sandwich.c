/* A number outside a line is the sum of the digits between its crusts, the 1 and the last digit. */
#include "base/bits.h"
#include "grid/kind.h"
#include "grid/sums.h"

#include <string.h>

/* Adds to `kept` what is possible with crusts at `from` and `to`, and `filling` between them. */
static void try_filling(const gp_digits *candidates, int size, int from, int to, gp_digits filling,
                        gp_digits *kept)
{
    gp_digits crusts = 1 | gp_digit_bit(size), shares[GP_MAX_MARK_CELLS], all = 0;
    for (int i = 0; i < size; i++) {
        gp_digits allowed = i > from && i < to ? filling : ~(filling | crusts);
        shares[i] = candidates[i] & (i == from || i == to ? crusts : allowed);
        if (!shares[i])
            return;
        all |= shares[i];
    }
    if (all != gp_digits_to(size))
        return;
    for (int i = 0; i < size; i++)
        kept[i] |= shares[i];
}

static gp_digits narrow(const gp_mark *line, gp_one_grid grid, gp_digits *candidates)
{
    gp_digits crusts = 1 | gp_digit_bit(grid.digits), kept[GP_MAX_MARK_CELLS] = {0};
    for (int length = 0; length + 2 <= line->size; length++) {
        const uint16_t *fillings;
        int count = gp_sum_combinations(length, line->value, &fillings);
        for (int from = 0, to = length + 1; count && to < line->size; from++, to++) {
            if (!(candidates[from] & crusts) || !(candidates[to] & crusts))
                continue;
            for (int i = 0; i < count; i++)
                if (!(fillings[i] & crusts) && fillings[i] < gp_digit_bit(grid.digits))
                    try_filling(candidates, line->size, from, to, fillings[i], kept);
        }
    }
    memcpy(candidates, kept, line->size * sizeof *kept);
    return 0;
}

static bool check(const gp_mark *line, gp_one_grid grid, gp_error *error)
{
    int most = grid.digits * (grid.digits - 1) / 2 - 1;
    return (line->value <= most && line->value != 1 && line->value != most - 1) ||
           gp_fail(error, "is %d, which no digits between 1 and %d add up to", line->value,
                   grid.digits);
}

static void measure(gp_mark *line, gp_one_grid grid, const uint8_t *digits, uint64_t luck)
{
    (void)luck;
    for (int i = 0, crusts = 0; i < line->size; i++) {
        bool is_crust = digits[i] == 1 || digits[i] == grid.digits;
        crusts += is_crust;
        line->value += crusts == 1 && !is_crust ? digits[i] : 0;
    }
}

const gp_kind gp_kind_sandwich = {
    .name = "sandwich",
    .keeps = GP_KEEPS_TURNS,
    .reasoning = GP_BY_SANDWICH,
    .site = GP_SITE_BORDER,
    .types = {{"sandwich", .glyph = GP_GLYPH_OUTSIDE_NUMBER}},
    .narrow = narrow,
    .check = check,
    .measure = measure,
};
