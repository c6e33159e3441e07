/* Seeded puzzles of the shapes other than classic. */
#pragma once

#include "grid/marks.h"
#include "rate/target.h"
#include "tests/support/testing.h"

/* A unique puzzle that meets the target, with its solution known. */
gp_record variant_puzzle(const char *target, int seed);

/* Every shape with a name of its own, then some combinations, and then NULL. */
const gp_shape *variant_shape_at(int index);

/* Replaces a puzzle's regions or cages, without any check that they make sense. */
void variant_regroup(gp_puzzle *puzzle, const gp_groups *groups);

/* The same with the value of one cage changed. */
void variant_add_to_cage(gp_puzzle *killer, int cage, int more);
