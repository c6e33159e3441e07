/* Finding puzzles in the catalogue. */
#pragma once

#include "db/query.h"
#include "service/call.h"

/* For rows whose `extra` is a gp_place. */
extern const gp_column gp_query_columns[];

typedef struct gp_query_result {
    int64_t count;     /* of the matches, when no rows were asked for */
    uint64_t rejected; /* ids that no puzzle has */
} gp_query_result;

/* Fails with a usage error unless `name` is among those that gp_tag_names() gave. */
bool gp_check_tag_name(char **known, const char *name, gp_error *error);

/* The query's ids, tags and dates are as they were typed, and a date may be "today", "yesterday" or
 * "tomorrow". With NULL for `rows`, it only counts. */
bool gp_find_puzzles(const gp_call *call, const gp_query *query, const gp_rows *rows,
                     gp_query_result *result, gp_error *error);
