/* Keys: what stays the same however a puzzle or its solution is disguised. */
#pragma once

#include "base/rng.h"
#include "grid/id.h"
#include "grid/text.h"
#include "grid/transform.h"

typedef struct gp_keys {
    char id[GP_ID_SIZE];
    char solution_key[GP_TEXT_SIZE];
    char puzzle_key[GP_TEXT_SIZE]; /* the word of the least equivalent puzzle */
} gp_keys;

/* The key of a full grid under the rules of `puzzle`, whose givens play no part. */
void gp_solution_key(const gp_puzzle *puzzle, const uint8_t *solution, char key[GP_TEXT_SIZE]);

/* All keys of a puzzle with exactly this solution. `to_key`, if not NULL, receives a
 * transformation that turns the puzzle into its puzzle_key. */
void gp_keys_compute(const gp_puzzle *puzzle, const uint8_t *solution, gp_keys *keys,
                     gp_transform *to_key);

/* One of the transformations that keep the rules of every puzzle of the shape. */
gp_transform gp_transform_random(const gp_shape *shape, gp_rng *rng);
