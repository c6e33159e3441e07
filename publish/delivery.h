/* Moving an edition's files from the hidden folder into the real one, so that a crash at any moment
 * can be made good. The hidden folder's manifest is the record of intent: it is written once every
 * file is on the disk, and it moves last. */
#pragma once

#include "publish/publisher.h"

typedef struct gp_delivery {
    const gp_publisher *publisher; /* is told of each file */
    char *from, *to;
} gp_delivery;

/* A GArray of gp_manifest_file for the named files of `from`. Those that will have to move are put
 * on the disk. */
GArray *gp_delivery_prepare(const gp_delivery *delivery, const GPtrArray *names, gp_error *error);

/* Carries out what the manifest in `from` says, if there is one, or what is left of that. A file
 * that has not changed is left alone. Those of the old manifest that the new one lacks are removed,
 * unless someone has edited them. All of it is on the disk when this returns. */
bool gp_delivery_finish(const gp_delivery *delivery, gp_error *error);

/* Removes what the manifest in `to` lists in the same way, and the folder if that empties it. */
bool gp_delivery_remove(const gp_delivery *delivery, gp_error *error);
