/* An edition's folder. Files are written to a hidden folder beside it and moved in together at the
 * end, so that a failure leaves nothing half made. */
#pragma once

#include "publish/publisher.h"

typedef struct gp_folder gp_folder;

/* Starts new contents for `name` in the publisher's `out`, which is created if need be.
 * Waits while another process has the same folder open. */
gp_folder *gp_folder_open(const gp_publisher *publisher, const char *name, gp_error *error);

/* Where the files will end up. Until the commit, those of the last run are there. */
const char *gp_folder_path(const gp_folder *folder);

/* The path at which to write the file `name`, such as "pages/001.png"; the folders on the way are
 * made. The path lives as long as the gp_folder. The file must exist by the time of the commit. */
const char *gp_folder_file(gp_folder *folder, const char *name, gp_error *error);

/* gp_folder_file(), and writes the bytes there. */
bool gp_folder_write(gp_folder *folder, const char *name, const void *bytes, size_t size,
                     gp_error *error);

/* Moves the files in, followed by a manifest of them and of the edition's puzzles, and has them on
 * the disk when it returns. A file that has not changed is left alone. Files of the old manifest
 * that the new one lacks are removed, unless someone has edited them. */
bool gp_folder_commit(gp_folder *folder, const gp_edition *edition, gp_error *error);

/* Removes what the manifest lists in the same way, and the folder if that empties it. */
bool gp_folder_remove(gp_folder *folder, gp_error *error);

/* Discards whatever was not committed. */
void gp_folder_free(gp_folder *folder);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(gp_folder, gp_folder_free)
