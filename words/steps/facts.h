/* Filling a phrase's placeholders from a step. Only those that it holds are worked out. */
#pragma once

#include "words/steps/names.h"

/* Free the result with g_free(). */
char *gp_facts_fill(const gp_telling *telling, const char *phrase);

/* The cell to start from: a chain's first, a wing's pivot, or the one that is filled. */
int gp_step_start(const gp_step *step);

static inline bool gp_step_is_about_a_cage(const gp_step *step)
{
    return step->technique == GP_TECHNIQUE_CAGE_REMAINDER ||
           step->technique == GP_TECHNIQUE_CAGE_COMBINATIONS;
}

/* The pattern's own digits; for a hidden single, the one that is placed. */
static inline gp_digits gp_step_digits(const gp_step *step)
{
    return step->technique == GP_TECHNIQUE_HIDDEN_SINGLE ? gp_digit_bit(step->placement.digit)
                                                         : step->digits;
}
