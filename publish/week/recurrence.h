/* Dates as a template writes them: one date, or one that comes round every year.
 *
 *   2027-12-24    12-24    11-thursday-4    05-monday-last    easter    orthodox-easter
 *
 * The last two may be followed by a number of days, as in easter-2 or easter+1. */
#pragma once

#include "publish/week/day.h"

typedef struct gp_recurrence {
    enum { GP_ONCE, GP_YEARLY, GP_NTH_WEEKDAY, GP_EASTER, GP_ORTHODOX_EASTER } kind;
    int month, weekday;
    /* The gp_day itself; the day of the month; which of the month's weekdays it is, or 0 for the
     * last; or the days after Easter Sunday. */
    int day;
} gp_recurrence;

/* From the first to the last, which may lie in the next year. */
typedef struct gp_day_span {
    gp_recurrence first, last;
} gp_day_span;

/* Reads one date, or two with ".." between. */
bool gp_span_read(const char *text, gp_day_span *span, gp_error *error);

bool gp_span_holds(const gp_day_span *span, gp_day day);
