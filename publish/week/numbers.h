/* The running numbers of a publication: one counter for each feature. */
#pragma once

#include "publish/publisher.h"
#include "publish/week/schedule.h"

/* Numbers the slots of a new week, on from the publication's last edition before it. The numbers
 * of any weeks that are missing between are left free. With `is_final` it also warns if a later
 * week has some of the same. */
bool gp_week_number(const gp_publisher *publisher, const gp_schedule *schedule, gp_edition *draft,
                    bool is_final, gp_error *error);
