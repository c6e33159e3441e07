/* If n cells of a house hold only n digits between them, no other cell there holds any of those. */
#include "rate/finder.h"
#include "rate/subsets.h"

typedef struct naked_search {
    const gp_board *board;
    gp_technique technique;
    int house;
    gp_step *step;
    const gp_hunt *hunt;
} naked_search;

static bool take_set(gp_places places, gp_digits digits, void *context)
{
    const naked_search *search = context;
    const gp_board *board = search->board;
    gp_places reach = 0;
    GP_FOR_BITS (bit, digits)
        reach |= board->places[search->house][bit];
    if (reach == places)
        return false;
    gp_step *step = search->step;
    gp_step_begin(step, search->technique);
    step->subset = (gp_subset){.digits = digits, .house = search->house};
    gp_cell_list_add_places(&step->subset.cells, &board->rules->houses[search->house], places);
    gp_finder_clear_places(board, search->house, reach & ~places, digits, step);
    return gp_hunt_offer(search->hunt);
}

bool gp_find_naked_set(const gp_hunt *hunt)
{
    const gp_board *board = hunt->board;
    gp_step *step = hunt->step;
    naked_search search = {board, gp_bits_first(hunt->wanted), 0, step, hunt};
    int size = gp_technique_size(search.technique);
    gp_digits candidates[GP_MAX_DIGITS];
    const gp_subset_search subsets = {candidates, size, take_set, &search};
    for (int i = 0; i < board->rules->house_count; i++) {
        search.house = board->scan_order[i];
        if (!gp_hunt_is_news(hunt, search.house))
            continue;
        /* With fewer empty cells, the others form a smaller hidden set. */
        if (!hunt->all && gp_has_at_most(board->empty[search.house], 2 * size - 1))
            continue;
        gp_places eligible = gp_finder_gather(board, search.house, candidates);
        if (gp_subsets_search(&subsets, eligible, size, 0))
            return true;
    }
    return false;
}
