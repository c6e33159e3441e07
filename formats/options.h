/* How a reader is asked to read. */
#pragma once

#include "base/progress.h"
#include "grid/shape.h"

typedef enum { GP_DATES_UNSTATED = -1, GP_DATES_DAY_FIRST, GP_DATES_MONTH_FIRST } gp_date_order;

typedef struct gp_read_options {
    const gp_shape *shape; /* of puzzles that do not say theirs; NULL to go by their size */
    /* Read dates and numbers too, and reject an entry whose date is bad or could be two days. */
    bool history;
    gp_date_order date_order;    /* of dates such as 03/04/2024; has meaning only with `history` */
    const gp_progress *progress; /* takes notices, such as that a title was passed over */
} gp_read_options;
