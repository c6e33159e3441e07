/* Making puzzles to order. One run never repeats a solution, and gives the same puzzles in the same
 * order for one seed on any number of threads. A longer run starts with a shorter run's puzzles. */
#pragma once

#include "gen/generation.h"

/* Whether any puzzle could meet a target, as far as can be told at once. The usage error gives the
 * reason. `pattern` may be NULL. */
bool gp_generate_check(const gp_target *target, const gp_pattern *pattern, gp_error *error);

/* Returns true once `take` has had `count` puzzles. Otherwise what it has had stays good, and the
 * error says why the run ended: an impossible target, the effort spent, or a shape run out. */
bool gp_generate(const gp_generation *generation, gp_error *error);
