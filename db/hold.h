/* Puzzles that a schedule gives for dates to come, which no edition may take from stock. */
#pragma once

#include "db/catalogue.h"

/* Replaces the solution keys that are held for a publication. */
bool gp_holds_set(gp_catalogue *catalogue, const char *publication, const GPtrArray *keys,
                  gp_error *error);

/* Adds a g_strdup() of every held key to the set `keys`. */
bool gp_holds_read(gp_catalogue *catalogue, GHashTable *keys, gp_error *error);
