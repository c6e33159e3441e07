/* The chapter that gives the rules and the grades. */
#pragma once

#include "render/book/plan.h"

/* Adds nothing for a book that has no puzzles yet. */
void gp_add_how_to_play(gp_item *flow, const gp_plan *plan);
