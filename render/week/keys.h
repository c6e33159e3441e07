/* The keys of a week's template. */
#pragma once

#include "render/week/settings.h"

extern const gp_template_kind gp_week_template;

#define GP_DEFAULT_WEEK_TEMPLATE "daily"

/* "monday" to "sunday", from 0. A gp_name_at. */
const char *gp_weekday_name(int index);
