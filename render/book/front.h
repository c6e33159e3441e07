/* The rights page and the dedication. Each adds to the column that is the body of a page. */
#pragma once

#include "render/book/plan.h"

void gp_add_copyright_page(gp_item *body, const gp_plan *plan, int number);
void gp_add_dedication_page(gp_item *body, const gp_plan *plan, int number);
