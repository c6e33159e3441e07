/* Proving that a puzzle is still unique, and no harder than a ceiling, by the cheapest means that
 * will do: replaying singles, then the engine's logic, then the ladder or a search. */
#pragma once

#include "gen/variant/replay.h"
#include "rate/ladder.h"

typedef struct gp_judge {
    gp_engine *engine;
    const uint8_t *solution;
    int ceiling; /* a rating; with GP_NO_CEILING only uniqueness counts */
    /* What the last puzzle to pass needed, as far as is known: the ladder's rating, INT_MAX after a
     * search alone, and otherwise 0. */
    int needed;
    gp_stand_in stand_in;
    gp_replay replay;
} gp_judge;

/* The engine and the solution must outlive the judge. */
void gp_judge_init(gp_judge *judge, gp_engine *engine, const uint8_t *solution, int ceiling);

/* Whether a puzzle that passed still does without the clues in `removed`. */
bool gp_judge_removal(gp_judge *judge, const gp_puzzle *puzzle, const uint16_t *removed, int count);

/* Whether any puzzle with the judge's solution passes. */
bool gp_judge_puzzle(gp_judge *judge, const gp_puzzle *puzzle);

/* The cells that the engine's logic, kept under the ceiling, leaves empty. They stay in the
 * engine. */
int gp_judge_open_cells(gp_judge *judge, const gp_puzzle *puzzle);

/* Whether the cheap means alone solve the puzzle, so that it is rated no higher than the
 * ceiling. */
bool gp_judge_finds_easy(gp_judge *judge, const gp_puzzle *puzzle);
