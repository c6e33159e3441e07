/* The ladder: techniques tried in a fixed order, of which the first to find anything gives the
 * next step. Everything here works on a position as it stands. For the ratings and steps that users
 * see, which are the same for equivalent puzzles, use rate/record.h and rate/path.h. */
#pragma once

#include "grid/general/engine.h"
#include "rate/board.h"
#include "rate/grade.h"

#include <limits.h>

enum { GP_NO_CEILING = INT_MAX };

/* Finds the next step by any of `techniques` that suit the shape, or returns false. Those that
 * assume uniqueness are the caller's to leave out when the puzzle is not known to be unique. */
bool gp_ladder_next(const gp_board *board, gp_techniques techniques, gp_step *step);

/* Adds every step that is open, in the ladder's order. Of the steps of one technique with the same
 * outcome it takes the first, and of chains the shortest from each start. */
void gp_ladder_list(const gp_board *board, gp_techniques techniques, gp_step_list *steps);

/* The techniques of the rungs that start at or below a rating. */
gp_techniques gp_ladder_within(int ceiling);

/* The rating, hardest, steps and uses of no steps at all, and of one more. */
void gp_ladder_begin_tally(gp_difficulty *difficulty);
void gp_ladder_tally(gp_difficulty *difficulty, const gp_step *step);

/* Takes steps until the board is full (true), or until there is none or the next would be rated
 * above `ceiling` (false). Either way `difficulty` receives the rating, hardest, steps and uses of
 * the steps taken. A board that is already full has the rating of a last cell, 1.0. */
bool gp_ladder_climb(gp_board *board, gp_techniques techniques, int ceiling,
                     gp_difficulty *difficulty);

/* gp_ladder_climb() from the givens of a unique puzzle, with the techniques of its shape. When it
 * returns false the rating is GP_UNMEASURED. A low ceiling makes it much quicker. */
bool gp_ladder_rate(const gp_puzzle *puzzle, int ceiling, gp_difficulty *difficulty);

/* How far the solver's engine, which is much quicker, can stand in for the ladder up to a ceiling.
 */
typedef struct gp_stand_in {
    gp_logic logic; /* with which it takes no step that is rated higher */
    bool is_whole;  /* the ladder would add next to nothing */
} gp_stand_in;

gp_stand_in gp_ladder_stand_in(const gp_shape *shape, int ceiling);
