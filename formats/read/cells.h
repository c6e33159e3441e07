/* A line of text as a run of cells, however it is spaced, ruled or delimited. */
#pragma once

#include "formats/read/cell.h"
#include "grid/shape.h"

enum { GP_MAX_ROW_CELLS = 32 };

typedef struct gp_cells {
    int count;         /* of which the first GP_MAX_CELLS are stored */
    bool is_delimited; /* by commas, semicolons or tabs, so the end may be padded or cut off */
    bool is_regular;   /* in groups of one length */
    bool has_pencil_marks, has_entries;
    int box_width;                  /* cells from one bar to the next; 0 if there are none */
    gunichar symbols[GP_MAX_CELLS]; /* as typed, but that 10 to 25 are letters */
} gp_cells;

void gp_cells_parse(gp_cells *cells, const char *text, size_t length);

/* The same for a row in a program, in which a space may be an empty cell. */
void gp_cells_parse_row(gp_cells *cells, const char *text, size_t length);

/* False unless the text is just 81 digits and spaces, each of which is an empty cell. */
bool gp_cells_parse_blanks(gp_cells *cells, const char *text, size_t length);

void gp_cells_add(gp_cells *cells, gunichar symbol);

/* Whether a line is a row or something that might be one, such as nine dashes, rather than text. */
bool gp_cells_are_row(const gp_cells *cells);

/* Whether it is too long for a row and nearly all cells: a whole grid, or an attempt at one. */
bool gp_cells_are_grid(const gp_cells *cells);

/* Whether it has nothing but dashes, stars, underscores or untyped cells. */
bool gp_cells_are_doubtful(const gp_cells *cells);
