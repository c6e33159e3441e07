/* What each run of importing added, so that it can be taken back; and the tags that came with it.
 */
#pragma once

#include "db/catalogue.h"

/* Records a run and gives it its number. `published` is the name of its back issues, or NULL. */
bool gp_imports_start(gp_catalogue *catalogue, const char *source, const char *published,
                      int64_t *import, gp_error *error);

/* Within one gp_catalogue_begin(): take a mark, store puzzles, and claim for the run all that are
 * new since. The mark is 0 while the catalogue has no puzzles. */
bool gp_imports_mark(gp_catalogue *catalogue, int64_t *mark, gp_error *error);
bool gp_imports_claim(gp_catalogue *catalogue, int64_t import, int64_t mark, gp_error *error);

/* Gives a stored puzzle its `tags`: a name and a value for each, ended by NULL. */
bool gp_imports_tag(gp_catalogue *catalogue, int64_t import, const gp_keys *keys, char *const *tags,
                    gp_error *error);

/* A run that has left something in the catalogue. The strings last for the visit. */
typedef struct gp_past_import {
    int64_t number;
    const char *time; /* as 2027-12-06T09:00:00Z */
    const char *source, *published;
    int64_t puzzles, printings, tags;
} gp_past_import;

typedef bool gp_import_visit(const gp_past_import *import, void *context, gp_error *error);

/* From the oldest. */
bool gp_imports_list(gp_catalogue *catalogue, gp_import_visit *visit, void *context,
                     gp_error *error);

typedef struct gp_undoing {
    int64_t number;
    int64_t puzzles, printings, tags; /* removed */
    int64_t kept; /* puzzles that an edition or another import's tags still need */
} gp_undoing;

/* Takes back a run, or with 0 the newest, in one transaction. Its back issues are forgotten as if
 * they had never been printed. */
bool gp_imports_undo(gp_catalogue *catalogue, int64_t import, gp_undoing *undoing, gp_error *error);

/* The names of all the tags, sorted. Release with g_strfreev(). NULL on failure. */
char **gp_tag_names(gp_catalogue *catalogue, gp_error *error);
