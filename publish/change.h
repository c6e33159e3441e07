/* The one way in which editions are made and changed, whatever else is running.
 *
 *   1. Lock the folder of the edition concerned. Nobody holds two, so nobody waits in a circle.
 *   2. Draft: read editions, choose puzzles, and alter copies in memory.
 *   3. Draw the first draft into the hidden folder, so that a bad layout costs no puzzle.
 *   4. In one transaction: check that what was read still stands, or else go back to 2; store the
 *      drafts, and the same changes in their reprints; and mark as unfinished every edition whose
 *      digest that alters. This is the record of intent.
 *   5. Settle each of those in turn (publish/staging.h).
 *
 * A crash before 4 has changed nothing. After it, a later run does 5. */
#pragma once

#include "publish/publisher.h"

/* One attempt at a change. */
typedef struct gp_revision {
    const gp_publisher *publisher;
    int attempt; /* from 0 */
    GPtrArray *read, *drafts;
    bool allow_repeats, never_printed; /* as in db/reserve.h */
    bool is_outdated; /* set with a failure, so that the change is attempted again */
} gp_revision;

typedef struct gp_change {
    const char *name; /* of the first draft */
    /* Adds the drafts. It may add none, if there turns out to be nothing to do. */
    bool (*draft)(gp_revision *revision, void *context, gp_error *error);
    /* Optional, and quick: called within the transaction, to do again whatever depends on more of
     * the catalogue than gp_revision_read() gave. It may alter the drafts. */
    bool (*confirm)(gp_revision *revision, void *context, gp_error *error);
    void *context;
} gp_change;

/* An edition that the revision keeps, and that must be the same when the change is stored.
 * `*edition` is NULL if there is none of that name. */
bool gp_revision_find(gp_revision *revision, const char *name, const gp_edition **edition,
                      gp_error *error);

/* The same, but it is an error if there is none. */
const gp_edition *gp_revision_read(gp_revision *revision, const char *name, gp_error *error);

/* Adds a copy of `edition` as a draft, and returns it for altering; the first gets the publisher's
 * formats. One that was not read from the catalogue is a new edition, and one in which
 * `is_withdrawn` is set is withdrawn. */
gp_edition *gp_revision_draft(gp_revision *revision, const gp_edition *edition, gp_error *error);

/* A dry run stops after step 3, and writes the first draft as a proof. Once a change is stored, it
 * can no longer be cancelled. */
bool gp_change_make(const gp_publisher *publisher, const gp_change *change, gp_error *error);

/* The gp_editions, without slots, whose files the change would write or remove. Nothing is
 * changed. */
GPtrArray *gp_change_foresee(const gp_publisher *publisher, const gp_change *change,
                             gp_error *error);
