/* Making a publication's weeks. */
#pragma once

#include "config/template.h"
#include "publish/publisher.h"
#include "publish/week/day.h"

typedef struct gp_week_plan {
    const gp_template *template;
    gp_day start; /* of the first week; 0 to catch up from the week of `today`, as cron does */
    gp_day today; /* 0 for the date in schedule.time_zone */
    int weeks;    /* 0: one from `start`, or when catching up all within the template's lead_days */
} gp_week_plan;

/* Fails for whatever is wrong with the template itself: its schedule, name, wording or faces. */
bool gp_weeks_check(const gp_template *template, gp_error *error);

/* Makes the weeks one after another, each followed by its clients' editions, so a failure leaves
 * the earlier ones whole. One client's failure stops neither the others nor the desk. */
bool gp_weeks_make(const gp_publisher *publisher, const gp_week_plan *plan, gp_error *error);
