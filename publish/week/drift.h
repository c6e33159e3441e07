/* Where a template has moved on from the weeks that were made with it. */
#pragma once

#include "publish/publisher.h"
#include "publish/week/schedule.h"

/* Warns of each day from `first` on that has puzzles though the schedule now gives it none, and
 * notes each for which [dates] now asks for others. `*count` is raised for each. */
bool gp_weeks_report_drift(const gp_publisher *publisher, const gp_schedule *schedule, gp_day first,
                           int *count, gp_error *error);
