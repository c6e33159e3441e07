/* A unique rectangle with one corner that holds only its pair. If one digit of the pair has no
 * other place in the row and the column of the opposite corner, then the other digit there would
 * complete the deadly pattern. It does not matter if the other corners have lost that digit
 * already. */
#include "rate/finder.h"
#include "rate/subsets.h"

/* Swapping the two digits keeps every house and cage only if each holds two neighbouring corners.
 */
static bool can_swap(const gp_rules *rules, const uint16_t corners[4])
{
    for (int i = 0; i < 4; i++) {
        const gp_cell *corner = &rules->cells[corners[i]];
        for (int slot = 0; slot < corner->house_count; slot++) {
            const uint16_t beside[] = {corners[(i + 1) % 4], corners[(i + 3) % 4]};
            int house = corner->houses[slot];
            if (!gp_bits_has_one(gp_finder_places_of(rules, house, beside, 2)) ||
                gp_finder_places_of(rules, house, &corners[(i + 2) % 4], 1))
                return false;
        }
        int before = rules->cells[corners[(i + 3) % 4]].cage,
            after = rules->cells[corners[(i + 1) % 4]].cage;
        if (corner->cage >= 0 && (before == corner->cage) == (after == corner->cage))
            return false;
    }
    return true;
}

/* The other place for a digit in the cell's line of this kind, if it has just two there; or -1. */
static int partner_in_line(const gp_board *board, int cell, gp_house_kind kind, int bit)
{
    const gp_cell *at = &board->rules->cells[cell];
    for (int slot = 0; slot < at->house_count; slot++) {
        const gp_house *house = &board->rules->houses[at->houses[slot]];
        gp_places others = board->places[at->houses[slot]][bit] & ~(1U << at->places[slot]);
        if (house->kind == kind && gp_bits_has_one(others))
            return house->cells[gp_bits_first(others)];
    }
    return -1;
}

static bool try_corner(const gp_hunt *hunt, int cell, int bit)
{
    const gp_board *board = hunt->board;
    const gp_rules *rules = board->rules;
    int in_row = partner_in_line(board, cell, GP_HOUSE_ROW, bit);
    int in_column = partner_in_line(board, cell, GP_HOUSE_COLUMN, bit);
    if (in_row < 0 || in_column < 0)
        return false;
    int opposite =
        rules->cell_at[rules->cells[in_column].position.row][rules->cells[in_row].position.column];
    gp_digits pair = opposite < 0 ? 0 : board->candidates[opposite];
    const uint16_t corners[] = {opposite, in_row, cell, in_column};
    if (!gp_has_two(pair) || !(pair >> bit & 1) || pair & ~board->candidates[cell] ||
        !can_swap(rules, corners))
        return false;
    gp_step *step = hunt->step;
    gp_step_begin(step, GP_TECHNIQUE_HIDDEN_RECTANGLE);
    step->deadly = (gp_deadly_pattern){GP_ESCAPE_FAR_CORNER,
                                       {4, {corners[0], corners[1], corners[2], corners[3]}},
                                       pair,
                                       .set = 1U << bit,
                                       .partners = {1, {cell}},
                                       .house = GP_NO_HOUSE};
    gp_step_remove(step, cell, pair & ~(1U << bit));
    return gp_hunt_offer(hunt);
}

bool gp_find_hidden_rectangle(const gp_hunt *hunt)
{
    for (int cell = 0; cell < hunt->board->rules->cell_count; cell++)
        GP_FOR_BITS (bit, hunt->board->candidates[cell])
            if (try_corner(hunt, cell, bit))
                return true;
    return false;
}
