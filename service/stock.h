/* Generating into a catalogue. */
#pragma once

#include "db/store.h"
#include "gen/generate.h"

/* Runs `generation` with the catalogue's solutions turned away. Its `take` gets each puzzle only
 * once that is on disk. `stored` is set also when the run fails. */
bool gp_stock(gp_catalogue *catalogue, const gp_generation *generation, uint64_t *stored,
              gp_error *error);
