/* Irregular regions in place of the boxes. They are houses, and so need no propagator. */
#include "grid/kind.h"

static bool check(const gp_mark *region, gp_one_grid grid, gp_error *error)
{
    return region->size == grid.digits ||
           gp_fail(error, "has %d connected cells, not %d", region->size, grid.digits);
}

const gp_kind gp_kind_jigsaw = {
    .name = "jigsaw",
    .least_digits = 6,
    .boxes = GP_BOXES_NEEDED,
    .keeps = GP_KEEPS_ALL & ~GP_KEEPS_LINE_MOVES,
    .reasoning = GP_BY_LEFTOVERS,
    .site = GP_SITE_REGIONS,
    .types = {{.name = "region"}},
    .check = check,
};
