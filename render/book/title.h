/* The title page. */
#pragma once

#include "render/book/plan.h"

/* Adds to the column that is the page's body. */
void gp_add_title_page(gp_item *body, const gp_plan *plan, int number);
