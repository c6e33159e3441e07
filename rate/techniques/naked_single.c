/* A cell with one candidate left holds it. */
#include "rate/finder.h"
#include "rate/subsets.h"

bool gp_find_naked_single(const gp_hunt *hunt)
{
    const gp_board *board = hunt->board;
    gp_step *step = hunt->step;
    for (int cell = 0; cell < board->rules->cell_count; cell++) {
        if (gp_bits_has_one(board->candidates[cell])) {
            gp_step_begin(step, GP_TECHNIQUE_NAKED_SINGLE);
            step->single = (gp_single){.house = GP_NO_HOUSE};
            step->placement = (gp_candidate){cell, gp_bits_first(board->candidates[cell]) + 1};
            if (gp_hunt_offer(hunt))
                return true;
        }
    }
    return false;
}
