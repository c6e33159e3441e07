/* A step's pattern taken apart, for code that treats every family alike: tinting its cells, naming
 * them in a sentence, or carrying it to a turned grid. */
#pragma once

#include "rate/step.h"

/* A pattern has at most one set of cells, of houses and of digits in each role. */
typedef enum {
    GP_ROLE_MAIN,   /* what the reader should find first, such as a fish's base or a wing's pivot */
    GP_ROLE_SECOND, /* what that works with, such as the fish's cover or the wing's pincers */
    GP_ROLE_THIRD,
    GP_ROLE_COUNT,
} gp_role;

/* Each is empty if the pattern has nothing of the sort in that role. */
gp_cell_list gp_step_cells(const gp_step *step, gp_role role);
gp_house_list gp_step_houses(const gp_step *step, gp_role role);
gp_digits gp_step_digits(const gp_step *step, gp_role role);

/* The cell to start from: a chain's first, a wing's pivot, or the one that is filled. */
int gp_step_start(const gp_step *step);

typedef enum {
    GP_PART_END,
    GP_PART_CELL,       /* an int */
    GP_PART_CELLS,      /* a gp_cell_list in no particular order */
    GP_PART_CELL_TRAIL, /* one whose order has meaning */
    GP_PART_HOUSE,      /* an int, which may be GP_NO_HOUSE */
    GP_PART_HOUSES,
    GP_PART_DIGITS,
} gp_part_type;

typedef struct gp_step_part {
    gp_part_type type;
    gp_role role;
    size_t offset; /* in gp_step */
} gp_step_part;

/* Every field of the step's pattern that holds cells, houses or digits, and then GP_PART_END. */
const gp_step_part *gp_step_parts(const gp_step *step);
