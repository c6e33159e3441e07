/* A publication's site for readers: all that its weeks have published up to today. */
#pragma once

#include "publish/publisher.h"
#include "publish/site/folder.h"
#include "publish/week/day.h"

enum { GP_LONGEST_SITE_URL = 2000 };

typedef struct gp_site_request {
    const char *publication, *out;
    gp_day today;    /* 0 for the date in the schedule.time_zone of its latest week */
    const char *url; /* where the site is online, for the links in its feeds; may be NULL */
} gp_site_request;

typedef struct gp_site_result {
    gp_day today;
    int puzzles;
    gp_site_changes changes;
} gp_site_result;

/* Of the publisher it uses the catalogue, which it only reads, and the progress. */
bool gp_site_write(const gp_publisher *publisher, const gp_site_request *request,
                   gp_site_result *result, gp_error *error);
