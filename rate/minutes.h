/* How long a practised player takes over a classic puzzle, from a simulated one's effort. */
#pragma once

#include "rate/effort/runs.h"

enum { GP_EFFORT_RUNS = 30 }; /* behind the `minutes` column */

/* For a unique classic puzzle as it stands, with random numbers seeded from its givens. The
 * `minutes` column is that of the puzzle_key form; another form, or fewer runs, estimates it. */
gp_effort gp_effort_measure(const gp_puzzle *puzzle, const uint8_t *solution, int runs);

/* One run, from a position in which no single is open. */
gp_effort gp_effort_from_stall(const uint8_t *digits, const uint8_t *solution);

/* ln seconds = base + scanning * ln effort.scanning + refuting * ln (1 + effort.refuting) */
typedef struct gp_minutes_model {
    double base, scanning, refuting;
} gp_minutes_model;

/* What bench/fit_minutes.c finds. A change moves puzzles between grades. */
extern const gp_minutes_model gp_minutes_fitted;

/* By that model, in hundredths. */
int gp_effort_minutes(gp_effort effort);
