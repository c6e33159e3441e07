/* Making a puzzle whose cages do the work, with givens only where the target needs them. */
#pragma once

#include "base/rng.h"
#include "gen/variant/aim.h"

/* `full` is the solution, with every mark but the cages. */
bool gp_caged_make(const gp_variant_aim *aim, gp_engine *engine, const gp_puzzle *full, gp_rng *rng,
                   gp_record *record);
