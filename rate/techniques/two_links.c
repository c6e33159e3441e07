/* Two houses each need a digit. Some of their places, the joints, lie in a third house, so at most
 * one joint has it and one of the other places, the ends, must. A cell that sees every end cannot.
 *
 *   skyscraper       two parallel lines with two places each, joined by a line across them
 *   two-string-kite  a row and a column with two places each, joined by a box
 *   empty-rectangle  a line with two places, and a box whose places lie in one row and one column
 */
#include "rate/finder.h"
#include "rate/subsets.h"

static bool is_line(const gp_house *house)
{
    return house->kind == GP_HOUSE_ROW || house->kind == GP_HOUSE_COLUMN;
}

static bool has_its_houses(gp_technique technique, const gp_house *first, const gp_house *second,
                           const gp_house *bridge)
{
    if (technique == GP_TECHNIQUE_SKYSCRAPER)
        return second->kind == first->kind && is_line(bridge) && bridge->kind != first->kind;
    if (technique == GP_TECHNIQUE_TWO_STRING_KITE)
        return is_line(second) && second->kind != first->kind && bridge->kind == GP_HOUSE_BOX;
    return second->kind == GP_HOUSE_BOX && is_line(bridge) && bridge->kind != first->kind;
}

static bool try_bridge(const gp_hunt *hunt, gp_technique technique, const int houses[2], int bridge,
                       int bit)
{
    const gp_board *board = hunt->board;
    gp_places joints[2];
    for (int i = 0; i < 2; i++) {
        gp_places places = board->places[houses[i]][bit];
        joints[i] = places & gp_board_overlap(board, houses[i], bridge);
        if (!joints[i] || joints[i] == places ||
            places & gp_board_overlap(board, houses[i], houses[!i]))
            return false;
    }
    gp_step *step = hunt->step;
    gp_step_begin(step, technique);
    gp_two_links *links = &step->two_links;
    *links = (gp_two_links){1U << bit, .houses = {2, {houses[0], houses[1]}}, .bridge = bridge};
    for (int i = 0; i < 2; i++) {
        const gp_house *house = &board->rules->houses[houses[i]];
        gp_cell_list_add_places(&links->joints, house, joints[i]);
        gp_cell_list_add_places(&links->ends, house, board->places[houses[i]][bit] & ~joints[i]);
    }
    /* Ends that see each other close the pattern into a ring, which is a fish. */
    if (technique == GP_TECHNIQUE_SKYSCRAPER &&
        board->places[houses[0]][bit] == board->places[houses[1]][bit])
        return false;
    gp_finder_clear_seen(board, links->ends.at, links->ends.count, bit + 1, step);
    return gp_hunt_offer(hunt);
}

static bool try_line(const gp_hunt *hunt, gp_technique technique, int first, int bit)
{
    const gp_rules *rules = hunt->board->rules;
    GP_FOR_BITS (place, hunt->board->places[first][bit]) {
        const gp_cell *joint = &rules->cells[rules->houses[first].cells[place]];
        for (int slot = 0; slot < joint->house_count; slot++) {
            int bridge = joint->houses[slot];
            for (int second = 0; second < rules->house_count; second++) {
                bool is_fit = technique == GP_TECHNIQUE_EMPTY_RECTANGLE ||
                              (second > first && gp_has_two(hunt->board->places[second][bit]));
                if (is_fit &&
                    has_its_houses(technique, &rules->houses[first], &rules->houses[second],
                                   &rules->houses[bridge]) &&
                    try_bridge(hunt, technique, (int[]){first, second}, bridge, bit))
                    return true;
            }
        }
    }
    return false;
}

bool gp_find_two_links(const gp_hunt *hunt)
{
    const gp_board *board = hunt->board;
    for (int bit = 0; bit < board->rules->digits; bit++)
        for (int line = 0; line < board->rules->house_count; line++)
            if (is_line(&board->rules->houses[line]) && gp_has_two(board->places[line][bit]) &&
                try_line(hunt, gp_bits_first(hunt->wanted), line, bit))
                return true;
    return false;
}
