/* Making files follow the catalogue. Whoever holds an edition's folder draws it from one reading of
 * the catalogue, moves the files in, and marks it finished only if the catalogue still says the
 * same. publish/change.h has the other half. */
#pragma once

#include "publish/maker.h"

/* One locked folder. Starts zeroed, and stays where it is. */
typedef struct gp_staging {
    gp_publisher publisher; /* with its `out` settled */
    char *out, *absolute_out;
    gp_folder *folder;
    char *digest; /* of what has been drawn and not yet moved in, or NULL */
} gp_staging;

/* Locks the folder of the edition `name`. `known` is that edition, or NULL if there is none yet. */
bool gp_staging_open(gp_staging *staging, const gp_publisher *publisher, const char *name,
                     const gp_edition *known, gp_error *error);

/* Draws an edition that the catalogue need not have yet, and touches none of its present files. */
bool gp_staging_draw(gp_staging *staging, const gp_edition *draft, gp_error *error);

/* Writes or removes the files of an edition that is unfinished, and marks it finished. What has
 * been drawn already is used if it is still right. */
bool gp_staging_settle(gp_staging *staging, const gp_edition *edition, gp_error *error);

void gp_staging_clear(gp_staging *staging);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(gp_staging, gp_staging_clear)

/* Settles each of the gp_editions that is still unfinished, one at a time. After a failure it goes
 * on with the rest, and reports the first. */
bool gp_editions_settle(const gp_publisher *publisher, const GPtrArray *editions, gp_error *error);

/* Finishes what crashes have left in the folder that the run writes `beside` to, which may be NULL,
 * and passes over what a rival is at work on. An edition that cannot be finished gets a warning.
 * Returns how many were finished. */
int gp_leftovers_settle(const gp_publisher *run, const gp_edition *beside);

/* Gives the edition `formats`; with 0 it keeps its own, or gets its kind's. */
bool gp_edition_choose_formats(gp_edition *edition, gp_file_types formats, gp_error *error);
