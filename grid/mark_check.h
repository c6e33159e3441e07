/* Whether marks from outside lie where their kinds' marks can. */
#pragma once

#include "grid/marks.h"

/* The cells of every mark must be the shape's. The error names the first mark that is at fault. */
bool gp_marks_check(const gp_puzzle *puzzle, gp_error *error);

/* What a message calls it: "cage", "thermometer", "white-dot". */
const char *gp_mark_noun(const gp_mark *mark);
