/* Deduction without guesses, for any shape.
 *
 * The position is one array of choices, each a bit mask of the options still open:
 *
 *   [ cell 0 ... cell n-1 | house 0: digit 1, digit 2 ... | house 1: digit 1 ... ]
 *     the cell's candidates   the places in the house where the digit may go
 *
 * A choice that has been made is 0. Striking a candidate clears a bit in its cell and in each of
 * the cell's houses, so a single of either kind shows at once as a mask with one bit.
 *
 * Digits are counted from 0 here, as bit numbers, except in `digits`. */
#pragma once

#include "grid/general/duties.h"

/* How much the engine may notice. Each level includes those before it, in the ladder's order. */
typedef enum {
    GP_LOGIC_HIDDEN_SINGLES, /* and what a mark says at a glance */
    GP_LOGIC_MARKS,          /* what a mark says about candidates */
    GP_LOGIC_NAKED_SINGLES,  /* a cell's last candidate */
    GP_LOGIC_HOUSE_SUMS,     /* the rule of 45 in one house */
    GP_LOGIC_POINTING,       /* from a box, and to the peers that all of a digit's places have */
    GP_LOGIC_CLAIMING,       /* from any house */
    GP_LOGIC_ZONE_SUMS,      /* the rule of 45 over several houses */
    GP_LOGIC_ALL = GP_LOGIC_ZONE_SUMS,
} gp_logic;

typedef struct gp_option {
    uint16_t cell, digit;
} gp_option;

struct gp_engine {
    const gp_rules *rules;
    gp_logic logic; /* may be raised from naked singles up, between deductions */

    int choice_count;
    uint32_t *choices;
    uint8_t digits[GP_MAX_CELLS]; /* from 1; has meaning where the cell's choice is 0 */
    int open_cells;
    /* After a contradiction: the choice that ran out of options, or else the duty that failed. */
    int failed_choice, failed_duty;

    /* Work still to do. */
    gp_option *singles;
    int single_count;
    gp_digits unchecked[GP_MAX_HOUSES]; /* digits that may have become locked in the house */
    uint64_t changed[GP_CELL_WORDS];    /* cells whose duties need another look */

    uint32_t *overlaps; /* [a * house_count + b]: the places of house a that are also in b */
    gp_duties *duties;  /* NULL for a shape whose rules are all houses and peers */
};

/* An engine for puzzles with the houses of `rules`, which must outlive it. Other marks come with
 * each puzzle, so gp_rules_acquire_houses() serves. */
gp_engine *gp_engine_new(const gp_rules *rules);
void gp_engine_free(gp_engine *engine);

/* Starts on a puzzle. Like every function below, it returns false on a contradiction, after which
 * the position has no meaning. */
bool gp_engine_load(gp_engine *engine, const gp_puzzle *puzzle, gp_logic logic);

/* Loads and deduces, and works the sums out again for as long as that fills cells. */
bool gp_engine_load_and_deduce(gp_engine *engine, const gp_puzzle *puzzle, gp_logic logic);

/* These two leave their consequences to gp_engine_deduce(). */
bool gp_engine_place(gp_engine *engine, int cell, int digit);
bool gp_engine_strike(gp_engine *engine, int cell, gp_digits digits);

/* Goes on until the grid is full or nothing more follows. */
bool gp_engine_deduce(gp_engine *engine);

/* Goes back to a copy of `choices` that was taken just after gp_engine_deduce(). */
void gp_engine_restore(gp_engine *engine, const uint32_t *choices, int open_cells);

/* The filled cells, with 0 for the others. */
void gp_engine_read(const gp_engine *engine, uint8_t *digits);
