/* The law of leftovers. Some lines and as many regions hold the same digits. So the cells that are
 * only in the lines hold just the same digits as the cells that are only in the regions, and a
 * digit that one side cannot have leaves the other. */
#include "grid/zones.h"
#include "rate/finder.h"

enum { MOST_LEFTOVERS = 6 };

typedef struct leftovers {
    gp_house_list regions;
    gp_area sides[2]; /* in the lines alone, and in the regions alone */
} leftovers;

/* Sets the lines against the regions that lie mostly in them. False if those are not as many. */
static bool find_leftovers(const gp_area *regions, int count, const gp_zone *lines,
                           leftovers *found)
{
    gp_area covered = {0};
    found->regions.count = 0;
    for (int region = 0; region < count; region++) {
        if (2 * gp_area_count(regions[region] & lines->area) > count) {
            covered |= regions[region];
            gp_house_list_add(&found->regions, region);
        }
    }
    found->sides[0] = lines->area & ~covered;
    found->sides[1] = covered & ~lines->area;
    return found->regions.count == lines->house_count;
}

/* Leaves the step alone unless a side loses a candidate. */
static bool compare_sides(const gp_board *board, const gp_zone *lines, const leftovers *found,
                          gp_step *step)
{
    gp_digits candidates[2] = {0}, possible[2] = {0};
    for (int side = 0; side < 2; side++) {
        GP_FOR_AREA (cell, found->sides[side]) {
            candidates[side] |= board->candidates[cell];
            possible[side] |= board->digits[cell] ? gp_digit_bit(board->digits[cell]) : 0;
        }
        possible[side] |= candidates[side];
    }
    gp_digits shared = possible[0] & possible[1];
    if (!((candidates[0] | candidates[1]) & ~shared))
        return false;

    gp_step_begin(step, GP_TECHNIQUE_LAW_OF_LEFTOVERS);
    step->leftovers = (gp_leftovers){.shared = shared, .regions = found->regions};
    for (int i = 0; i < lines->house_count; i++)
        gp_house_list_add(&step->leftovers.lines, lines->houses[i]);
    for (int side = 0; side < 2; side++) {
        GP_FOR_AREA (cell, found->sides[side]) {
            gp_cell_list_add(side ? &step->leftovers.in_regions : &step->leftovers.in_lines, cell);
            gp_step_remove(step, cell, board->candidates[cell] & ~shared);
        }
    }
    return true;
}

bool gp_find_law_of_leftovers(const gp_hunt *hunt)
{
    const gp_board *board = hunt->board;
    gp_step *step = hunt->step;
    gp_area regions[GP_MAX_MARK_CELLS];
    int side = board->rules->digits;
    for (int region = 0; region < side; region++)
        regions[region] = gp_area_of_cells(board->rules->houses[region].cells, side);
    const gp_zone *zones;
    int zone_count = gp_zones(board->rules->shape, &zones), fewest = MOST_LEFTOVERS + 1;
    for (const gp_zone *lines = zones; lines < zones + zone_count; lines++) {
        leftovers found;
        if (lines->kind == GP_HOUSE_BOX || !find_leftovers(regions, side, lines, &found))
            continue;
        int count = gp_area_count(found.sides[0]);
        if (count < fewest && compare_sides(board, lines, &found, step) && gp_hunt_offer(hunt))
            fewest = count;
    }
    return fewest <= MOST_LEFTOVERS;
}
