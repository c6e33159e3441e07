/* Editions as the catalogue records them. db/reserve.h changes them. */
#pragma once

#include "db/catalogue.h"

enum {
    GP_DATE_SIZE = sizeof "2027-12-31", /* dates are ISO text, and "" is none */
    GP_FEATURE_NAME_SIZE = 25,
    GP_SLOT_NAME_SIZE = 48,
    /* No issue shows anything of one that is further off: a prize, and then a long break. */
    GP_REACH_DAYS = 100,
};

typedef enum { GP_EDITION_WEEK, GP_EDITION_BOOK, GP_EDITION_HISTORY } gp_edition_kind;

/* "week", "book" or "history". A gp_name_at. */
const char *gp_edition_kind_name(int kind);

/* What a reprinted week is to its publication. Catalogues hold these numbers. */
typedef enum {
    GP_ROLE_PLAIN,  /* an original, or another look for its original's publication */
    GP_ROLE_SISTER, /* a week of another publication, which has its own numbers and solutions */
    GP_ROLE_CLIENT, /* the same, made from a [client] section, and withdrawn with its original */
} gp_edition_role;

/* A plain value. */
typedef struct gp_slot {
    char name[GP_SLOT_NAME_SIZE]; /* "2027-12-06", "2027-12-06-2", "2027-12-06-killer" or "17" */
    char date[GP_DATE_SIZE];
    int number;                       /* as printed; 0 for none */
    char target[GP_TARGET_TEXT_SIZE]; /* what was asked for, kept as it is given */
    gp_record record;                 /* as printed, with every fact known */
    int position;                     /* orders an edition's slots; from 1, and 0 until reserved */
    char feature[GP_FEATURE_NAME_SIZE];
    char source[GP_SLOT_NAME_SIZE]; /* in a client's edition, the desk's slot that it reprints */

    bool may_share_solution; /* when it is reserved: if its puzzle is new */

    /* For a vacancy, whose record holds only the puzzle. */
    bool is_alone;   /* it was withdrawn here, and not in the edition that this one follows */
    bool is_retired; /* it keeps its solution in the ledger */
} gp_slot;

/* The target of a book's slot whose puzzle had been printed before is this, the puzzle's id, a
 * space and that first date if it is known. Such a slot is a reprint, and no repeat. */
#define GP_REPRINTED "reprinted="

/* Owns its strings, which come from g_malloc(). All but `name` may be NULL. */
typedef struct gp_edition {
    char *name;
    gp_edition_kind kind;
    char *publication;
    char first_date[GP_DATE_SIZE], last_date[GP_DATE_SIZE];
    char *request;    /* what was asked for, to compare with a later run */
    char *settings;   /* the template or job, to render it again */
    char *formats;    /* such as "pdf,png" */
    char *folder;     /* the absolute path of the folder that holds its own */
    char *reprint_of; /* the name of the edition whose puzzles this one prints again */
    gp_edition_role role;
    bool finished;     /* its files are as the catalogue says: written, or if withdrawn removed */
    GArray *slots;     /* of gp_slot, in order, without withdrawn ones */
    GArray *vacancies; /* of gp_slot: a week's withdrawn ones */

    /* Filled in when an edition is read, and ignored when one is reserved. */
    int64_t serial; /* tells it from others that have had its name */
    bool is_withdrawn;
    bool follows;               /* it is a reprint, and its original stands */
    int slot_count;             /* also where `slots` were not read */
    int last_number;            /* the highest that a slot has had, withdrawn since or not */
    char created[GP_DATE_SIZE]; /* in UTC */
} gp_edition;

/* An edition with a copy of `name` and no slots. */
gp_edition *gp_edition_new(const char *name, gp_edition_kind kind);

/* Takes NULL too. */
void gp_edition_free(gp_edition *edition);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(gp_edition, gp_edition_free)

/* For the caller to free. */
gp_edition *gp_edition_copy(const gp_edition *edition);

/* An empty array that owns its gp_editions. */
GPtrArray *gp_editions_new(void);

static inline gp_slot *gp_slot_at(const GArray *slots, int index)
{
    return &g_array_index(slots, gp_slot, index);
}

static inline gp_slot *gp_edition_slot(const gp_edition *edition, int index)
{
    return gp_slot_at(edition->slots, index);
}

/* The slot or vacancy with that name, or NULL. */
gp_slot *gp_slot_find(const GArray *slots, const char *name);

/* Moves a slot or a vacancy to its place in the other array, and returns it there. */
gp_slot *gp_slot_move(const gp_slot *slot, GArray *from, GArray *to);

/* Whether it has its dates and numbers to itself within its publication. */
static inline bool gp_edition_is_own(const gp_edition *edition)
{
    return !edition->reprint_of || edition->role != GP_ROLE_PLAIN;
}

/* Reads an edition and its slots for the caller to free. `*edition` is NULL if there is none of
 * that name, which is no error. A withdrawn edition has no name. */
bool gp_edition_find(gp_catalogue *catalogue, const char *name, gp_edition **edition,
                     gp_error *error);

/* The same, but it is an error if there is none. */
gp_edition *gp_edition_require(gp_catalogue *catalogue, const char *name, gp_error *error);

/* A zeroed filter matches every edition that has not been withdrawn. */
typedef struct gp_edition_filter {
    const char *name;
    const char *publication;
    const char *since, *until; /* its dates reach into this span; either end may be NULL */
    const char *reprint_of;
    bool originals;  /* only those for which gp_edition_is_own() holds */
    bool unfinished; /* leave out finished ones, and take in withdrawn ones that still have files */
    bool with_slots; /* and vacancies; of a history, only the slots within the span */
} gp_edition_filter;

/* An array that owns its gp_editions, by first date and then by age. */
GPtrArray *gp_edition_list(gp_catalogue *catalogue, const gp_edition_filter *filter,
                           gp_error *error);
