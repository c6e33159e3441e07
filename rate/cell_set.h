/* A set of the cells of any shape. */
#pragma once

#include "base/bits.h"
#include "rate/board.h"

/* Cell c is bit c % 64 of word c / 64. Only the words that the shape needs have meaning. */
typedef struct gp_cell_set {
    uint64_t words[GP_CELL_WORDS];
} gp_cell_set;

static inline int gp_cell_words(const gp_board *board)
{
    return (board->rules->cell_count + 63) / 64;
}

static inline void gp_cell_set_add(gp_cell_set *set, int cell)
{
    set->words[cell / 64] |= UINT64_C(1) << cell % 64;
}

static inline bool gp_cell_set_has(const gp_cell_set *set, int cell)
{
    return set->words[cell / 64] >> cell % 64 & 1;
}

/* The cells with exactly `count` candidates. */
static inline gp_cell_set gp_cell_set_with(const gp_board *board, int count)
{
    gp_cell_set set = {0};
    for (int first = 0, end = board->rules->cell_count; first < end; first += 64) {
        uint64_t word = 0;
        for (int cell = end < first + 64 ? end : first + 64; cell-- > first;)
            word += word + (board->counts[cell] == count);
        set.words[first / 64] = word;
    }
    return set;
}

/* For each digit, from 1 at index 0, the cells that have it as a candidate. */
static inline void gp_cell_sets_of_digits(const gp_board *board, gp_cell_set holders[GP_MAX_DIGITS])
{
    for (int bit = 0; bit < board->rules->digits; bit++)
        holders[bit] = (gp_cell_set){0};
    for (int cell = 0; cell < board->rules->cell_count; cell++)
        GP_FOR_BITS (bit, board->candidates[cell])
            gp_cell_set_add(&holders[bit], cell);
}

/* Keeps those that see `cell`. */
static inline void gp_cell_set_keep_peers(gp_cell_set *set, const gp_board *board, int cell)
{
    for (int word = 0; word < gp_cell_words(board); word++)
        set->words[word] &= board->rules->cells[cell].peer_set[word];
}

static inline bool gp_cell_sets_meet(const gp_cell_set *a, const gp_cell_set *b, int words)
{
    uint64_t common = 0;
    for (int word = 0; word < words; word++)
        common |= a->words[word] & b->words[word];
    return common;
}

static inline bool gp_cell_set_is_within(const gp_cell_set *part, const gp_cell_set *whole,
                                         int words)
{
    uint64_t outside = 0;
    for (int word = 0; word < words; word++)
        outside |= part->words[word] & ~whole->words[word];
    return !outside;
}
