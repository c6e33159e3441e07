/* Editions as the catalogue records them, and the changes that keep the ledger true. */
#pragma once

#include "db/catalogue.h"

enum {
    GP_DATE_SIZE = sizeof "2027-12-31", /* dates are ISO text, and "" is none */
    GP_SLOT_NAME_SIZE = 32,
};

typedef enum { GP_EDITION_WEEK, GP_EDITION_BOOK, GP_EDITION_HISTORY } gp_edition_kind;

/* "week", "book" or "history". A gp_name_at. */
const char *gp_edition_kind_name(int kind);

/* A plain value. */
typedef struct gp_slot {
    char name[GP_SLOT_NAME_SIZE]; /* "2027-12-06", "2027-12-06-2" or "17" */
    char date[GP_DATE_SIZE];
    int number;                       /* as printed; 0 for none */
    char target[GP_TARGET_TEXT_SIZE]; /* what was asked for, kept as it is given */
    gp_record record;                 /* as printed, with every fact known */
} gp_slot;

/* Owns its strings, which come from g_malloc(). All but `name` may be NULL. */
typedef struct gp_edition {
    char *name;
    gp_edition_kind kind;
    char *publication;
    char first_date[GP_DATE_SIZE], last_date[GP_DATE_SIZE];
    char *request;    /* what was asked for, to compare with a later run */
    char *settings;   /* the template or job, to render it again */
    char *formats;    /* such as "pdf,png" */
    char *folder;     /* absolute: where its own folder was last written */
    char *reprint_of; /* the name of the edition whose puzzles this one prints again */
    bool finished;    /* its files have been written */
    GArray *slots;    /* of gp_slot, in order, without withdrawn ones; empty in a list */

    /* Filled in when an edition is read, and ignored when one is reserved. */
    int slot_count;             /* also in a list */
    int last_number;            /* the highest that a slot has had, withdrawn since or not */
    char created[GP_DATE_SIZE]; /* in UTC */
} gp_edition;

/* An edition with a copy of `name` and no slots. */
gp_edition *gp_edition_new(const char *name, gp_edition_kind kind);

/* Takes NULL too. */
void gp_edition_free(gp_edition *edition);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(gp_edition, gp_edition_free)

static inline gp_slot *gp_edition_slot(const gp_edition *edition, int index)
{
    return &g_array_index(edition->slots, gp_slot, index);
}

/* Reads an edition and its slots for the caller to free. `*edition` is NULL if there is none of
 * that name, which is no error. A withdrawn edition has no name. */
bool gp_edition_find(gp_catalogue *catalogue, const char *name, gp_edition **edition,
                     gp_error *error);

/* A zeroed filter matches every edition that has not been withdrawn. */
typedef struct gp_edition_filter {
    const char *name;
    const char *publication;
    const char *since, *until; /* its dates reach into this span; either end may be NULL */
    const char *reprint_of;
    bool originals;  /* leave out reprints */
    bool unfinished; /* leave out finished ones */
} gp_edition_filter;

/* An array that owns its gp_editions, without their slots, by first date and then by age. */
GPtrArray *gp_edition_list(gp_catalogue *catalogue, const gp_edition_filter *filter,
                           gp_error *error);

typedef enum {
    GP_RESERVED,
    GP_RESERVE_NAME_EXISTS,
    GP_RESERVE_DATES_OVERLAP,  /* with another week of the publication; reprints never do */
    GP_RESERVE_SOLUTION_TAKEN, /* by a rival since it was chosen, or by an earlier slot */
    GP_RESERVE_FAILED,
} gp_reservation;

/* Records the edition, stores those of its puzzles that are new, and enters their solutions in the
 * ledger: all of that, or nothing. Solutions may be in the ledger already if `allow_repeats` is set
 * or the edition is a reprint. Every result but GP_RESERVED fills in `error`, naming the edition or
 * slot that is in the way. */
gp_reservation gp_edition_reserve(gp_catalogue *catalogue, const gp_edition *edition,
                                  bool allow_repeats, gp_error *error);

/* Stores the edition's `settings`, `formats`, `folder` and `finished` under its name. */
bool gp_edition_update(gp_catalogue *catalogue, const gp_edition *edition, gp_error *error);

/* What the next two remove stays in the ledger, since it may have gone out. With `never_printed`
 * it is forgotten, and its solution returns to stock unless it has another appearance. Both leave
 * the edition unfinished until gp_edition_update() says that its files are rewritten. */

/* Puts `record` in a slot, which keeps its name, date, number and target. With `allow_repeats`
 * its solution may be in the ledger, as it is when a reprint follows its original. Gives
 * GP_RESERVED, GP_RESERVE_SOLUTION_TAKEN or GP_RESERVE_FAILED. */
gp_reservation gp_edition_swap(gp_catalogue *catalogue, const char *name, const char *slot,
                               const gp_record *record, bool allow_repeats, bool never_printed,
                               gp_error *error);

/* Drops one slot, or with NULL the whole edition, which frees its name and dates. Its reprints
 * stay as they are. */
bool gp_edition_withdraw(gp_catalogue *catalogue, const char *name, const char *slot,
                         bool never_printed, gp_error *error);
