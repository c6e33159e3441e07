/* From the symbols that a file has for a grid's cells, to a puzzle. */
#pragma once

#include "formats/read/cells.h"
#include "formats/read/reading.h"

/* These set the finding's puzzle or give it a fault. */

/* Without a `shape`, the size decides. `marks` is empty, or the part of a word that follows its
 * cells. Symbols that draw a jigsaw's regions give a finding that `lacks_givens`. */
bool gp_read_symbols(gp_reading *reading, gp_finding *finding, const gp_cells *cells,
                     const gp_shape *shape, const char *marks);

/* A word of grid/text.h. */
bool gp_read_own_word(gp_finding *finding, const char *text, size_t length);

/* Whether the symbols are a picture of regions: each as often as there are rows, and connected. */
bool gp_symbols_are_regions(const gunichar *symbols, int count);
