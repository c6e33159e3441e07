/* What a week's template asks for on each date. */
#pragma once

#include "config/template.h"
#include "publish/order.h"
#include "publish/week/day.h"

typedef struct gp_schedule gp_schedule;

/* Checks every day of the template, which must outlive the schedule. Errors name the line. */
gp_schedule *gp_schedule_read(const gp_template *template, gp_error *error);
void gp_schedule_free(gp_schedule *schedule);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(gp_schedule, gp_schedule_free)

/* How many puzzles appear that day; 0 if there is no issue. A given file counts as one. */
int gp_schedule_count(const gp_schedule *schedule, gp_day day);

bool gp_schedule_is_prize(const gp_schedule *schedule, gp_day day);

/* How many days after its puzzle a solution may appear at the earliest. */
int gp_schedule_solution_delay(const gp_schedule *schedule, gp_day day);

/* A GArray of the gp_target of each puzzle that an ordinary week takes from stock. */
GArray *gp_schedule_targets(const gp_schedule *schedule);

/* Appends the day's orders to a GArray of gp_order, whose owner clears them. */
bool gp_schedule_order(const gp_schedule *schedule, gp_day day, gp_catalogue *catalogue,
                       GArray *orders, gp_error *error);
