/* Pages of puzzles and pages of answers. Each adds to the column that is the body of a page. */
#pragma once

#include "render/book/plan.h"

void gp_add_puzzle_page(gp_item *body, const gp_plan *plan, int number);
void gp_add_answer_page(gp_item *body, const gp_plan *plan, int number);

/* Whether a page of puzzles has a place for spot art among them. */
bool gp_page_has_room_for_spot(const gp_plan *plan, int number);
