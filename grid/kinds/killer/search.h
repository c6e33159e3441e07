/* The search for long work on a killer. It guesses which digits a cage holds before it guesses
 * where they go, so a wrong set is refuted once and not in each of its orders. */
#pragma once

#include "grid/general/search.h"

/* A kind's `take_over`. */
bool gp_cage_search(gp_engine *engine, const gp_search_listener *listener);
