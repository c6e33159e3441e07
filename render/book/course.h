/* The pages with which a section teaches a technique, before its puzzles. */
#pragma once

#include "render/book/plan.h"

/* Adds a worked example, positions in which to spot the technique, and their answers. The section
 * has lessons. Fails if the page cannot hold a position legibly. */
bool gp_add_course(gp_item *flow, const gp_plan *plan, const gp_book_section *section,
                   gp_error *error);
