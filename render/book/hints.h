/* The list of hints. */
#pragma once

#include "render/book/plan.h"

/* Sets them under the text of the plan's last page, and on as many more as they need. */
void gp_hints_pour(gp_plan *plan, const char *head);
