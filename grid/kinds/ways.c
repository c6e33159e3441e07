#include "grid/kinds/ways.h"

#include "base/bits.h"

#include <string.h>

enum { MOST_TRIES = 20000 };

typedef struct trial {
    int size, tries_left;
    gp_take_digit *take;
    const gp_digits *candidates;
    unsigned sees[GP_MAX_MARK_CELLS]; /* the earlier cells that each must differ from */
    gp_digits chosen[GP_MAX_MARK_CELLS], kept[GP_MAX_MARK_CELLS], needed;
} trial;

static bool must_differ(gp_one_grid grid, int a, int b)
{
    int row = a / grid.digits, column = a % grid.digits;
    int other_row = b / grid.digits, other_column = b % grid.digits;
    return row == other_row || column == other_column ||
           (grid.box_width && row / grid.box_height == other_row / grid.box_height &&
            column / grid.box_width == other_column / grid.box_width);
}

/* Returns whether any way goes on from the cells before `at`, which hold the digits `used`. */
static bool try_from(trial *self, int at, int rest, gp_digits used)
{
    if (at == self->size) {
        self->needed &= used;
        return true;
    }
    if (--self->tries_left < 0)
        return false;
    gp_digits options = self->candidates[at], working = 0;
    GP_FOR_BITS (earlier, self->sees[at])
        options &= ~self->chosen[earlier];
    GP_FOR_BITS (bit, options) {
        int next = self->take(rest, bit + 1, self->size - at - 1);
        self->chosen[at] = 1U << bit;
        if (next >= 0 && try_from(self, at + 1, next, used | 1U << bit))
            working |= 1U << bit;
    }
    self->kept[at] |= working;
    return working;
}

gp_digits gp_ways_narrow(const gp_mark *mark, gp_one_grid grid, int goal, gp_take_digit *take,
                         gp_digits *candidates)
{
    trial self = {mark->size, MOST_TRIES, take, candidates, .needed = ~0U};
    for (int i = 0; i < mark->size; i++)
        for (int earlier = 0; earlier < i; earlier++)
            self.sees[i] |= must_differ(grid, mark->cells[i], mark->cells[earlier]) << earlier;
    bool has_a_way = try_from(&self, 0, goal, 0);
    if (self.tries_left < 0)
        return 0;
    memcpy(candidates, self.kept, mark->size * sizeof *candidates);
    return has_a_way ? self.needed : 0;
}
