/* The top of an opener: its pictures, which part of the book it opens, its title and its grade. */
#pragma once

#include "render/book/plan.h"

enum { GP_ANSWERS_PART = -1 };

/* `part` is a section, or GP_ANSWERS_PART. */
void gp_add_opener_head(gp_item *body, const gp_plan *plan, int part);
