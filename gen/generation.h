/* What a run of the generator is asked to make, and where its puzzles go. */
#pragma once

#include "base/progress.h"
#include "gen/pattern.h"
#include "rate/target.h"

/* How much of a new puzzle has been met before. */
typedef enum { GP_REPEAT_NONE, GP_REPEAT_SOLUTION, GP_REPEAT_PUZZLE } gp_repeat;

enum { GP_DEFAULT_EFFORT = 300 }; /* other shapes: gp_variant_effort() */

/* Zero is the default of every field but `target`, `count` and `take`. Both functions are called on
 * the thread that started the run, and end it by returning false with the error set. */
typedef struct gp_generation {
    gp_target target;
    uint64_t count;
    uint64_t seed;
    int threads;
    /* The run gives up after this many attempts in a row without a new puzzle. An attempt is a
     * bounded search from one full grid, so the outcome does not depend on the machine. */
    int64_t effort;
    /* Classic only: full grids to walk away from, in place of fresh random ones. */
    const uint8_t (*seed_grids)[GP_CLASSIC_CELLS];
    size_t seed_grid_count;
    const gp_pattern *pattern; /* classic only: clues in exactly these cells */
    /* Once new solutions have run out, lets them repeat, and puzzles when those run out too. */
    bool allow_repeats;
    bool reuses_solutions; /* only the first half of that: every puzzle is still new */
    /* gp_fact bits to work out on the worker threads. The count, the solution and the keys always
     * are, but a target does not imply its own facts. */
    unsigned facts;
    /* Optional: turns away what the caller already has, by setting `*repeat`, which starts as
     * GP_REPEAT_NONE. Without `allow_repeats`, either kind of repeat will do. The id and
     * puzzle_key are empty when the question is about a solution alone. */
    bool (*look_up)(void *context, const gp_keys *keys, gp_repeat *repeat, gp_error *error);
    /* Receives each puzzle. The record is the function's to change or copy until it returns. */
    bool (*take)(void *context, gp_record *record, gp_error *error);
    void *context;
    const gp_progress *progress;
} gp_generation;
