/* The one word or field that a file has for a grid, in any form. */
#pragma once

#include "formats/read/reading.h"

/* The figures of a number that a spreadsheet has written like 5.3E+80; 0 for any other text. */
int gp_word_scientific_figures(const char *text, size_t length);

/* The quick way for 81 digits with either dots or zeros. False for anything that needs more care.
 */
bool gp_read_bare_word(gp_puzzle *puzzle, const char text[GP_CLASSIC_CELLS], bool *is_full);

/* Sets the finding's puzzle or gives it a fault. `shape`, which may be NULL, is for a word that
 * does not say its own. */
bool gp_read_word(gp_reading *reading, gp_finding *finding, const char *text, size_t length,
                  const gp_shape *shape);
