#include "gen/variant/touching.h"

#include "base/memory.h"

static const gp_area nine_by_nine = {UINT64_MAX, (1U << (GP_CLASSIC_CELLS - 64)) - 1};
static const gp_area left_edge = {0x8040201008040201, 0x100};
static const gp_area right_edge = {0x4020100804020100, 0x10080};

static gp_area later(gp_area area, int by)
{
    return (gp_area){area[0] << by, area[1] << by | area[0] >> (64 - by)};
}

static gp_area earlier(gp_area area, int by)
{
    return (gp_area){area[0] >> by | area[1] << (64 - by), area[1] >> by};
}

gp_area gp_area_whole_grid(int side)
{
    gp_area row = {(1U << side) - 1, 0}, whole = {0};
    for (int i = 0; i < side; i++, row = later(row, GP_STRIDE))
        whole |= row;
    return whole;
}

gp_area gp_area_touching(gp_area area)
{
    return nine_by_nine & (later(area & ~right_edge, 1) | earlier(area & ~left_edge, 1) |
                           later(area, GP_STRIDE) | earlier(area, GP_STRIDE));
}

bool gp_area_is_connected(gp_area area)
{
    gp_area rest = area, reached = gp_area_of(gp_area_take(&rest));
    while (!gp_area_is_empty(reached)) {
        reached = gp_area_touching(reached) & rest;
        rest &= ~reached;
    }
    return gp_area_is_empty(rest);
}

int gp_area_outline(gp_area area)
{
    return 2 * (gp_area_count(area & ~later(area & ~right_edge, 1)) +
                gp_area_count(area & ~later(area, GP_STRIDE)));
}

gp_area gp_area_turned(gp_area area, int side)
{
    gp_area turned = {0};
    GP_FOR_AREA (cell, area)
        turned |= gp_area_of(gp_last_cell(side) - cell);
    return turned;
}

int gp_area_pick(gp_area area, gp_rng *rng)
{
    for (int skip = gp_rng_below(rng, gp_area_count(area)); skip > 0; skip--)
        gp_area_take(&area);
    return gp_area_take(&area);
}

gp_area gp_area_most_hemmed_in(gp_area area)
{
    gp_area sides[] = {later(area & ~right_edge, 1), earlier(area & ~left_edge, 1),
                       later(area, GP_STRIDE), earlier(area, GP_STRIDE)};
    gp_area once = {0}, twice = {0}, thrice = {0};
    for (int side = 0; side < GP_LENGTH(sides); side++) {
        thrice |= twice & sides[side];
        twice |= once & sides[side];
        once |= sides[side];
    }
    /* The first cell touches two at most, so there is always such a cell. */
    if (!gp_area_is_empty(area & ~once))
        return area & ~once;
    return gp_area_is_empty(area & ~twice) ? area & ~thrice : area & ~twice;
}

int gp_area_reach(gp_area area)
{
    unsigned rows = 0, columns = 0;
    GP_FOR_AREA (cell, area) {
        rows |= 1U << cell / GP_STRIDE;
        columns |= 1U << cell % GP_STRIDE;
    }
    return gp_bits_count(rows) > gp_bits_count(columns) ? gp_bits_count(rows)
                                                        : gp_bits_count(columns);
}
