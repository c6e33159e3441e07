#include "rate/step_parts.h"

enum { MOST_PARTS = 10 };

#define PART(type, role, field)                                  \
    {                                                            \
        GP_PART_##type, GP_ROLE_##role, offsetof(gp_step, field) \
    }

static const gp_step_part PARTS[GP_FAMILY_COUNT][MOST_PARTS + 1] = {
    [GP_FAMILY_SINGLE] = {PART(HOUSE, MAIN, single.house)},
    [GP_FAMILY_LOCK] = {PART(DIGITS, MAIN, lock.digit), PART(CELLS, MAIN, lock.cells),
                        PART(HOUSE, MAIN, lock.house), PART(HOUSE, SECOND, lock.crossing),
                        PART(HOUSE, THIRD, lock.uncovered)},
    [GP_FAMILY_SUBSET] = {PART(DIGITS, MAIN, subset.digits), PART(CELLS, MAIN, subset.cells),
                          PART(HOUSE, MAIN, subset.house)},
    [GP_FAMILY_FISH] = {PART(DIGITS, MAIN, fish.digit), PART(CELLS, MAIN, fish.corners),
                        PART(HOUSES, MAIN, fish.base), PART(HOUSES, SECOND, fish.cover),
                        PART(CELLS, SECOND, fish.fins)},
    [GP_FAMILY_WING] = {PART(DIGITS, MAIN, wing.digits), PART(CELL, MAIN, wing.pivot),
                        PART(CELLS, SECOND, wing.pincers)},
    [GP_FAMILY_TWO_LINKS] = {PART(DIGITS, MAIN, two_links.digit), PART(CELLS, MAIN, two_links.ends),
                             PART(HOUSES, MAIN, two_links.houses),
                             PART(CELLS, SECOND, two_links.joints),
                             PART(HOUSE, SECOND, two_links.bridge)},
    [GP_FAMILY_W_WING] = {PART(DIGITS, MAIN, w_wing.pair), PART(CELLS, MAIN, w_wing.wings),
                          PART(DIGITS, SECOND, w_wing.other),
                          PART(CELLS, SECOND, w_wing.link_cells), PART(HOUSE, SECOND, w_wing.house),
                          PART(DIGITS, THIRD, w_wing.link)},
    [GP_FAMILY_COLOURING] = {PART(DIGITS, MAIN, colouring.digits),
                             PART(CELLS, MAIN, colouring.colours[0]),
                             PART(CELLS, SECOND, colouring.colours[1])},
    [GP_FAMILY_ALMOST_SETS] = {PART(DIGITS, MAIN, almost_sets.cleared),
                               PART(CELLS, MAIN, almost_sets.sets[0]),
                               PART(DIGITS, SECOND, almost_sets.links),
                               PART(CELLS, SECOND, almost_sets.sets[1]),
                               PART(CELLS, THIRD, almost_sets.sets[2])},
    [GP_FAMILY_CROSSED_SETS] = {PART(CELLS, MAIN, crossed_sets.core),
                                PART(HOUSE, MAIN, crossed_sets.line),
                                PART(DIGITS, MAIN, crossed_sets.line_digits),
                                PART(CELLS, SECOND, crossed_sets.in_line),
                                PART(HOUSE, SECOND, crossed_sets.box),
                                PART(DIGITS, SECOND, crossed_sets.box_digits),
                                PART(CELLS, THIRD, crossed_sets.in_box)},
    [GP_FAMILY_DEADLY] = {PART(DIGITS, MAIN, deadly.pair), PART(CELL_TRAIL, MAIN, deadly.cells),
                          PART(HOUSE, MAIN, deadly.house), PART(DIGITS, SECOND, deadly.extras),
                          PART(CELLS, SECOND, deadly.partners), PART(DIGITS, THIRD, deadly.set)},
    [GP_FAMILY_EXCLUSION] = {PART(CELLS, MAIN, exclusion.base),
                             PART(CELLS, SECOND, exclusion.excluders)},
    [GP_FAMILY_CHAINS] = {PART(DIGITS, MAIN, chains.digits), PART(CELL_TRAIL, MAIN, chains.cells),
                          PART(HOUSE, MAIN, chains.house)},
    [GP_FAMILY_MARKED] = {PART(DIGITS, MAIN, marked.possible), PART(CELLS, MAIN, marked.cells),
                          PART(DIGITS, SECOND, marked.needed)},
    [GP_FAMILY_HOUSE_SUM] = {PART(CELLS, MAIN, house_sum.cells),
                             PART(HOUSES, MAIN, house_sum.houses)},
    [GP_FAMILY_LEFTOVERS] = {PART(DIGITS, MAIN, leftovers.shared),
                             PART(CELLS, MAIN, leftovers.in_lines),
                             PART(HOUSES, MAIN, leftovers.lines),
                             PART(CELLS, SECOND, leftovers.in_regions),
                             PART(HOUSES, SECOND, leftovers.regions)},
};

const gp_step_part *gp_step_parts(const gp_step *step)
{
    return PARTS[gp_technique_family(step->technique)];
}

/* NULL if the pattern has no such part. */
static const void *find_part(const gp_step *step, gp_part_type type, gp_role role)
{
    for (const gp_step_part *part = gp_step_parts(step); part->type != GP_PART_END; part++)
        if (part->type == type && part->role == role)
            return (const char *)step + part->offset;
    return NULL;
}

gp_cell_list gp_step_cells(const gp_step *step, gp_role role)
{
    const int *cell = find_part(step, GP_PART_CELL, role);
    if (cell)
        return (gp_cell_list){1, {*cell}};
    const gp_cell_list *cells = find_part(step, GP_PART_CELLS, role);
    if (!cells)
        cells = find_part(step, GP_PART_CELL_TRAIL, role);
    return cells ? *cells : (gp_cell_list){0};
}

gp_house_list gp_step_houses(const gp_step *step, gp_role role)
{
    const int *house = find_part(step, GP_PART_HOUSE, role);
    if (house && *house != GP_NO_HOUSE)
        return (gp_house_list){1, {*house}};
    const gp_house_list *houses = find_part(step, GP_PART_HOUSES, role);
    return houses ? *houses : (gp_house_list){0};
}

gp_digits gp_step_digits(const gp_step *step, gp_role role)
{
    const gp_digits *digits = find_part(step, GP_PART_DIGITS, role);
    return digits ? *digits : 0;
}

int gp_step_start(const gp_step *step)
{
    const gp_chains *chains = gp_step_chains(step);
    if (chains->branch_count > 0)
        return chains->statements[chains->branches[0].first].candidate.cell;
    gp_cell_list cells = gp_step_cells(step, GP_ROLE_MAIN);
    return cells.count > 0 ? cells.at[0] : step->placement.cell;
}
