/* One deduction, as data. Ratings, sentences, diagrams and hints all read this record. */
#pragma once

#include "rate/patterns.h"
#include "rate/technique.h"

enum { GP_MAX_REMOVALS = 256 };

/* A plain value. A step either fills one cell or removes candidates. */
typedef struct gp_step {
    gp_technique technique;
    int rating; /* tenths */

    gp_candidate placement; /* its digit is 0 if the step fills no cell */
    int removal_count;
    gp_candidate removals[GP_MAX_REMOVALS];

    /* The pattern is the member that gp_technique_family() names. */
    union {
        gp_single single;
        gp_lock lock;
        gp_subset subset;
        gp_fish fish;
        gp_wing wing;
        gp_deadly_pattern deadly;
        gp_exclusion exclusion;
        gp_chains chains;
        gp_marked marked;
        gp_house_sum house_sum;
        gp_leftovers leftovers;
        gp_two_links two_links;
        gp_w_wing w_wing;
        gp_colouring colouring;
        gp_almost_sets almost_sets;
        gp_crossed_sets crossed_sets;
    };
} gp_step;

/* Gives a step the technique's least rating and no outcome. The caller then sets its pattern. */
void gp_step_begin(gp_step *step, gp_technique technique);

/* Adds a removal for each of `digits`. Those past GP_MAX_REMOVALS are left for a later step. */
void gp_step_remove(gp_step *step, int cell, gp_digits digits);

static inline bool gp_step_is(const gp_step *step, gp_family family)
{
    return gp_technique_family(step->technique) == family;
}

/* Of a step of any family: without branches or statements unless it is a chain. */
const gp_chains *gp_step_chains(const gp_step *step);

/* Starts as all zero. Release `at` with free(). */
typedef struct gp_step_list {
    gp_step *at;
    int count;
} gp_step_list;

void gp_step_list_add(gp_step_list *list, const gp_step *step);
