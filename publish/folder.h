/* An edition's folder. Files are written to a hidden folder beside it and moved in together at the
 * end, so that a failure leaves nothing half made. */
#pragma once

#include "publish/publisher.h"

typedef struct gp_folder gp_folder;

/* Locks `name` in the publisher's `out`, which is created if need be, and starts new contents for
 * it. While another process or thread has it, this waits, or else fails with GP_ERROR_BUSY. Nobody
 * may wait for a folder while holding another, or inside a transaction. Files that a crash left on
 * their way in are moved in first. */
gp_folder *gp_folder_open(const gp_publisher *publisher, const char *name, bool waits,
                          gp_error *error);

/* The names for which `out` has a hidden folder of ours. Free with g_strfreev(). */
char **gp_folders_begun(const char *out);

/* Discards what has been written since the opening or the last commit. */
bool gp_folder_restart(gp_folder *folder, gp_error *error);

/* Where the files will end up. Until the commit, those of the last run are there. */
const char *gp_folder_path(const gp_folder *folder);

/* The path at which to write the file `name`, such as "pages/001.png"; the folders on the way are
 * made. The path lives as long as the gp_folder. The file must exist by the time of the commit. */
const char *gp_folder_file(gp_folder *folder, const char *name, gp_error *error);

/* Writes and releases what another function made, at such a path and on any thread. If that
 * function failed, with NULL, so does this. */
bool gp_folder_save(const char *path, GBytes *made, gp_error *error);

/* gp_folder_file(), and writes the bytes there. */
bool gp_folder_write(gp_folder *folder, const char *name, const void *bytes, size_t size,
                     gp_error *error);

/* Keeps the solution of a slot out of the manifest. */
void gp_folder_withhold(gp_folder *folder, const char *slot);

/* Moves the files in, with a manifest of them and of the edition's puzzles: see
 * publish/delivery.h. */
bool gp_folder_commit(gp_folder *folder, const gp_edition *edition, gp_error *error);

/* Removes the edition's files. */
bool gp_folder_remove(gp_folder *folder, gp_error *error);

/* Discards whatever was not committed. */
void gp_folder_free(gp_folder *folder);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(gp_folder, gp_folder_free)
