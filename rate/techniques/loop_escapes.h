/* Cells that hold only a and b, two in each house that they touch, could swap those digits and
 * give a second solution. So where a loop of cells nearly does, one of its extra digits is true.
 * The cells with extra digits are its roofs. */
#pragma once

#include "rate/finder.h"

enum { GP_MAX_LOOP = 2 * GP_MAX_DIGITS };

typedef struct gp_loop {
    const gp_hunt *hunt;
    const gp_board *board;
    gp_digits pair;
    int length;
    uint16_t cells[GP_MAX_LOOP];

    bool is_probe;  /* nothing is to be offered */
    bool is_of_use; /* set by a step that would be the best so far */
    int best_rank;  /* of the step in the hunt; INT_MAX until there is one */

    /* Room to work in. */
    int roof_count;
    uint16_t roofs[GP_MAX_LOOP];
    gp_digits extras;
    int house;
    gp_places roof_places;
    gp_step trial;
} gp_loop;

static inline gp_technique gp_loop_technique(const gp_loop *loop)
{
    return loop->length == 4 ? GP_TECHNIQUE_UNIQUE_RECTANGLE : GP_TECHNIQUE_UNIQUE_LOOP;
}

/* Offers the hunt each step that a closed loop gives, if it is better than the best so far. */
void gp_loop_offer_escapes(gp_loop *loop);
