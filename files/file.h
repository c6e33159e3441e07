/* Reading or writing a file that a user named. */
#pragma once

#include "base/error.h"

#include <glib.h>
#include <stddef.h>

enum { GP_FILE_MOST_MB = 256 };

/* All of it, followed by a NUL that its size does not count. Release with g_bytes_unref(). */
GBytes *gp_file_read(const char *path, gp_error *error);

/* By rename, so that a failure leaves any earlier file whole. A link is followed, and a pipe or
 * device is written to as it is. */
bool gp_file_write(const char *path, const void *bytes, size_t size, gp_error *error);

/* Writes and releases what another function made. If that failed, with NULL, so does this. */
bool gp_file_save(const char *path, GBytes *made, gp_error *error);
