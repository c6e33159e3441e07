/* What each type of mark means, written again for the SAT check, so that it shares nothing with
 * the kinds' propagators. A mark is a machine that reads its cells' digits in order. */
#pragma once

typedef struct sat_mark {
    const char *type;
    int value, size, digits;
} sat_mark;

/* The state after the digit at `place`, from 0 before the first; negative if the mark is broken.
 * Every state that is left after the last digit is a success. */
int sat_mark_step(const sat_mark *mark, int state, int place, int digit);
