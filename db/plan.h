/* Private to db/: choosing the index for a query.
 *
 * SQLite cannot know whether a filter matches nine puzzles in ten or one in a million, and the
 * wrong guess reads the whole catalogue for twenty rows. A few bounded probes find out. */
#pragma once

#include "db/criteria.h"
#include "db/sql.h"

/* What follows "FROM puzzle p" for a query whose filters are `conditions`: a clause that names or
 * forbids an index, or "" to leave the choice to SQLite. */
const char *gp_plan_access(gp_catalogue *catalogue, const gp_query *query, const char *conditions);
