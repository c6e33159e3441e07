/* How a reader is asked to read. */
#pragma once

#include "base/progress.h"
#include "grid/shape.h"

typedef enum { GP_DATES_UNSTATED = -1, GP_DATES_DAY_FIRST, GP_DATES_MONTH_FIRST } gp_date_order;

/* Bit `1 << order` for each order that some date must have. Those with dots are kept apart, since
 * people who put the month first seldom write them. */
typedef struct gp_date_proof {
    unsigned with_dots, with_others;
} gp_date_proof;

enum { GP_MAX_NOTICES = 16 };

/* What the readers of one request's files share. Set `paths`, and leave the rest zero. */
typedef struct gp_read_run {
    const char *const *paths; /* ended by NULL; whatever is no file or folder is ignored */
    gp_date_proof proof;
    uint8_t notices_given[GP_MAX_NOTICES];
} gp_read_run;

typedef struct gp_read_options {
    const gp_shape *shape; /* of puzzles that do not say theirs; NULL to go by their size */
    /* Read dates and numbers too, and reject an entry whose date is bad or could be two days. */
    bool history;
    gp_date_order date_order;    /* of dates such as 03/04/2024; has meaning only with `history` */
    bool keeps_tags;             /* fill in gp_entry.tags */
    bool expects_solutions;      /* so a full grid needs no remark */
    const gp_progress *progress; /* takes notices, such as that a title was passed over */
    gp_read_run *run;            /* NULL if there are no other files */
    const struct gp_scan_watcher *scan_watcher; /* optional; see formats/scan/scanned.h */
} gp_read_options;
