/* Pages of puzzles as a class's worksheets. */
#pragma once

#include "render/book/plan.h"

enum { GP_MOST_PUPILS = 500 };

/* 1 if the job names none. */
int gp_pupil_count(const gp_book_settings *settings);

/* The name of the pupil whose puzzle this is, or NULL. */
const char *gp_pupil_of(const gp_book *book, int puzzle);

/* What a page's body leaves for its puzzles. */
gp_size gp_plan_puzzle_room(const gp_plan *plan);

/* The lines for a name and a date, and the instruction, if the book has them. */
void gp_add_sheet_head(gp_item *body, const gp_plan *plan, int first_puzzle);
