/* A position in a solve: the digits so far and the candidates that are left, both by cell and by
 * house. Read the fields freely, and change them only through the functions. */
#pragma once

#include "rate/step.h"

/* A set of a house's cells: bit i is the house's cells[i]. */
typedef uint32_t gp_places;

typedef struct gp_board {
    const gp_rules *rules;
    bool owns_rules;
    int empty_count;
    uint8_t digits[GP_MAX_CELLS];
    gp_digits candidates[GP_MAX_CELLS]; /* none in a filled cell */
    uint8_t counts[GP_MAX_CELLS];       /* of those */
    gp_places empty[GP_MAX_HOUSES];     /* each house's empty cells */
    gp_digits missing[GP_MAX_HOUSES];   /* the digits that it has yet to get */
    gp_digits lone[GP_MAX_HOUSES];      /* those of them with fewer than two places */
    /* The clock counts steps. These say when each last lost a candidate. */
    uint16_t clock, cell_changed[GP_MAX_CELLS], house_changed[GP_MAX_HOUSES];
    uint16_t digit_changed[GP_MAX_DIGITS];
    gp_places places[GP_MAX_HOUSES][GP_MAX_DIGITS]; /* where digit d may go, at [house][d - 1] */
    uint8_t scan_order[GP_MAX_HOUSES];              /* boxes, columns, rows, then extra houses */
    gp_places overlaps[];                           /* see gp_board_overlap() */
} gp_board;

/* The givens, and every candidate that their peers allow. Marks play no other part yet. */
gp_board *gp_board_new(const gp_puzzle *puzzle);
gp_board *gp_board_copy(const gp_board *board); /* which the original must outlive */
void gp_board_free(gp_board *board);

/* Fills an empty cell and removes the digit from its peers. */
void gp_board_place(gp_board *board, int cell, int digit);

/* Removes those of `digits` that the cell still has. */
void gp_board_remove(gp_board *board, int cell, gp_digits digits);

void gp_board_apply(gp_board *board, const gp_step *step);

int gp_board_candidate_count(const gp_board *board);

/* The cells of `house`, filled or not, that are also in `other`. */
static inline gp_places gp_board_overlap(const gp_board *board, int house, int other)
{
    return board->overlaps[house * board->rules->house_count + other];
}

/* The digits that have two or more places in a house. */
static inline gp_digits gp_board_open_digits(const gp_board *board, int house)
{
    return board->missing[house] & ~board->lone[house];
}
