/* A killer as tables, with more drawn from the rule of 45 than any reader would use. */
#pragma once

#include "grid/zones.h"

enum {
    GP_MAX_CAGE_CHOICES = 2 * GP_CLASSIC_CELLS,
    GP_MAX_GROUPS = GP_MAX_HOUSES + GP_CLASSIC_CELLS,
    GP_MAX_OVERLAPS = 512, /* a plan does without any more */
    GP_MAX_RUNS = 4,
};

/* Cells whose digits all differ. */
typedef struct gp_run {
    uint8_t size, cells[GP_MAX_MARK_CELLS];
} gp_run;

/* A house or a cage. */
typedef struct gp_group {
    gp_area area;
    gp_run run;
    int set_count;
    const uint16_t *sets; /* of digits that make a cage's sum */
} gp_group;

/* A house and a later group that share two cells or more, and the other cells of each. */
typedef struct gp_overlap {
    uint8_t house, other;
    gp_run of_house, of_other;
} gp_overlap;

/* That some cells less some others make a sum, as where a zone cuts large cages. */
typedef struct gp_equation {
    gp_area area;
    int sum; /* with each digit d of a subtracted run counted as 10 - d */
    int run_count;
    int added_runs; /* these come first */
    gp_run runs[GP_MAX_RUNS];
} gp_equation;

typedef struct gp_cage_plan {
    const gp_rules *rules;
    int group_count, overlap_count, equation_count;
    int choice_count;               /* the cells, and then the cages */
    gp_group groups[GP_MAX_GROUPS]; /* the houses, and then the cages */
    gp_overlap overlaps[GP_MAX_OVERLAPS];
    gp_equation equations[3 * GP_MAX_ZONES];
} gp_cage_plan;

/* Of the marks, only those that are cages with sums count. */
void gp_cage_plan_init(gp_cage_plan *plan, const gp_rules *rules, const gp_mark *marks,
                       int mark_count);

/* The choice among the sets of a group that is a cage. */
static inline int gp_cage_choice(const gp_cage_plan *plan, int group)
{
    return plan->rules->cell_count + group - plan->rules->house_count;
}
