/* From the symbols or the one word that a file has for a grid, to a puzzle. */
#pragma once

#include "formats/read/cells.h"
#include "formats/read/reading.h"

/* The shape that a plain string of this many cells has, or NULL. */
const gp_shape *gp_shape_of_cells(int count);

/* The shape that has exactly this name, or NULL. */
const gp_shape *gp_shape_named(const char *name, size_t length);

/* The figures of a number that a spreadsheet has written like 5.3E+80; 0 for any other text. */
int gp_word_scientific_figures(const char *text, size_t length);

/* These set the finding's puzzle or give it a fault. Without a `shape`, the size decides. `groups`
 * is empty, or the part of a word that follows its cells. */
bool gp_read_symbols(gp_reading *reading, gp_finding *finding, const gp_cells *cells,
                     const gp_shape *shape, const char *groups);
bool gp_read_word(gp_reading *reading, gp_finding *finding, const char *text, size_t length,
                  const gp_shape *shape);

/* Makes `solution`, read in the same way, the supplied solution of the finding's puzzle, or passes
 * its fault on. */
bool gp_supply_solution(gp_finding *finding, gp_finding *solution);

/* If the newest finding is a full grid that answers the puzzle before it, makes it that puzzle's
 * supplied solution. A grid that `is_titled` as one is taken however wrong it is. */
void gp_fold_solution(gp_reading *reading, bool is_titled);
