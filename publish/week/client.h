/* A client's editions. Each reprints one week of the desk, `delay` days later. */
#pragma once

#include "publish/publisher.h"
#include "publish/week/schedule.h"

/* Makes the client's edition of the desk's week, unless it has one or is due no puzzle. With
 * `again`, one that it has takes the schedule's settings. `*made` is raised if files are written.
 */
bool gp_client_make_week(const gp_publisher *publisher, const gp_schedule *client,
                         const gp_edition *desk, bool again, int *made, gp_error *error);
