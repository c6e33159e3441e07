/* Pages of puzzles and pages of answers. Each adds to the column that is the body of a page. */
#pragma once

#include "render/book/plan.h"

void gp_add_puzzle_page(gp_item *body, const gp_plan *plan, int number);
void gp_add_answer_page(gp_item *body, const gp_plan *plan, int number);

/* A bare grid, as those pages have it. */
gp_item *gp_add_book_grid(gp_item *parent, const gp_book *book, int puzzle, bool with_answers);
