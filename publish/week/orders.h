/* A desk's schedule as orders for puzzles. */
#pragma once

#include "publish/order.h"
#include "publish/week/schedule.h"

/* Appends the feature's orders for a day to a GArray of gp_order, whose owner clears them. */
bool gp_feature_order(const gp_feature *feature, gp_day day, gp_catalogue *catalogue,
                      GArray *orders, gp_error *error);

/* An array that owns the solution key of every puzzle that the schedule gives, for any date. One
 * that cannot be read is left out, and is an error when its day is made. */
GPtrArray *gp_schedule_given_keys(const gp_schedule *schedule, gp_catalogue *catalogue);
