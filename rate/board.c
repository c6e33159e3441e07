#include "rate/board.h"

#include "base/bits.h"
#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

static void order_houses(gp_board *board)
{
    static const gp_house_kind KINDS[] = {GP_HOUSE_BOX, GP_HOUSE_COLUMN, GP_HOUSE_ROW,
                                          GP_HOUSE_EXTRA};
    const gp_rules *rules = board->rules;
    int count = 0;
    for (int i = 0; i < GP_LENGTH(KINDS); i++) {
        for (int house = 0; house < rules->house_count; house++) {
            if (rules->houses[house].kind == KINDS[i])
                board->scan_order[count++] = house;
        }
    }
}

static gp_digits digits_of_loose_peers(const gp_board *board, const gp_cell *cell)
{
    gp_digits digits = 0;
    for (int i = 0; i < cell->loose_count; i++)
        digits |= 1U << board->digits[cell->loose[i]] >> 1;
    return digits;
}

static void find_candidates(gp_board *board)
{
    const gp_rules *rules = board->rules;
    for (int house = 0; house < rules->house_count; house++) {
        gp_digits given = 0;
        for (int place = 0; place < rules->digits; place++)
            given |= 1U << board->digits[rules->houses[house].cells[place]];
        board->missing[house] = rules->all_digits & ~(given >> 1);
    }
    board->empty_count = 0;
    for (int index = 0; index < rules->cell_count; index++) {
        const gp_cell *cell = &rules->cells[index];
        gp_digits candidates = ~digits_of_loose_peers(board, cell);
        for (int slot = 0; slot < cell->house_count; slot++)
            candidates &= board->missing[cell->houses[slot]];
        board->candidates[index] = board->digits[index] ? 0 : candidates;
        board->counts[index] = gp_bits_count(board->candidates[index]);
        board->empty_count += !board->digits[index];
    }
}

/* Turns a set of digits for each place into a set of places for each digit. */
static void transpose(const gp_digits *candidates, int size, gp_places places[GP_MAX_DIGITS])
{
    typedef int32_t four __attribute__((vector_size(16)));
    memset(places, 0, GP_MAX_DIGITS * sizeof *places);
    for (int first = 0; first < size; first += 4) {
        int start = first < size - 4 ? first : size - 4;
        four bits = (four){1, 2, 4, 8} << start, sets = {0};
        for (int place = size - 1; place >= 0; place--)
            sets += sets - ((bits & (int32_t)candidates[place]) == bits);
        memcpy(&places[start], &sets, sizeof sets);
    }
}

static void index_house(gp_board *board, int house)
{
    const gp_rules *rules = board->rules;
    gp_places *overlaps = &board->overlaps[house * rules->house_count], empty = 0;
    gp_digits candidates[GP_MAX_DIGITS], once = 0, twice = 0;
    int size = rules->digits;
    for (int place = 0; place < size; place++) {
        int index = rules->houses[house].cells[place];
        candidates[place] = board->candidates[index];
        twice |= once & candidates[place];
        once |= candidates[place];
        empty |= (gp_places)!board->digits[index] << place;
        const gp_cell *cell = &rules->cells[index];
        for (int slot = 0, end = cell->house_count; slot < end; slot++)
            overlaps[cell->houses[slot]] |= 1U << place;
    }
    transpose(candidates, size, board->places[house]);
    board->empty[house] = empty;
    board->lone[house] = board->missing[house] & ~twice;
}

gp_board *gp_board_new(const gp_puzzle *puzzle)
{
    const gp_rules *rules = gp_rules_acquire(puzzle);
    size_t overlaps_size = sizeof(gp_places) * rules->house_count * rules->house_count;
    /* Not zeroed, since most shapes use a small part of it. */
    gp_board *board = gp_reallocate(NULL, 1, sizeof *board + overlaps_size);
    board->rules = rules;
    board->owns_rules = true;
    board->clock = 0;
    memset(board->cell_changed, 0, rules->cell_count * sizeof *board->cell_changed);
    memset(board->house_changed, 0, sizeof board->house_changed);
    memset(board->digit_changed, 0, sizeof board->digit_changed);
    memcpy(board->digits, puzzle->digits, rules->cell_count);
    memset(board->overlaps, 0, overlaps_size);
    order_houses(board);
    find_candidates(board);
    for (int house = 0; house < rules->house_count; house++)
        index_house(board, house);
    return board;
}

gp_board *gp_board_copy(const gp_board *board)
{
    const gp_rules *rules = board->rules;
    size_t houses = rules->house_count, overlaps_size = sizeof(gp_places) * houses * houses;
    gp_board *copy = gp_reallocate(NULL, 1, sizeof *board + overlaps_size);
    memcpy(copy, board, offsetof(gp_board, places) + houses * sizeof board->places[0]);
    memcpy(copy->scan_order, board->scan_order, houses);
    memcpy(copy->overlaps, board->overlaps, overlaps_size);
    copy->owns_rules = false;
    return copy;
}

void gp_board_free(gp_board *board)
{
    if (board && board->owns_rules)
        gp_rules_release(board->rules);
    free(board);
}

/* `bit` is one of the cell's candidates. */
static inline void remove_candidate(gp_board *board, int index, int bit)
{
    const gp_cell *cell = &board->rules->cells[index];
    board->candidates[index] &= ~(1U << bit);
    board->counts[index]--;
    uint16_t now = board->cell_changed[index] = board->digit_changed[bit] = board->clock;
    for (int slot = 0, end = cell->house_count; slot < end; slot++) {
        int house = cell->houses[slot];
        board->house_changed[house] = now;
        gp_places left = board->places[house][bit] &= ~(1U << cell->places[slot]);
        board->lone[house] |= (gp_digits) !(left & (left - 1)) << bit;
    }
}

void gp_board_remove(gp_board *board, int cell, gp_digits digits)
{
    GP_FOR_BITS (bit, digits & board->candidates[cell])
        remove_candidate(board, cell, bit);
}

void gp_board_place(gp_board *board, int cell, int digit)
{
    const gp_rules *rules = board->rules;
    const gp_cell *filled = &rules->cells[cell];
    gp_board_remove(board, cell, rules->all_digits);
    board->digits[cell] = digit;
    board->empty_count--;
    for (int slot = 0; slot < filled->house_count; slot++) {
        int house = filled->houses[slot];
        GP_FOR_BITS (place, board->places[house][digit - 1])
            remove_candidate(board, rules->houses[house].cells[place], digit - 1);
        board->empty[house] &= ~(1U << filled->places[slot]);
        board->missing[house] &= ~gp_digit_bit(digit);
        board->lone[house] &= ~gp_digit_bit(digit);
    }
    for (int i = 0; i < filled->loose_count; i++)
        gp_board_remove(board, filled->loose[i], gp_digit_bit(digit));
}

void gp_board_apply(gp_board *board, const gp_step *step)
{
    board->clock++;
    for (int i = 0; i < step->removal_count; i++)
        gp_board_remove(board, step->removals[i].cell, gp_digit_bit(step->removals[i].digit));
    if (step->placement.digit)
        gp_board_place(board, step->placement.cell, step->placement.digit);
}

int gp_board_candidate_count(const gp_board *board)
{
    int count = 0;
    for (int cell = 0; cell < board->rules->cell_count; cell++)
        count += board->counts[cell];
    return count;
}
