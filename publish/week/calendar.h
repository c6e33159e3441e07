/* A week's puzzles as they are printed, each with the solutions that go under it. */
#pragma once

#include "publish/publisher.h"
#include "publish/week/day.h"
#include "render/week/look.h"

typedef struct gp_calendar gp_calendar;

/* Uses the publisher's timeline, or reads one. `edition` must outlive the calendar. */
gp_calendar *gp_calendar_read(const gp_publisher *publisher, const gp_edition *edition,
                              gp_error *error);
void gp_calendar_free(gp_calendar *calendar);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(gp_calendar, gp_calendar_free)

/* The edition's look, with a client's keys laid over it. The calendar keeps it. */
const gp_week_look *gp_calendar_look(const gp_calendar *calendar);

/* The edition's own puzzle at a slot's index. */
const gp_dated_puzzle *gp_calendar_puzzle(const gp_calendar *calendar, int slot);

/* The gp_dated_puzzles whose solutions belong under that puzzle. The calendar keeps the array. */
const GPtrArray *gp_calendar_solutions(const gp_calendar *calendar, int slot);

/* By the name of its slot, each earlier gp_dated_puzzle whose solution was withheld until this
 * week. The calendar keeps the table. */
GHashTable *gp_calendar_released(const gp_calendar *calendar);
