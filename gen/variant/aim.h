/* A target for a shape other than classic, narrowed into what the search aims at. */
#pragma once

#include "grid/general/engine.h"
#include "rate/target.h"

typedef struct gp_variant_aim {
    const gp_target *target;
    gp_symmetry symmetry;
    /* No puzzle is rated above `rating.most`. That is INT_MAX only where any unique puzzle will do,
     * or one that is beyond the ladder is asked for. */
    gp_range rating;
    bool needs_rating;
    bool needs_every_kind; /* without any one of them the puzzle must have several solutions */
} gp_variant_aim;

/* The range of ratings is empty if the target contradicts itself. */
gp_variant_aim gp_aim_of(const gp_target *target);

/* Whether regions or cages should look the same after a half turn, as the clues do. */
bool gp_aim_turns_half(const gp_variant_aim *aim);

/* How far a unique puzzle is from the aim; 0 exactly when it matches the target. Fills in `record`
 * as far as it had to. */
int gp_aim_distance(const gp_variant_aim *aim, gp_engine *engine, const gp_puzzle *puzzle,
                    const uint8_t *solution, gp_record *record);
