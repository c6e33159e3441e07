/* The pages that make a book a child's own. Each fills a display page's body. */
#pragma once

#include "render/book/plan.h"

void gp_add_owner_page(gp_item *body, const gp_plan *plan, int number);
void gp_add_certificate(gp_item *body, const gp_plan *plan, int number);
