/* A week among the other editions of its publication: which solutions each issue carries. */
#pragma once

#include "publish/publisher.h"
#include "publish/week/schedule.h"
#include "render/week/look.h"

/* No edition reaches further than this into another: a prize, and then a long break. */
enum { GP_CALENDAR_REACH_DAYS = 100 };

typedef struct gp_calendar gp_calendar;

/* Reads the weeks and the imported issues around `edition`, and the publisher's proofs.
 * The edition's own puzzles are dressed by `template`. All three must outlive the calendar. */
gp_calendar *gp_calendar_read(const gp_publisher *publisher, const gp_edition *edition,
                              const gp_template *template, gp_error *error);
void gp_calendar_free(gp_calendar *calendar);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(gp_calendar, gp_calendar_free)

/* The edition's own puzzle at a slot's index. */
const gp_dated_puzzle *gp_calendar_puzzle(const gp_calendar *calendar, int slot);

/* The gp_dated_puzzles whose solutions belong under that puzzle. The calendar keeps the array. */
const GPtrArray *gp_calendar_solutions(const gp_calendar *calendar, int slot);

/* The minutes of the publication's last puzzle in the six days before the edition, or 0. */
int gp_calendar_last_minutes(const gp_calendar *calendar);
