/* Which candidates a step's diagram shows, and what is done to each. Nothing here draws. */
#pragma once

#include "rate/board.h"

/* Of one cell. `shown` includes all the others. */
typedef struct gp_cell_emphasis {
    gp_digits shown, ringed, squared, heavy, struck, placed;
} gp_cell_emphasis;

/* The candidates that the step rests on and those that it changes. Without a step, all of them. */
void gp_emphasis_choose(gp_cell_emphasis cells[GP_MAX_CELLS], const gp_board *board,
                        const gp_step *step);

/* Whether the step can be seen without pencil marks: a cell filled by sums, or a single that filled
 * cells alone prove. Then `marks` circles any digits that show it. */
bool gp_emphasis_scan(uint8_t marks[GP_MAX_CELLS], const gp_board *board, const gp_step *step);
