/* If n digits fit only n cells of a house, those cells hold no others. The direct forms fill the
 * hidden single that this uncovers in the same house, and remove nothing. */
#include "rate/finder.h"
#include "rate/subsets.h"

typedef struct hidden_search {
    const gp_board *board;
    gp_technique technique;
    int house;
    gp_step *step;
    const gp_hunt *hunt;
} hidden_search;

static void begin_step(const hidden_search *search, gp_digits digits, gp_places places)
{
    gp_step *step = search->step;
    gp_step_begin(step, search->technique);
    step->subset = (gp_subset){.digits = digits, .house = search->house};
    gp_cell_list_add_places(&step->subset.cells, &search->board->rules->houses[search->house],
                            places);
}

static bool take_set(gp_digits digits, gp_places places, void *context)
{
    const hidden_search *search = context;
    begin_step(search, digits, places);
    gp_finder_clear_places(search->board, search->house, places, ~digits, search->step);
    return gp_hunt_offer(search->hunt);
}

static bool take_single(gp_digits digits, gp_places places, void *context)
{
    const hidden_search *search = context;
    const gp_board *board = search->board;
    GP_FOR_BITS (bit, gp_board_open_digits(board, search->house) & ~digits) {
        gp_places left = board->places[search->house][bit] & ~places;
        if (gp_bits_has_one(left)) {
            begin_step(search, digits, places);
            int cell = board->rules->houses[search->house].cells[gp_bits_first(left)];
            search->step->placement = (gp_candidate){cell, bit + 1};
            if (gp_hunt_offer(search->hunt))
                return true;
        }
    }
    return false;
}

bool gp_find_hidden_set(const gp_hunt *hunt)
{
    const gp_board *board = hunt->board;
    gp_step *step = hunt->step;
    hidden_search search = {board, gp_bits_first(hunt->wanted), 0, step, hunt};
    int size = gp_technique_size(search.technique);
    bool direct = search.technique == GP_TECHNIQUE_DIRECT_HIDDEN_PAIR ||
                  search.technique == GP_TECHNIQUE_DIRECT_HIDDEN_TRIPLE;
    gp_subset_search subsets = {NULL, size, direct ? take_single : take_set, &search};
    for (int i = 0; i < board->rules->house_count; i++) {
        search.house = board->scan_order[i];
        if (!gp_hunt_is_news(hunt, search.house))
            continue;
        /* With fewer empty cells, the others form a naked set that is no larger. */
        if (!hunt->all && gp_has_at_most(board->empty[search.house], direct ? size : 2 * size))
            continue;
        subsets.items = board->places[search.house];
        if (gp_subsets_search(&subsets, gp_board_open_digits(board, search.house), size, 0))
            return true;
    }
    return false;
}
