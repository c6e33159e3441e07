/* A publication's editions around some dates, and which issue carries each solution. */
#pragma once

#include "publish/publisher.h"
#include "publish/week/schedule.h"

typedef struct gp_timeline gp_timeline;

/* Reads the publication's weeks, reprints, back issues and proofs within GP_REACH_DAYS of the dates
 * from `first` to `last`; with 0 for both, all of them. */
gp_timeline *gp_timeline_read(const gp_publisher *publisher, const char *publication, gp_day first,
                              gp_day last, gp_error *error);

/* The same around a week's own dates. */
gp_timeline *gp_timeline_around(const gp_publisher *publisher, const gp_edition *week,
                                gp_error *error);

void gp_timeline_free(gp_timeline *timeline);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(gp_timeline, gp_timeline_free)

const GPtrArray *gp_timeline_editions(const gp_timeline *timeline);

/* A week's schedule, which the timeline keeps. */
const gp_schedule *gp_timeline_schedule(gp_timeline *timeline, const gp_edition *week,
                                        gp_error *error);

/* A puzzle of which a week shows the grid, the solution or both. */
typedef struct gp_showing {
    const gp_slot *slot;
    const gp_feature *dress; /* whose settings give its symbols and marks */
    bool is_back_issue;
    bool is_prize;
    bool is_secret; /* its own week's files withhold its solution */
    gp_day solution_day;
    int carrier; /* the index of the week's slot under which its solution goes, or -1 */
} gp_showing;

/* A GArray of gp_showing, by date: the earlier puzzles whose solutions the week carries, and then
 * one for each of its slots. `week` takes the place of whatever the timeline has on its dates. Both
 * must outlive the array. */
GArray *gp_timeline_showings(gp_timeline *timeline, const gp_edition *week, gp_error *error);
