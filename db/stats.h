/* Counting what the catalogue holds. */
#pragma once

#include "db/catalogue.h"

enum { GP_MINUTE_BINS = 61 }; /* whole minutes; the last bin takes all from there on */

typedef struct gp_holding {
    int64_t puzzles;
    int64_t unused;   /* whose solutions are not in the ledger */
    int64_t on_grade; /* of the unused */
} gp_holding;

enum { GP_MAX_HELD_SHAPES = 256 };

typedef struct gp_stats {
    /* The shapes with names of their own in their order, and then each combination that is held. */
    const gp_shape *shapes[GP_MAX_HELD_SHAPES];
    int shape_count;
    gp_holding holdings[GP_MAX_HELD_SHAPES][GP_GRADE_COUNT];
    gp_holding by_minutes[GP_MINUTE_BINS]; /* classic puzzles only */
    int64_t editions;                      /* that stand */
    int64_t published_solutions;
} gp_stats;

bool gp_catalogue_stats(gp_catalogue *catalogue, gp_stats *stats, gp_error *error);

/* How many editions, each with one slot for each of `targets`, the stock could fill. Targets mean
 * what they do to gp_catalogue_draw(), and no solution is counted twice. `*scarcest` is the index
 * of the target that runs out first. */
bool gp_catalogue_endurance(gp_catalogue *catalogue, const gp_target *targets, int count,
                            int64_t *editions, int *scarcest, gp_error *error);
