/* JSON, and the array literals of Python, NumPy, JavaScript, C and the like, in one loose grammar.
 *
 * Jansson's own parser would refuse all but the first, say nothing of lines, and hold a list of a
 * million puzzles whole. This one searches a long list in parts, and lets each go. */
#pragma once

#include "formats/read/reading.h"

typedef struct gp_literal gp_literal;

/* Starts on the decoder's next line, at `opening`. */
gp_literal *gp_literal_open(gp_reading *reading, const char *opening);
void gp_literal_free(gp_literal *literal);

/* Takes a little more. False when it has queued everything, and taken the literal. */
bool gp_literal_step(gp_literal *literal);
