#include "rate/techniques/loop_escapes.h"

#include "rate/subsets.h"

enum { MAX_SET = 7, TYPE_COUNT = 5 };

static gp_step *begin_trial(gp_loop *loop, gp_escape escape, int increment)
{
    gp_step *step = &loop->trial;
    gp_step_begin(step, gp_loop_technique(loop));
    step->rating = (loop->length >= 10 ? 50 : 43 + loop->length / 2) + increment;
    step->deadly = (gp_deadly_pattern){
        .escape = escape, .pair = loop->pair, .extras = loop->extras, .house = GP_NO_HOUSE};
    return step;
}

/* The least rating wins, then the least type, then the first found. */
static void offer_trial(gp_loop *loop)
{
    gp_step *step = &loop->trial;
    gp_escape escape = step->deadly.escape;
    int type = escape == GP_ESCAPE_HIDDEN_SET ? GP_ESCAPE_NAKED_SET : escape;
    /* The scale adds binary fractions, in which these two sums fall just short. */
    bool falls_short = loop->length == 6 && (step->rating == 47 || step->rating == 49);
    int rank = (2 * step->rating - falls_short) * TYPE_COUNT + type;
    if (step->removal_count == 0 || rank >= loop->best_rank)
        return;
    loop->is_of_use = true;
    if (loop->is_probe)
        return;
    for (int i = 0; i < loop->length; i++)
        gp_cell_list_add(&step->deadly.cells, loop->cells[i]);
    *loop->hunt->step = *step;
    if (gp_hunt_offer(loop->hunt))
        loop->best_rank = rank;
}

static void offer_set(gp_loop *loop, gp_digits digits, gp_places places)
{
    gp_step *step = &loop->trial;
    step->deadly.set = digits;
    step->deadly.house = loop->house;
    gp_cell_list_add_places(&step->deadly.partners, &loop->board->rules->houses[loop->house],
                            places);
    offer_trial(loop);
}

static bool try_naked_set(gp_places places, gp_digits digits, void *context)
{
    gp_loop *loop = context;
    const gp_board *board = loop->board;
    GP_FOR_BITS (bit, digits) {
        gp_places holders = board->places[loop->house][bit];
        if (!(holders & places) && (holders & loop->roof_places) != loop->roof_places)
            return false;
    }
    gp_step *step = begin_trial(loop, GP_ESCAPE_NAKED_SET, gp_bits_count(places));
    gp_finder_clear_places(board, loop->house,
                           board->empty[loop->house] & ~places & ~loop->roof_places, digits, step);
    offer_set(loop, digits, places);
    return false;
}

static bool try_hidden_set(gp_digits others, gp_places places, void *context)
{
    gp_loop *loop = context;
    gp_digits digits = others | loop->pair;
    places &= ~loop->roof_places;
    gp_step *step = begin_trial(loop, GP_ESCAPE_HIDDEN_SET, gp_bits_count(others));
    gp_finder_clear_places(loop->board, loop->house, places, ~digits, step);
    offer_set(loop, digits, places);
    return false;
}

static void try_sets_in_house(gp_loop *loop, int size)
{
    const gp_board *board = loop->board;
    int house = loop->house, empty_count = gp_bits_count(board->empty[house]);
    if (empty_count < 2 * size)
        return;
    gp_digits candidates[GP_MAX_DIGITS];
    gp_places cells = gp_finder_gather(board, house, candidates) & ~loop->roof_places;
    gp_subsets_search(&(gp_subset_search){candidates, size, try_naked_set, loop}, cells, size - 1,
                      loop->extras);
    if (empty_count == 2 * size)
        return;
    gp_places of_pair = 0;
    gp_digits others = 0;
    GP_FOR_BITS (bit, board->missing[house] & ~loop->extras) {
        if (loop->pair >> bit & 1)
            of_pair |= board->places[house][bit];
        else if (board->places[house][bit])
            others |= 1U << bit;
    }
    /* The roofs count as one place. */
    gp_subsets_search(&(gp_subset_search){board->places[house], size + 1, try_hidden_set, loop},
                      others, size - 2, of_pair);
}

/* Makes the first roof's house in `slot` the one in hand, if it holds the second roof too. */
static bool enter_shared_house(gp_loop *loop, int slot)
{
    const gp_rules *rules = loop->board->rules;
    loop->house = rules->cells[loop->roofs[0]].houses[slot];
    loop->roof_places = gp_finder_places_of(rules, loop->house, loop->roofs, 2);
    return gp_has_several(loop->roof_places);
}

static void try_two_roofs(gp_loop *loop)
{
    const gp_board *board = loop->board;
    int slots = board->rules->cells[loop->roofs[0]].house_count;
    if (!gp_rules_sees(board->rules, loop->roofs[0], loop->roofs[1]))
        return;
    int largest = board->rules->digits / 2 < MAX_SET ? board->rules->digits / 2 : MAX_SET;
    for (int size = gp_bits_count(loop->extras); size >= 2 && size <= largest; size++) {
        for (int slot = 0; slot < slots; slot++) {
            if (enter_shared_house(loop, slot))
                try_sets_in_house(loop, size);
        }
    }
    GP_FOR_BITS (bit, loop->pair) {
        for (int slot = 0; slot < slots; slot++) {
            if (!enter_shared_house(loop, slot) ||
                board->places[loop->house][bit] != loop->roof_places)
                continue;
            gp_finder_clear_places(board, loop->house, loop->roof_places, loop->pair & ~(1U << bit),
                                   begin_trial(loop, GP_ESCAPE_LOCKED_DIGIT, 0));
            offer_set(loop, 1U << bit, 0);
        }
    }
}

void gp_loop_offer_escapes(gp_loop *loop)
{
    loop->roof_count = 0;
    loop->extras = 0;
    for (int i = 0; i < loop->length; i++) {
        gp_digits extras = loop->board->candidates[loop->cells[i]] & ~loop->pair;
        loop->extras |= extras;
        if (extras)
            loop->roofs[loop->roof_count++] = loop->cells[i];
    }
    if (loop->roof_count == 1) {
        gp_step_remove(begin_trial(loop, GP_ESCAPE_ONE_CELL, 0), loop->roofs[0], loop->pair);
        offer_trial(loop);
    } else if (gp_bits_has_one(loop->extras)) {
        gp_finder_clear_seen(loop->board, loop->roofs, loop->roof_count,
                             gp_bits_first(loop->extras) + 1,
                             begin_trial(loop, GP_ESCAPE_ONE_DIGIT, 0));
        offer_trial(loop);
    }
    if (loop->roof_count == 2)
        try_two_roofs(loop);
}
