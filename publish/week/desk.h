/* Making one week at the desk, where the puzzles are chosen. */
#pragma once

#include "publish/publisher.h"
#include "publish/week/schedule.h"

/* A week of the schedule's publication, without slots. */
gp_edition *gp_week_new(const gp_schedule *schedule, gp_day start);

/* The publication's own weeks, without slots, that have a day from `first` to `last`; either may be
 * 0 for no bound. */
GPtrArray *gp_weeks_list(const gp_publisher *publisher, const char *publication, gp_day first,
                         gp_day last, gp_error *error);

/* If the week exists, it keeps its puzzles and takes the schedule's settings. */
bool gp_desk_make_week(const gp_publisher *publisher, const gp_schedule *schedule, gp_day start,
                       gp_error *error);
