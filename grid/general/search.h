/* Guessing, where deduction stops. */
#pragma once

#include "base/rng.h"
#include "grid/count.h"
#include "grid/general/engine.h"

typedef struct gp_search {
    gp_visit *visit; /* NULL stops at the first solution, which stays in the engine */
    void *context;
    uint64_t budget;      /* of guesses; 0 for no limit */
    gp_rng *rng;          /* if not NULL, guesses are random */
    const uint8_t *guide; /* if not NULL, a full grid that the solutions are likely to be near */
    /* Digits that nothing tells apart yet, such as those that no given has in a puzzle whose
     * digits are only symbols. Where one of them fails, the search need not try the others. */
    gp_digits alike;
} gp_search;

typedef enum { GP_SEARCH_EXHAUSTED, GP_SEARCH_STOPPED, GP_SEARCH_OVER_BUDGET } gp_search_end;

/* Visits the solutions of the engine's position, which it uses up. A search that is cancelled
 * (base/progress.h) ends as one over its budget. */
gp_search_end gp_search_run(gp_engine *engine, const gp_search *search);

/* How a kind that takes over a search reports to it. Each returns false to end the search. */
struct gp_search_listener {
    bool (*guessing)(void *context);
    bool (*solved)(void *context); /* the solution is in the engine */
    void *context;
};

/* Whether a shape is too large to search without a budget. */
static inline bool gp_search_needs_budget(const gp_shape *shape)
{
    return shape->digits > 16;
}
