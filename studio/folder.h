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

/* A whole file, which the caller has vetted, without copying it. */
GBytes *studio_map(const char *path, gp_error *error);
