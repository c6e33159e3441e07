/* Shaping a killer's cages until it meets its aim. */
#pragma once

#include "base/rng.h"
#include "gen/variant/aim.h"
#include "grid/general/engine.h"

/* Uses givens only where the aim asks for clues, or is too easy for cages alone. */
bool gp_killer_make(const gp_variant_aim *aim, gp_engine *engine, const uint8_t *solution,
                    gp_rng *rng, gp_record *record);
