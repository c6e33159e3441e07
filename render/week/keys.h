/* The keys of a week's template. */
#pragma once

#include "config/template.h"

extern const gp_template_kind gp_week_template;

#define GP_DEFAULT_WEEK_TEMPLATE "daily"

/* The values of solution.when. */
typedef enum { GP_SOLUTION_NEXT_ISSUE, GP_SOLUTION_SAME_DAY } gp_solution_timing;

/* The most that prize.solution_after may be. */
enum { GP_LONGEST_PRIZE_DAYS = 60 };

/* "monday" to "sunday", from 0. A gp_name_at. */
const char *gp_weekday_name(int index);

/* What qr.url may hold, ended by NULL. */
extern const char *const gp_week_url_placeholders[];
