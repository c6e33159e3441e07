/* Starting from plain boxes, neighbouring regions trade a cell for a cell, again and again. */
#include "gen/variant/regions.h"

#include "gen/variant/touching.h"

enum { TRADES = 40 };

/* Cells are numbered as in gen/variant/touching.h. */
typedef struct layout {
    const gp_shape *shape;
    gp_area whole;
    gp_area regions[GP_STRIDE];
    uint8_t region_of[GP_CLASSIC_CELLS];
} layout;

/* Unless it is short, a region is not one cell wide all along. */
static bool is_shapely(gp_area region, int size)
{
    int thin = 2 * size + 2;
    return (size <= 6 || gp_area_outline(region) < thin) && gp_area_is_connected(region) &&
           gp_area_reach(region) <= size / 2 + 1;
}

static void exchange(layout *self, int a, int b)
{
    int first = self->region_of[a], second = self->region_of[b];
    gp_area both = gp_area_of(a) | gp_area_of(b);
    self->regions[first] ^= both;
    self->regions[second] ^= both;
    self->region_of[a] = second;
    self->region_of[b] = first;
}

static bool trade(layout *self, bool turns_half, gp_rng *rng)
{
    int side = self->shape->digits, last = gp_last_cell(side), first = gp_rng_below(rng, side);
    int taken = gp_area_pick(
        gp_area_touching(self->regions[first]) & self->whole & ~self->regions[first], rng);
    int second = self->region_of[taken];
    int given = gp_area_pick(gp_area_touching(self->regions[second]) & self->regions[first], rng);
    bool is_own_image = taken + given == last;
    if (turns_half && (2 * taken == last || 2 * given == last))
        return false;
    layout traded = *self;
    exchange(&traded, taken, given);
    if (turns_half && !is_own_image)
        exchange(&traded, last - taken, last - given);
    if (!is_shapely(traded.regions[first], side) || !is_shapely(traded.regions[second], side))
        return false;
    *self = traded;
    return true;
}

/* Whether a box is left, or a border that runs straight across the grid. */
static bool looks_plain(const layout *self)
{
    int side = self->shape->digits;
    unsigned crossed_rows = 0, crossed_columns = 0; /* the lines that a region joins to the next */
    GP_FOR_AREA (cell, self->whole) {
        int row = cell / GP_STRIDE, column = cell % GP_STRIDE;
        if (row == side - 1 || self->region_of[cell] == self->region_of[cell + GP_STRIDE])
            crossed_rows |= 1U << row;
        if (column == side - 1 || self->region_of[cell] == self->region_of[cell + 1])
            crossed_columns |= 1U << column;
    }
    for (int region = 0; region < side; region++)
        if (gp_area_outline(self->regions[region]) ==
            2 * (self->shape->box_height + self->shape->box_width))
            return true;
    return gp_bits_count(crossed_rows & crossed_columns) < side;
}

void gp_regions_draw(gp_puzzle *puzzle, bool turns_half, gp_rng *rng)
{
    const gp_shape *shape = puzzle->shape;
    const gp_rules *boxes = gp_rules_of_shape(shape);
    layout self = {shape, .whole = gp_area_whole_grid(shape->digits)};
    GP_FOR_AREA (cell, self.whole) {
        self.region_of[cell] = boxes->cells[gp_unstrided(cell, shape->digits)].houses[0];
        self.regions[self.region_of[cell]] |= gp_area_of(cell);
    }
    /* Every trade can be undone, so the walk never gets stuck. */
    for (int trades = 0; trades < TRADES || looks_plain(&self); trades++)
        while (!trade(&self, turns_half, rng))
            continue;
    for (int i = 0; i < shape->digits; i++) {
        gp_mark region = {.kind = gp_shape_kind_at(shape, GP_SITE_REGIONS)};
        GP_FOR_AREA (cell, self.regions[i])
            region.cells[region.size++] = gp_unstrided(cell, shape->digits);
        gp_marks_add(puzzle, &region);
    }
    gp_marks_sort(puzzle);
}
