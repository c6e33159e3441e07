/* A digest stands for all that the catalogue says an edition's files show: its own puzzles and
 * settings, and for a week what it takes from its neighbours. Files are up to date while the digest
 * is the one that they were drawn from, and a change touches the editions whose digests it alters.
 * Digests are never stored, so their form may change freely. */
#pragma once

#include "publish/week/timeline.h"

/* With no `timeline`, of the edition's own part alone. Release with g_free(). */
char *gp_digest(const gp_edition *edition, gp_timeline *timeline);

/* An empty table from the names of editions to their digests. */
GHashTable *gp_digests_new(void);

/* Adds those of all the weeks in a timeline. */
void gp_digests_add(GHashTable *digests, gp_timeline *timeline);
