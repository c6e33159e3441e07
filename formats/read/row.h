/* The rows that wait in a block, and how they are measured and cut into grids. */
#pragma once

#include "formats/read/cells.h"
#include "formats/read/reading.h"

typedef struct gp_grid_row {
    int64_t line;
    int count;
    bool is_doubtful, is_delimited, has_pencil_marks, has_entries;
    int box_width;
    gunichar symbols[GP_MAX_ROW_CELLS];
} gp_grid_row;

/* The commonest number of cells in the rows that are not doubtful; 0 if there are none. */
int gp_rows_width(const gp_grid_row *rows, int count);

/* The shape of a grid made of these rows: `stated` if there is one, or else what their width
 * suggests. NULL if nothing does. */
const gp_shape *gp_rows_shape(const gp_grid_row *rows, int count, const gp_shape *stated);

/* Whether a doubtful row is written as the other rows write their empty cells. */
bool gp_rows_could_hold(const gp_grid_row *rows, int count, const gp_grid_row *doubtful, int side);

/* Drops the doubtful rows that are only gaps or rules, and returns how many rows are left. */
int gp_rows_settle(gp_grid_row *rows, int count, int side);

/* Joins `shape->side` rows, or gives the finding a fault. */
bool gp_rows_join(gp_reading *reading, gp_finding *finding, const gp_grid_row *rows,
                  const gp_shape *shape, gp_cells *cells);
