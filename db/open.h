/* Private to db/: opening a catalogue with any schema. */
#pragma once

#include "db/schema.h"

/* gp_catalogue_open() for a given schema. */
gp_catalogue *gp_catalogue_open_as(const char *path, gp_catalogue_mode mode,
                                   const gp_schema *schema, const gp_progress *progress,
                                   gp_error *error);
