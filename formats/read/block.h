/* Gathering rows into grids.
 *
 * Blank lines and rules may part the bands of one grid as well as two grids, so rows wait until
 * their number makes sense. Rows that do not come out as whole grids are rejected together, since
 * cutting them at a guess would shift every grid that follows. */
#pragma once

#include "formats/read/row.h"

typedef enum { GP_GAP_NONE, GP_GAP_BLANK, GP_GAP_RULE } gp_line_gap;

typedef struct gp_block {
    gp_reading *reading;
    GArray *rows;
    int certain;           /* how many of them are not doubtful */
    unsigned run_start;    /* the first row since the last gap */
    gp_line_gap first_gap; /* among the waiting rows */
    /* What the lines above say about the next grid. */
    const gp_shape *shape;
    GString *groups, *titles;
    bool is_solution;
} gp_block;

void gp_block_init(gp_block *block, gp_reading *reading);
void gp_block_clear(gp_block *block);

/* Whether the rows that wait, if any, could be whole classic grids. */
bool gp_block_is_between_grids(const gp_block *block);

void gp_block_add(gp_block *block, int64_t line, const gp_cells *cells);

/* At a blank line or a rule: the grid may go on. */
void gp_block_gap(gp_block *block, gp_line_gap gap);

/* At anything else: queues the grids, or what is wrong with the rows. */
void gp_block_end(gp_block *block);
