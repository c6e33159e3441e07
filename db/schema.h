/* Private to db/: the tables, and the steps that lead from each version of them to the next. */
#pragma once

#include "db/sql.h"

enum { GP_APPLICATION_ID = 0x47726964 }; /* "Grid" */

/* Step N turns version N into N + 1, and version 0 is an empty file. A released step never changes,
 * since catalogues that it made are in use. */
typedef struct gp_schema {
    const char *const *steps;
    int version;
    const char *views; /* they hold no data, so each upgrade ends by making them afresh */
} gp_schema;

extern const gp_schema gp_current_schema;
