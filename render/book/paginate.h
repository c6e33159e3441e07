/* Deciding what goes on each of a book's pages. */
#pragma once

#include "render/book/plan.h"

/* The book must outlive the plan. Fails if something cannot fit on a page. */
gp_plan *gp_plan_new(const gp_book *book, gp_error *error);
void gp_plan_free(gp_plan *plan);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(gp_plan, gp_plan_free)
