/* The changes to editions, which keep the ledger true. None of them touches a file: each leaves the
 * edition unfinished, until gp_edition_mark() says that its files have followed.
 *
 * What is taken out of an edition stays in the ledger, since it may have gone out. If it was
 * `never_printed`, it is forgotten once the edition is finished, and no sooner, so that it cannot
 * be chosen again while a file still shows it. */
#pragma once

#include "db/edition.h"

typedef enum {
    GP_RESERVED,
    GP_RESERVE_NAME_EXISTS,
    GP_RESERVE_DATES_OVERLAP,  /* with another of the publication's own weeks */
    GP_RESERVE_SOLUTION_TAKEN, /* by a rival since it was chosen, or by an earlier slot */
    GP_RESERVE_FAILED,
} gp_reservation;

/* Records a new edition, stores those of its puzzles that are new, and enters their solutions in
 * the ledger: all of that, or nothing. Solutions may be in the ledger already if `allow_repeats` is
 * set or the edition is a reprint. Every result but GP_RESERVED fills in `error`, naming the
 * edition or slot that is in the way. */
gp_reservation gp_edition_reserve(gp_catalogue *catalogue, const gp_edition *edition,
                                  bool allow_repeats, gp_error *error);

/* The same for an edition that was read and then altered: its settings, formats, slots and
 * vacancies become the stored ones. A slot may always take back a puzzle that it has retired. */
gp_reservation gp_edition_store(gp_catalogue *catalogue, const gp_edition *edition,
                                bool allow_repeats, bool never_printed, gp_error *error);

/* Frees the name and dates of an edition that was read. Its reprints stay as they are. */
bool gp_edition_withdraw(gp_catalogue *catalogue, const gp_edition *edition, bool never_printed,
                         gp_error *error);

/* Records where the files of an edition that was read belong, and whether they are all there. */
bool gp_edition_mark(gp_catalogue *catalogue, const gp_edition *edition, const char *folder,
                     bool finished, gp_error *error);
