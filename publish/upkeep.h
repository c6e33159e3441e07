/* Work on a whole catalogue that has a bearing on editions' files. */
#pragma once

#include "db/merge.h"

/* gp_catalogue_merge(), which also marks as unfinished each edition whose files are no longer what
 * the catalogue says: a week that has gained a neighbour, say. `merge` has no watch. */
bool gp_editions_merge(gp_catalogue *catalogue, const gp_merge *merge, gp_merger *merger,
                       gp_error *error);

/* Warns of each finished edition whose manifest, where it was last written, lists other puzzles
 * than the catalogue does. */
bool gp_manifests_check(gp_catalogue *catalogue, const gp_progress *progress, gp_error *error);
