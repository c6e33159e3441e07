/* Private to db/: reaching a catalogue's file, and telling it from other files. */
#pragma once

#include "db/sql.h"

bool gp_catalogue_mode_writes(gp_catalogue_mode mode);

/* Whether the file, if it exists, and its folder can be written. */
bool gp_catalogue_is_writable(const char *path);

/* A connection to a file that has not been looked at. A failure waits for gp_sql_end(). */
gp_catalogue *gp_catalogue_connect(const char *path, gp_catalogue_mode mode,
                                   const gp_progress *progress);

/* The schema's version, or 0 for an empty file. Fails for any other file, and above `newest`. */
int gp_catalogue_version(gp_catalogue *catalogue, int newest);
