/* The chapter that teaches techniques. */
#pragma once

#include "render/book/plan.h"

/* For a book that has lessons. */
void gp_add_guide(gp_item *flow, const gp_plan *plan);
