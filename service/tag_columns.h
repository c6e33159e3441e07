/* Tags as columns of a query. */
#pragma once

#include "service/query.h"

/* gp_query_columns, and one more for each tag among the `typed` names, which have commas between
 * and may be NULL. A tag goes by its name, or by tag.NAME where a column has that name already.
 * NULL with an error for a tag.NAME that no puzzle has. Release with g_array_unref(). */
GArray *gp_query_columns_with_tags(const gp_call *call, const char *typed, gp_error *error);
