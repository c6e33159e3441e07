/* A bivalue universal grave: if every empty cell had two candidates, and every digit two places in
 * each house that lacks it, solutions would come in pairs. So where a few extra candidates are all
 * that prevents this, one of them is true. */
#include "rate/finder.h"
#include "rate/subsets.h"

enum { MAX_SET = 6 };

typedef struct grave {
    const gp_board *board;
    gp_digits extras[GP_MAX_CELLS], all_extras;
    int count;
    uint16_t cells[GP_MAX_CELLS]; /* those with extras */
    int house;                    /* one that holds them all, */
    gp_places places;             /* and where */
    gp_step *step;
    const gp_hunt *hunt;
} grave;

static bool find_extras(grave *found, int house)
{
    const gp_board *board = found->board;
    const uint16_t *cells = board->rules->houses[house].cells;
    gp_places crowded = 0;
    GP_FOR_BITS (place, board->empty[house])
        crowded |= (gp_places)!gp_has_at_most(board->candidates[cells[place]], 2) << place;
    GP_FOR_BITS (bit, board->missing[house]) {
        gp_places places = board->places[house][bit];
        if (gp_has_two(places) || gp_has_several(places & crowded))
            continue;
        if (!(places & crowded))
            return false;
        int cell = cells[gp_bits_first(places & crowded)];
        if (!found->extras[cell])
            found->cells[found->count++] = cell;
        found->extras[cell] |= 1U << bit;
        found->all_extras |= 1U << bit;
    }
    return true;
}

static bool is_grave_without_extras(const grave *found, int house)
{
    const gp_board *board = found->board;
    gp_digits once = 0, twice = 0, thrice = 0;
    GP_FOR_BITS (place, board->empty[house]) {
        int cell = board->rules->houses[house].cells[place];
        gp_digits left = board->candidates[cell] & ~found->extras[cell];
        if (!gp_has_two(left))
            return false;
        thrice |= twice & left;
        twice |= once & left;
        once |= left;
    }
    return once == twice && !thrice;
}

static gp_step *begin_step(const grave *found, gp_escape escape, int increment)
{
    gp_step *step = found->step;
    gp_step_begin(step, GP_TECHNIQUE_BUG);
    step->rating += increment;
    step->deadly =
        (gp_deadly_pattern){.escape = escape, .extras = found->all_extras, .house = GP_NO_HOUSE};
    for (int i = 0; i < found->count; i++)
        gp_cell_list_add(&step->deadly.cells, found->cells[i]);
    return step;
}

/* Makes the first cell's house in `slot` the one in hand, if it holds all the others too. */
static bool enter_shared_house(grave *found, int slot)
{
    const gp_rules *rules = found->board->rules;
    found->house = rules->cells[found->cells[0]].houses[slot];
    found->places = gp_finder_places_of(rules, found->house, found->cells, found->count);
    return gp_bits_count(found->places) == found->count;
}

static bool try_shared_candidate(const grave *found)
{
    const gp_digits *candidates = found->board->candidates;
    gp_digits shared =
        candidates[found->cells[0]] & candidates[found->cells[1]] & ~found->all_extras;
    if (!gp_bits_has_one(shared))
        return false;
    gp_step *step = begin_step(found, GP_ESCAPE_LOCKED_DIGIT, 1);
    step->deadly.set = shared;
    step->deadly.house = found->house;
    for (int i = 0; i < 2; i++) {
        int cell = found->cells[i];
        gp_step_remove(step, cell, candidates[cell] & ~shared & ~found->extras[cell]);
    }
    return gp_hunt_offer(found->hunt);
}

static bool take_naked_set(gp_places places, gp_digits digits, void *context)
{
    const grave *found = context;
    const gp_board *board = found->board;
    GP_FOR_BITS (bit, digits) {
        if (!(board->places[found->house][bit] & places))
            return false;
    }
    gp_step *step = begin_step(found, GP_ESCAPE_NAKED_SET, 1 + gp_bits_count(places));
    step->deadly.set = digits;
    step->deadly.house = found->house;
    gp_cell_list_add_places(&step->deadly.partners, &board->rules->houses[found->house], places);
    gp_finder_clear_places(board, found->house,
                           board->empty[found->house] & ~places & ~found->places, digits, step);
    return gp_hunt_offer(found->hunt);
}

static bool try_naked_sets(grave *found)
{
    gp_digits candidates[GP_MAX_DIGITS];
    gp_places others = gp_finder_gather(found->board, found->house, candidates) & ~found->places;
    for (int size = 2; size <= MAX_SET; size++) {
        if (gp_subsets_search(&(gp_subset_search){candidates, size, take_naked_set, found}, others,
                              size - 1, found->all_extras))
            return true;
    }
    return false;
}

static bool conclude(grave *found)
{
    const gp_board *board = found->board;
    int first = found->cells[0], slots = board->rules->cells[first].house_count;
    if (found->count == 1) {
        gp_step_remove(begin_step(found, GP_ESCAPE_ONE_CELL, 0), first,
                       board->candidates[first] & ~found->all_extras);
        return gp_hunt_offer(found->hunt);
    }
    if (gp_bits_has_one(found->all_extras)) {
        gp_finder_clear_seen(board, found->cells, found->count,
                             gp_bits_first(found->all_extras) + 1,
                             begin_step(found, GP_ESCAPE_ONE_DIGIT, 1));
        if (gp_hunt_offer(found->hunt))
            return true;
    }
    for (int slot = 0; slot < slots && found->count == 2; slot++) {
        if (enter_shared_house(found, slot) && try_shared_candidate(found))
            return true;
    }
    for (int slot = 0; slot < slots && gp_has_several(found->all_extras); slot++) {
        if (enter_shared_house(found, slot) && try_naked_sets(found))
            return true;
    }
    return false;
}

bool gp_find_bug(const gp_hunt *hunt)
{
    const gp_board *board = hunt->board;
    gp_step *step = hunt->step;
    grave found = {.board = board, .step = step, .hunt = hunt};
    for (int house = 0; house < board->rules->house_count; house++) {
        if (!find_extras(&found, house))
            return false;
    }
    for (int house = 0; house < board->rules->house_count; house++) {
        if (!is_grave_without_extras(&found, house))
            return false;
    }
    return found.count > 0 && conclude(&found);
}
