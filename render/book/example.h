/* The rules of a shape, shown on a puzzle that is made for the purpose and is none of the book's.
 */
#pragma once

#include "render/book/plan.h"

/* Adds them for the shape and the symbols of one of the book's puzzles. The first example of a
 * chapter is larger, and needs no title. */
void gp_add_example(gp_item *flow, const gp_plan *plan, int like, const char *title);
