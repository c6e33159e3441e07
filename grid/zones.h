/* Zones: a few houses side by side in one grid of at most 9x9. A zone holds each digit a known
 * number of times, which the rule of 45 and the law of leftovers set against the cages or regions
 * that it cuts. */
#pragma once

#include "grid/area.h"
#include "grid/rules.h"

enum {
    GP_MAX_ZONE_HOUSES = 4, /* more lines than that are the rest of the grid to a smaller zone */
    GP_MAX_ZONES = 102,
    GP_MAX_LEFTOVER_CELLS = 4, /* a sum over more says too little to be worth a reader's while */
};

typedef struct gp_zone {
    gp_area area; /* not of a region, which differs by puzzle */
    gp_house_kind kind;
    int house_count;
    uint8_t houses[GP_MAX_ZONE_HOUSES]; /* as indexes into gp_rules, ascending */
} gp_zone;

/* Runs of rows, runs of columns and clumps of boxes, those of the fewest houses first, and then the
 * whole grid, which lists no houses. Returns how many come before that. Never freed. */
int gp_zones(const gp_shape *shape, const gp_zone **zones);

/* Empty cells and what they must add up to. */
typedef struct gp_total {
    gp_area area;
    int sum;
} gp_total;

/* What remains of the cages and houses once the filled cells are taken off. */
typedef struct gp_totals {
    const gp_rules *rules;
    int cage_count; /* of those with an empty cell */
    gp_total cages[GP_CLASSIC_CELLS];
    gp_area uncaged; /* empty cells */
    int house_sums[3 * GP_MAX_MARK_CELLS];
} gp_totals;

/* Of the marks, only those that are cages with sums count. */
void gp_totals_init(gp_totals *totals, const gp_rules *rules, const gp_mark *marks, int mark_count,
                    const uint8_t *digits);

gp_total gp_totals_of_zone(const gp_totals *totals, const gp_zone *zone);

/* The rule of 45. `inside` is what the zone has besides whole cages, and `outside` what sticks out
 * of the cages that cover it; that is empty if they do not. */
void gp_totals_split(const gp_totals *totals, const gp_zone *zone, gp_total *inside,
                     gp_total *outside);

/* Narrows the candidates of a total's few cells, in their order, to those that can make its sum. */
void gp_total_narrow(gp_digits *candidates, int count, int sum, bool are_distinct);
