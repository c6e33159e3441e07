/* The catalogue: one SQLite file that holds the stock of puzzles, the editions and the ledger.
 *
 *   stock       the stored puzzles whose solutions have not been published
 *   appearance  one printing of a puzzle, in a slot of an edition, with the grid as printed
 *   ledger      one row for each published solution_key
 *
 * Each call is one transaction, on disk when it returns; no lock is held between calls. A busy
 * catalogue is waited for. Calls may come from any thread, and take turns. Errors name the file. */
#pragma once

#include "base/progress.h"
#include "rate/target.h"

#include <glib.h>

typedef struct gp_catalogue gp_catalogue;

/* What the caller will do, and what happens when the file does not exist. */
typedef enum {
    GP_CATALOGUE_READ,          /* an error */
    GP_CATALOGUE_READ_OR_EMPTY, /* reads as an empty catalogue, with a notice; nothing is made */
    GP_CATALOGUE_WRITE,         /* an error */
    GP_CATALOGUE_CREATE,        /* it is made, with its folders and a notice */
    GP_CATALOGUE_BORROW,        /* as for reading, but an older file is not upgraded */
    GP_CATALOGUE_INSPECT,       /* as for borrowing, and damage is left for the caller to find */
    GP_CATALOGUE_REHEARSE,      /* as for READ_OR_EMPTY; changes go to a copy, lost at the close */
} gp_catalogue_mode;

/* A file that is no catalogue, is damaged or comes from a newer release is refused and left as it
 * is. `progress` may be NULL, and must outlive the catalogue. */
gp_catalogue *gp_catalogue_open(const char *path, gp_catalogue_mode mode,
                                const gp_progress *progress, gp_error *error);

/* Takes NULL too. */
void gp_catalogue_close(gp_catalogue *catalogue);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(gp_catalogue, gp_catalogue_close)

const char *gp_catalogue_path(const gp_catalogue *catalogue);

/* The calls between these two, on one thread, are one transaction: if any fails, the later ones do
 * too and the end reports it, with nothing changed. Rivals wait meanwhile, so do no long work. */
void gp_catalogue_begin(gp_catalogue *catalogue);
bool gp_catalogue_end(gp_catalogue *catalogue, gp_error *error);

/* In place of the beginning, for calls that only read: they see one moment, and nobody waits. */
void gp_catalogue_begin_reading(gp_catalogue *catalogue);

/* In place of the end: nothing is changed. */
void gp_catalogue_abandon(gp_catalogue *catalogue);

/* Where a solution or a puzzle stands. Each implies the one before. */
typedef enum {
    GP_STANDING_NEW,
    GP_STANDING_STORED,
    GP_STANDING_PUBLISHED, /* withdrawn ones too, unless they were never printed */
} gp_standing;

bool gp_catalogue_solution_standing(gp_catalogue *catalogue, const char *solution_key,
                                    gp_standing *standing, gp_error *error);
bool gp_catalogue_puzzle_standing(gp_catalogue *catalogue, const char *id, gp_standing *standing,
                                  gp_error *error);

/* The puzzle with a normalised id, with every fact known. It is an error if there is none. */
bool gp_catalogue_get(gp_catalogue *catalogue, const char *id, gp_record *record, gp_error *error);

typedef enum {
    GP_ADDED,
    GP_ADDED_KNOWN_SOLUTION, /* another puzzle in the catalogue has its solution */
    GP_REFUSED_KNOWN_PUZZLE, /* it, or a disguise of it, is there already */
    GP_REFUSED_KNOWN_SOLUTION,
} gp_addition;

/* Stores unique puzzles of which every fact is known: all of them, or on failure none. A commit
 * waits for the disk, so pass hundreds or thousands at a time. `source` says where they came from:
 * a file's name, or "gen". With `new_solutions_only`, one whose solution is in the catalogue is
 * refused, as happens when a rival process stores it first. `outcomes`, if not NULL, receives one
 * value for each record. Two different puzzles with one id are an error. */
bool gp_catalogue_add(gp_catalogue *catalogue, const gp_record *records, int count,
                      const char *source, bool new_solutions_only, gp_addition *outcomes,
                      gp_error *error);

typedef struct gp_draw {
    /* Read as the generator reads it: no shape is classic, no symmetry is rotate180, and a grade
     * means on_grade. Without a grade, any but `beyond`. A grid that is over three quarters full is
     * taken only if the target's clues ask for it, and one that looks too bare never. */
    const gp_target *target;
    uint64_t seed;
    int count;
    /* Optional set of solution keys to pass over, such as those of an edition's other slots. The
     * draw adds a g_strdup() of each key that it takes, so the set must free its keys. */
    GHashTable *taken;
} gp_draw;

/* Appends to `records`, a GArray of gp_record, up to `count` puzzles from stock with different
 * solutions: fewer only if the stock has no more. The same catalogue and draw give the same
 * puzzles. Nothing is reserved. */
bool gp_catalogue_draw(gp_catalogue *catalogue, const gp_draw *draw, GArray *records,
                       gp_error *error);
