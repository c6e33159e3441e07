#include "rate/step.h"

#include "base/bits.h"
#include "base/memory.h"

void gp_step_begin(gp_step *step, gp_technique technique)
{
    step->technique = technique;
    step->rating = gp_technique_least_rating(technique);
    step->placement = (gp_candidate){0};
    step->removal_count = 0;
}

void gp_step_remove(gp_step *step, int cell, gp_digits digits)
{
    GP_FOR_BITS (bit, digits) {
        if (step->removal_count < GP_MAX_REMOVALS)
            step->removals[step->removal_count++] = (gp_candidate){cell, bit + 1};
    }
}

const gp_chains *gp_step_chains(const gp_step *step)
{
    static const gp_chains none = {.house = GP_NO_HOUSE};
    return gp_step_is(step, GP_FAMILY_CHAINS) ? &step->chains : &none;
}

void gp_step_list_add(gp_step_list *list, const gp_step *step)
{
    enum { GROWTH = 64 };
    if (list->count % GROWTH == 0)
        list->at = gp_reallocate(list->at, list->count + GROWTH, sizeof *step);
    list->at[list->count++] = *step;
}
