/* What a query asks for. db/query.h runs it. */
#pragma once

#include "rate/scale.h"

enum { GP_NO_LIMIT = -1, GP_MAX_TAG_FILTERS = 8 };

/* One appearance that stands, as a reader would name it. What is zero is left open. */
typedef struct gp_printing_filter {
    const char *publication, *feature, *date;
    int64_t number;
} gp_printing_filter;

static inline bool gp_printing_filter_is_set(const gp_printing_filter *filter)
{
    return filter->publication || filter->feature || filter->date || filter->number;
}

/* A puzzle matches if it passes every filter that is set. */
typedef struct gp_query {
    gp_target target;       /* a grade matches the `grade` column, on_grade or not */
    const char *const *ids; /* normalised and ended by NULL; or NULL for any */
    const gp_scale *scale;
    const gp_scale_level *level; /* one of that scale's, or NULL for any */
    bool on_grade;
    bool unused;    /* its solution is not in the ledger */
    bool published; /* it has an appearance, withdrawn since or not */
    /* These are about one appearance that stands. */
    const char *edition;
    const char *since, *until; /* inclusive */
    /* With any of this, a match has the grid and the place of that appearance, not of its first. */
    gp_printing_filter printing;
    /* Each is "NAME" or "NAME=VALUE", where the value's case is ignored. Ended by NULL; or NULL. */
    const char *const *tags;

    /* A name from gp_query_sort_name(). Nulls come last, and ties go by arrival. NULL for
     * the order of `ids`, else of the edition or of the printings' dates, else of arrival. */
    const char *sort;
    bool descending;
    int64_t limit;
    bool with_place; /* fill in each match's place */
} gp_query;
