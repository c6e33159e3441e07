/* Finding the slots that a user names. */
#pragma once

#include "db/edition.h"

/* An array of those among `slots` that `name` stands for, for the caller to free: the one with that
 * name, or all of a date's, or with features DATE-2 for the date's second. */
GPtrArray *gp_slots_named(const GArray *slots, const char *name);

/* The same for an edition's standing slots, but none is an error that says where to look. */
GPtrArray *gp_slots_need(gp_catalogue *catalogue, const gp_edition *edition, const char *name,
                         gp_error *error);

/* The name of another of the publication's own weeks that has the date in a slot's name, for
 * g_free(), or NULL. */
char *gp_slot_other_week(gp_catalogue *catalogue, const gp_edition *edition, const char *name);
