/* The rule of 45. Every house adds up to 45, so the cages that lie wholly inside some houses fix
 * the sum of the cells left over, and the cages that cover them fix the sum of the cells that stick
 * out. A reader looks for the fewest such cells, and so does this. */

#include "grid/zones.h"
#include "rate/finder.h"

enum { INSIDE, OUTSIDE };

static gp_technique technique_for(const gp_zone *zone)
{
    return zone->house_count == 1 ? GP_TECHNIQUE_RULE_OF_45 : GP_TECHNIQUE_EXTENDED_RULE_OF_45;
}

/* Leaves the step alone unless the leftover cells lose a candidate. */
static bool apply_sum(const gp_board *board, const gp_zone *zone, const gp_total *leftover,
                      gp_step *step)
{
    int count = 0, cells[GP_MAX_LEFTOVER_CELLS];
    gp_digits kept[GP_MAX_LEFTOVER_CELLS] = {0}, lost = 0;
    GP_FOR_AREA (cell, leftover->area) {
        cells[count] = cell;
        kept[count++] = board->candidates[cell];
    }
    gp_total_narrow(kept, count, leftover->sum, gp_area_is_distinct(board->rules, leftover->area));
    for (int i = 0; i < count; i++)
        lost |= board->candidates[cells[i]] & ~kept[i];
    if (!kept[0] || (!lost && count > 1))
        return false;

    gp_step_begin(step, technique_for(zone));
    step->house_sum = (gp_house_sum){.sum = leftover->sum};
    for (int i = 0; i < zone->house_count; i++)
        gp_house_list_add(&step->house_sum.houses, zone->houses[i]);
    for (int i = 0; i < count; i++) {
        gp_cell_list_add(&step->house_sum.cells, cells[i]);
        if (count == 1)
            step->placement = (gp_candidate){cells[i], leftover->sum};
        else
            gp_step_remove(step, cells[i], board->candidates[cells[i]] & ~kept[i]);
    }
    return true;
}

bool gp_find_rule_of_45(const gp_hunt *hunt)
{
    const gp_board *board = hunt->board;
    gp_step *step = hunt->step;
    gp_totals totals;
    gp_totals_init(&totals, board->rules, board->rules->marks, board->rules->mark_count,
                   board->digits);
    const gp_zone *zones;
    int zone_count = gp_zones(board->rules->shape, &zones), fewest = GP_MAX_LEFTOVER_CELLS + 1;
    for (const gp_zone *zone = zones; zone < zones + zone_count && fewest > 1; zone++) {
        if (!(hunt->wanted & GP_TECHNIQUE_BIT(technique_for(zone))))
            continue;
        gp_total leftovers[2];
        gp_totals_split(&totals, zone, &leftovers[INSIDE], &leftovers[OUTSIDE]);
        for (int side = INSIDE; side <= OUTSIDE; side++) {
            int count = gp_area_count(leftovers[side].area);
            if (count > 0 && count < fewest && apply_sum(board, zone, &leftovers[side], step)) {
                step->house_sum.sticks_out = side == OUTSIDE;
                fewest = gp_hunt_offer(hunt) ? count : fewest;
            }
        }
    }
    return fewest <= GP_MAX_LEFTOVER_CELLS;
}
