/* Finding puzzles in the catalogue. */
#pragma once

#include "db/criteria.h"
#include "db/edition.h"

/* Every puzzle. */
gp_query gp_query_all(void);

/* A gp_name_at over the columns. */
const char *gp_query_sort_name(int index);

/* Where a puzzle came from, and where it was first published. */
typedef struct gp_place {
    const char *source;
    const char *added;                           /* as 2027-12-06T09:00:00Z */
    bool used;                                   /* its solution is in the ledger */
    const char *edition, *slot, *date, *feature; /* each NULL if it is not known */
    int number;                                  /* 0 likewise */
    char *const *tags; /* a name and a value for each, by name; then NULL */
} gp_place;

/* What it is given lasts for the call. False with an error ends the query. */
typedef bool gp_query_visit(const gp_record *record, const gp_place *place, void *context,
                            gp_error *error);

/* Streams the matches from one snapshot, without keeping writers waiting. An edition that does not
 * exist is an error. */
bool gp_query_run(gp_catalogue *catalogue, const gp_query *query, gp_query_visit *visit,
                  void *context, gp_error *error);

/* How many gp_query_run() would give. */
bool gp_query_count(gp_catalogue *catalogue, const gp_query *query, int64_t *count,
                    gp_error *error);
