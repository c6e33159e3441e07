/* What a step rests on. With this a step can be carried to another position, such as that of a
 * reader who has left out some steps or filled other cells. */
#pragma once

#include "rate/board.h"

/* Both are by cell. */
typedef struct gp_premises {
    /* The step is sound in any position that has the board's digits and none of these candidates.
     */
    gp_digits absent[GP_MAX_CELLS];
    /* The candidates that its pattern is made of. Without one of them it is still sound, but its
     * sentences speak of something that is no longer there. */
    gp_digits present[GP_MAX_CELLS];
} gp_premises;

/* `board` is the position before the step. */
void gp_premises_find(gp_premises *premises, const gp_board *board, const gp_step *step);
