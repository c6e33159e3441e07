/* A square figure among running text. */
#pragma once

#include "render/book/plan.h"

/* The title and the text may be NULL. */
typedef struct gp_illustration {
    gp_figure figure;
    double side;
    const char *title, *text, *caption;
} gp_illustration;

/* With its words beside it where they have room, else above and below it. One too large for the
 * page leaves only its text. */
void gp_add_illustration(gp_item *flow, const gp_plan *plan, const gp_illustration *shown);
