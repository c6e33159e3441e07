/* How far a classic puzzle is from a goal. The cheap tests go first, and the dear ones, long chains
 * and the full simulation behind `minutes`, only for a puzzle that passes all the others. */
#pragma once

#include "gen/goal.h"
#include "grid/area.h"

typedef struct gp_gap {
    /* 0 if the puzzle meets the goal. A thousandth of the aim's minutes counts as 1, and the other
     * faults are weighed against that. */
    int size;
    bool wants_clues; /* more clues would help, rather than fewer or others */
    int work;         /* that measuring took; see gen/ascent.h */
    /* For a puzzle that is too hard, but so slow that one more clue may well make it right: the
     * cells that singles leave empty. */
    gp_area to_ease;
} gp_gap;

/* The record's puzzle is unique. Measuring stops as soon as the size is known to pass `enough`. */
gp_gap gp_gap_measure(const gp_goal *goal, const gp_aim *aim, gp_record *record, int enough);
