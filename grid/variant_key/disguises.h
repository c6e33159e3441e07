/* The disguises of every shape but classic: those that its geometry has and all its kinds keep. */
#pragma once

#include "base/rng.h"
#include "grid/transform.h"

/* The transformation that turns a puzzle with exactly this solution into the one whose word is its
 * puzzle_key. */
gp_transform gp_variant_to_key(const gp_puzzle *puzzle, const uint8_t *solution);

/* The contract of gp_transform_random(). */
gp_transform gp_variant_transform_random(const gp_shape *shape, gp_rng *rng);

/* Whether the shape has so few solutions that disguises of one must count as different. */
static inline bool gp_variant_keys_are_literal(const gp_shape *shape)
{
    return shape->digits <= (gp_shape_is_latin(shape) ? 7 : 6) && !gp_shape_needs_numbers(shape);
}
