/* Making puzzles of every shape but classic, one attempt at a time. */
#pragma once

#include "rate/target.h"

/* Refuses, with a usage error that gives the reason and what is possible, a target that its shape
 * cannot reach: a grade, a rating, a technique, a number of clues, or any minutes. */
bool gp_variant_check_target(const gp_target *target, gp_error *error);

/* The grades that the generator reaches for a shape, as bit `1 << grade`. */
unsigned gp_variant_grades(const gp_shape *shape);

/* The default number of attempts before giving up: more for a small shape, and fewer for a large
 * one, whose attempts take far longer and seldom miss; far more where all marks are shown. */
int64_t gp_variant_effort(const gp_shape *shape, int64_t classic_effort);

/* Whether the shape's solutions are any classic grids, so that seed grids can supply them. */
bool gp_variant_takes_seed_grids(const gp_shape *shape);

typedef struct gp_variant_order {
    const gp_target *target; /* one that gp_variant_check_target() accepts */
    const uint8_t *solution; /* NULL for a fresh grid; else see gp_variant_takes_seed_grids() */

} gp_variant_order;

/* One attempt, which depends only on `order` and `rng` and is safe on any thread. On success the
 * record holds a unique puzzle that matches the target, with its count and solution known. Most
 * attempts succeed for common targets; for a rare one, try again. */
bool gp_variant_attempt(const gp_variant_order *order, gp_rng *rng, gp_record *record);

/* Whether a solution_key is used up already. */
typedef bool gp_variant_is_taken(const char *solution_key, void *context);

/* How many of `wanted` new solutions the shape still has: fewer only when a small shape is running
 * out. `is_taken` may be NULL, and is asked only about small shapes. */
uint64_t gp_variant_solutions_left(const gp_shape *shape, uint64_t wanted,
                                   gp_variant_is_taken *is_taken, void *context);
