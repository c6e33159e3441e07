/* A digit with one place left in a house goes there. */
#include "rate/finder.h"
#include "rate/subsets.h"

enum { LAST_CELL_RATING = 10, BOX_RATING = 12, LINE_RATING = 15 };

static bool fill_lone_digit(const gp_hunt *hunt, int house, int rating)
{
    const gp_board *board = hunt->board;
    gp_step *step = hunt->step;
    GP_FOR_BITS (bit, board->lone[house]) {
        gp_places places = board->places[house][bit];
        if (!places)
            continue; /* only in a puzzle without a solution */
        gp_step_begin(step, GP_TECHNIQUE_HIDDEN_SINGLE);
        step->rating = rating;
        step->single = (gp_single){.house = house, .is_last_cell = rating == LAST_CELL_RATING};
        step->placement =
            (gp_candidate){board->rules->houses[house].cells[gp_bits_first(places)], bit + 1};
        if (gp_hunt_offer(hunt))
            return true;
    }
    return false;
}

bool gp_find_hidden_single(const gp_hunt *hunt)
{
    const gp_board *board = hunt->board;
    const gp_rules *rules = board->rules;
    for (int i = 0; i < rules->house_count; i++) {
        int house = board->scan_order[i];
        if (gp_bits_has_one(board->empty[house]) && fill_lone_digit(hunt, house, LAST_CELL_RATING))
            return true;
    }
    for (int i = 0; i < rules->house_count; i++) {
        int house = board->scan_order[i];
        if (!board->lone[house])
            continue;
        int rating = rules->houses[house].kind == GP_HOUSE_BOX ? BOX_RATING : LINE_RATING;
        if (fill_lone_digit(hunt, house, rating))
            return true;
    }
    return false;
}
