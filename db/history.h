/* Back issues: puzzles that were in print before the catalogue knew of them. */
#pragma once

#include "db/seen.h"

/* One run of adding to the history of a name. Running the same input again adds nothing, yet a
 * puzzle that the input lists twice is recorded twice. */
typedef struct gp_history gp_history;

/* The edition is made when its first puzzle arrives. It is an error if the name is that of a week
 * or a book. */
gp_history *gp_history_new(gp_catalogue *catalogue, const char *name, gp_error *error);

/* Takes NULL too. */
void gp_history_free(gp_history *history);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(gp_history, gp_history_free)

typedef struct gp_printing {
    char date[GP_DATE_SIZE];
    int number;     /* 0 for none */
    int64_t import; /* the run that is recording it; see db/imports.h */
    /* Optional: one of the papers that share the history's puzzles. Each has an edition NAME-PAPER,
     * with its own publication, and what one prints after another is no repeat. A paper that
     * `is_alone` in its sheet is the history itself, unless it has such an edition already. */
    char *paper;
    bool is_alone;

    /* What became of it. */
    bool is_new; /* no earlier run had recorded it */
    bool is_syndicated;
    char *repeat_of; /* where its solution had appeared before, for g_free(); or NULL */
    gp_match match;  /* with that appearance */
} gp_printing;

/* Stores a puzzle as gp_catalogue_add() does, with an appearance and its solution in the ledger.
 * Put many calls in one gp_catalogue_begin(). The caller frees `repeat_of`, after a failure too. */
bool gp_history_add(gp_history *history, const gp_record *record, const char *source,
                    gp_printing *printing, gp_addition *outcome, gp_error *error);

/* Drops a slot or all of a date's, or with NULL the whole history. What is dropped stays in the
 * ledger unless it was `never_printed`. */
bool gp_history_withdraw(gp_catalogue *catalogue, const char *name, const char *slot,
                         bool never_printed, gp_error *error);
