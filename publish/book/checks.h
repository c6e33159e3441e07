/* What a publisher must hear of before a book goes to its printer. */
#pragma once

#include "publish/folder.h"
#include "render/book/plan.h"

/* For the plan of a book that has no puzzles yet: fails if it is sure to be refused once it has. */
bool gp_book_check_ahead(const gp_plan *plan, gp_error *error);

/* Warns of a trim that no rule has checked, a spine that does not suit the pages, and a page count
 * that has changed since the book was last written. */
void gp_book_warn_of_print(const gp_publisher *publisher, const gp_edition *edition,
                           const gp_plan *plan, const gp_folder *folder);
