/* The keys of a week's template. */
#pragma once

#include "render/week/settings.h"

enum { GP_WEEK_DAYS = 7, GP_LONGEST_DELAY_DAYS = 366 };

/* [schedule] and [dates]. publish/week/schedule.h makes sense of these three structures. */
typedef struct gp_schedule_settings {
    const char *publication, *time_zone;
    char **weekdays[GP_WEEK_DAYS];
    char **skip_dates;
    int first_day, symmetry, first_number, lead_days;
    bool rising, withhold;
    GPtrArray *dates;
} gp_schedule_settings;

/* [feature NAME]. */
typedef struct gp_feature_settings {
    const char *name;
    char **weekdays[GP_WEEK_DAYS];
    char **skip_dates;
    /* Each of these, unless it is empty, stands for a key of another section. */
    const char *title, *width, *height, *prize, *first_number, *rising, *first_day, *symmetry;
    GPtrArray *overrides;
} gp_feature_settings;

/* [client NAME]. */
typedef struct gp_client_settings {
    const char *name;
    char **features, **days, **skip_dates;
    int delay, first_number;
    const char *first_date, *last_date, *formats;
    GPtrArray *overrides;
} gp_client_settings;

extern const gp_template_kind gp_week_template;

#define GP_DEFAULT_WEEK_TEMPLATE "daily"

/* "monday" to "sunday", from 0. A gp_name_at. */
const char *gp_weekday_name(int index);
