/* The pages that open a section and the answers. Each adds to the body of a page. */
#pragma once

#include "render/book/plan.h"

void gp_add_section_opener(gp_item *body, const gp_plan *plan, int number);
void gp_add_answers_opener(gp_item *body, const gp_plan *plan, int number);
