/* Files in the user's folder, by names that the browser gives. */
#pragma once

#include "base/error.h"

#include <glib.h>

/* `name` inside `folder`, which is relative to the user's, for g_free(). NULL unless the name is
 * that of one visible file, and the path stays inside the user's folder through any link. */
char *studio_path(const char *folder, const char *name, gp_error *error);

/* Writes a file under `name`, or under "NAME-2.EXT" and so on where another has that name. Returns
 * its path, for g_free(). */
char *studio_store(const char *folder, const char *name, GBytes *contents, gp_error *error);

/* The names in a folder, sorted; none if it is missing. Release with g_strfreev(). */
char **studio_list(const char *folder);

/* A path of the system's for a file that is about to be written. Start from {0}. */
typedef struct studio_scratch {
    char *folder, *path;
} studio_scratch;

bool studio_scratch_open(studio_scratch *scratch, gp_error *error);
/* What was written there. It stays readable once the scratch is cleared. */
GBytes *studio_scratch_read(const studio_scratch *scratch, gp_error *error);
void studio_scratch_clear(studio_scratch *scratch);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(studio_scratch, studio_scratch_clear)

/* A whole file, which the caller has vetted, without copying it. */
GBytes *studio_map(const char *path, gp_error *error);
