/* Rules of thumb that say, from the sieve, whether a puzzle is worth the dearer tests. They decide
 * only how soon a search succeeds: whether a puzzle meets the goal never rests on them. */
#pragma once

#include "gen/goal.h"
#include "gen/sieve.h"

typedef struct gp_prospect {
    gp_range rating; /* proved bounds */
    int shortfall;   /* from a promising puzzle, in candidates; something for a search to reduce */
    bool is_poor; /* ever more seldom as the aim's tolerance grows, so no puzzle is barred for good
                   */
    gp_area to_ease; /* as in gp_gap */
} gp_prospect;

gp_prospect gp_prospect_of(const gp_goal *goal, const gp_aim *aim, const gp_record *record);
