/* A target for classic puzzles, narrowed by its grade's ranges into what the search aims at. */
#pragma once

#include "gen/pattern.h"
#include "rate/target.h"

/* The three ratings of a hidden single. */
enum { GP_LAST_CELL_RATING = 10, GP_BOX_SINGLE_RATING = 12, GP_LINE_SINGLE_RATING = 15 };

typedef struct gp_goal {
    gp_target target; /* as it was asked */
    const gp_pattern *pattern;
    gp_symmetry symmetry; /* to remove clues by */
    gp_range rating, minutes, clues;
    int required_rating; /* the highest that a required technique's step can have; 0 for none */
    bool needs_rating, needs_minutes;
} gp_goal;

/* Fails with a usage error that gives the reason if no puzzle can meet the target. `pattern` may be
 * NULL, and must outlive the goal. */
bool gp_goal_init(gp_goal *goal, const gp_target *target, const gp_pattern *pattern,
                  gp_error *error);

/* What one search prefers, within its goal. */
typedef struct gp_aim {
    int minutes;            /* has meaning if the goal needs minutes */
    int tolerance;          /* around them, in thousandths */
    int ceiling;            /* on the rating */
    bool shuns_long_chains; /* those that branch, which take several times as long to rate */
} gp_aim;
