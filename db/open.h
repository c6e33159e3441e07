/* Private to db/: opening a catalogue with any schema. */
#pragma once

#include "db/schema.h"

/* Enough for the two indexes that grow at random places, up to some 600,000 puzzles. */
#define GP_CACHE_KIB 32768

/* gp_catalogue_open() for a given schema. */
gp_catalogue *gp_catalogue_open_as(const char *path, gp_catalogue_mode mode,
                                   const gp_schema *schema, const gp_progress *progress,
                                   gp_error *error);
