/* The search for long work on a puzzle with sum cages. It guesses which digits a cage holds before
 * it guesses where they go, so a wrong set is refuted once and not in each of its orders. */
#pragma once

#include "grid/general/engine.h"

typedef struct gp_cage_search gp_cage_search;

/* Each returns false to end the search. */
typedef struct gp_cage_listener {
    bool (*guessing)(void *context);
    bool (*solved)(void *context); /* the solution is in the engine */
    void *context;
} gp_cage_listener;

/* Release with free(). */
gp_cage_search *gp_cage_search_new(gp_engine *engine, gp_cage_listener listener);

/* Goes through the solutions of the engine's position, just after gp_engine_deduce(), and uses the
 * position up. What it learns is kept for the next. False if the listener ended it. */
bool gp_cage_search_run(gp_cage_search *search);
