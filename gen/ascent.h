/* How a search stands with respect to its goal, and whether a new puzzle is a step toward it.
 *
 * Left alone, puzzles would pile up at whichever end of a range of minutes is commonest. So each
 * search aims at a time of its own inside the range, and grows less particular as it goes on.
 *
 * Work is counted, not timed, so that a search ends at the same step on every machine. Its unit is
 * about the cost of removing clues from one grid. */
#pragma once

#include "gen/attempt.h"
#include "gen/gap.h"

typedef struct gp_ascent {
    const gp_goal *goal;
    int minutes; /* to aim at; 0 if the goal has none */
    bool shuns_long_chains;
    gp_gap gap;      /* of the puzzle that the search stands on */
    gp_area to_ease; /* of the last that it judged; see gp_gap */
    int least_gap;
    int work, work_at_least_gap;
} gp_ascent;

gp_ascent gp_ascent_start(const gp_goal *goal, gp_rng *rng);

/* Judges the puzzle in the attempt's record, and sets `found` if it meets the goal. Returns whether
 * the search should move to it, as it always should to the first. */
bool gp_ascent_judge(gp_ascent *ascent, gp_attempt *attempt);

/* The same for a puzzle that cost no dig, and that the search will not move to. */
void gp_ascent_glance(gp_ascent *ascent, gp_attempt *attempt);

/* Makes the next puzzle a first one again. */
void gp_ascent_restart(gp_ascent *ascent);

/* The work done since the search was last closer than ever before. */
int gp_ascent_idle_work(const gp_ascent *ascent);
