/* What a week's template asks for on each date, as one paper sees it.
 *
 *   feature  a series of puzzles with its own days, numbers and solutions. A template without
 *            [feature] sections has one, whose name is ""
 *   desk     the publication that chooses the puzzles
 *   client   a paper that reprints them. A template is a client's if schedule.publication names one
 *            of its [client] sections, as it does in the settings of that client's editions */
#pragma once

#include "publish/week/feature.h"
#include "render/week/look.h"

enum { GP_MOST_FEATURES = 32, GP_MOST_CLIENTS = 500 };

typedef struct gp_schedule {
    gp_template *source; /* what an edition stores; a client's keys are not laid over it */
    const gp_schedule_settings *settings;
    GPtrArray *features;
    const gp_feature *first_taken;
    const gp_client_settings *client; /* NULL at the desk */
    /* What the client makes of the desk's days. */
    int delay;
    unsigned weekdays;
    gp_day first_day, last_day;
    GArray *holidays;
} gp_schedule;

/* Checks every day of the template, and keeps a copy. Errors name the line. */
gp_schedule *gp_schedule_read(const gp_template *template, gp_error *error);

/* The same for a desk's template, as one of its clients sees it. */
gp_schedule *gp_schedule_read_client(const gp_template *desk, const char *client, gp_error *error);

/* From an edition's settings. */
gp_schedule *gp_schedule_restore(const gp_edition *edition, gp_error *error);

void gp_schedule_free(gp_schedule *schedule);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(gp_schedule, gp_schedule_free)

/* The paper's look, for the caller to free. */
gp_week_look *gp_schedule_look(const gp_schedule *schedule, gp_error *error);

/* The feature with that name, or else the first that the paper takes. So that one inherits the
 * numbers and solutions of back issues, and of weeks that were made without features. */
const gp_feature *gp_schedule_feature(const gp_schedule *schedule, const char *name);

/* Whether the paper prints the feature on one of its own days, if the desk has a puzzle for it. */
bool gp_schedule_takes(const gp_schedule *schedule, const gp_feature *feature, gp_day day);

/* How many of the feature's puzzles the paper prints on one of its own days. A given file counts
 * as one. */
int gp_schedule_count(const gp_schedule *schedule, const gp_feature *feature, gp_day day);

/* Writes a slot's name from its date, its feature and its place among that feature's puzzles of the
 * day, from 0. */
void gp_schedule_name_slot(const gp_schedule *schedule, gp_slot *slot, int place,
                           bool is_one_of_several);

/* That `place`, read back. */
int gp_slot_place(const gp_slot *slot);

/* A GArray of the gp_target of each puzzle that an ordinary week takes from stock. */
GArray *gp_schedule_targets(const gp_schedule *schedule);
