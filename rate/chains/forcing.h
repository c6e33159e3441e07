/* Forcing chains with several branches: what Nishio, multiple and dynamic chains have in common. */
#pragma once

#include "rate/chains/trace.h"
#include "rate/finder.h"

enum { GP_FORCING_FORMS = GP_FORCING_REGION + 1 };

typedef struct gp_forcing_rules {
    gp_link_kinds kinds;
    gp_trace_mode mode;
    int least_candidates;                      /* in a cell that a search starts from */
    unsigned forms;                            /* those sought, as bit `1 << gp_forcing` */
    gp_technique techniques[GP_FORCING_FORMS]; /* what each of them is called */
} gp_forcing_rules;

/* Finds the step with the fewest statements. A grid with more than a few thousand candidates has
 * none, since the search takes memory by their square. */
bool gp_forcing_find(const gp_hunt *hunt, const gp_forcing_rules *rules);
