/* Two cells hold the same two candidates. If both held the linking one, some house would have no
 * place left for it. So one of them holds the other, and no cell that sees both can. */
#include "rate/finder.h"
#include "rate/subsets.h"

static bool try_house(const gp_hunt *hunt, const uint16_t wings[2], int house, int bit)
{
    const gp_board *board = hunt->board;
    gp_places places = board->places[house][bit];
    if (!gp_has_two(places))
        return false;
    const uint16_t *cells = board->rules->houses[house].cells;
    int a = cells[gp_bits_first(places)], b = cells[gp_bits_first(places & (places - 1))];
    for (int turn = 0; turn < 2; turn++) {
        int near = wings[turn], far = wings[!turn];
        if (a == far || b == near || !gp_rules_sees(board->rules, near, a) ||
            !gp_rules_sees(board->rules, far, b))
            continue;
        gp_digits other = board->candidates[near] & ~(1U << bit);
        gp_step_begin(hunt->step, GP_TECHNIQUE_W_WING);
        hunt->step->w_wing = (gp_w_wing){{2, {near, far}}, {2, {a, b}}, board->candidates[near],
                                         1U << bit,        other,       house};
        gp_finder_clear_seen(board, wings, 2, gp_bits_first(other) + 1, hunt->step);
        return gp_hunt_offer(hunt);
    }
    return false;
}

bool gp_find_w_wing(const gp_hunt *hunt)
{
    const gp_board *board = hunt->board;
    for (int first = 0; first < board->rules->cell_count; first++) {
        gp_digits pair = board->candidates[first];
        for (int second = 0; second < first && gp_has_two(pair); second++) {
            if (board->candidates[second] != pair || gp_rules_sees(board->rules, first, second))
                continue;
            GP_FOR_BITS (bit, pair)
                for (int house = 0; house < board->rules->house_count; house++)
                    if (try_house(hunt, (uint16_t[]){second, first}, house, bit))
                        return true;
        }
    }
    return false;
}
