/* Removing clues until a puzzle meets its aim. */
#pragma once

#include "base/rng.h"
#include "gen/variant/aim.h"
#include "grid/general/engine.h"

/* Starts from a full grid with its marks, and an engine for its houses. */
bool gp_variant_dig(const gp_variant_aim *aim, gp_engine *engine, const gp_puzzle *full,
                    gp_rng *rng, gp_record *record);
