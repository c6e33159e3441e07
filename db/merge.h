/* Taking in another catalogue's puzzles and editions. */
#pragma once

#include "db/catalogue.h"

typedef struct gp_merger {
    int64_t puzzles_added, puzzles_known;
    int64_t editions_added, editions_known;
    int64_t shared_solutions; /* that both have published */
} gp_merger;

/* Told of each of those: the id of the other catalogue's puzzle, and a place in each. */
typedef void gp_shared_report(const char *id, const char *here, const char *there, void *context);

/* Optional. Both are called within the transaction that takes in the editions, and false with an
 * error undoes it. */
typedef struct gp_merge_watch {
    bool (*before)(void *context, gp_error *error);
    bool (*after)(void *context, gp_error *error);
    void *context;
} gp_merge_watch;

typedef struct gp_merge {
    gp_catalogue *other; /* only read */
    gp_shared_report *report;
    void *context;
    const gp_merge_watch *watch;
} gp_merge;

/* The other's editions come first and in one transaction, so that nothing it has published is ever
 * in stock here; merging again completes an interrupted run and adds nothing twice. Printings that
 * both catalogues record under one edition's name are one printing. What is left of an edition
 * whose name or dates are taken comes as NAME-merged, with a notice; if none of that stands, it
 * comes as a withdrawn edition. */
bool gp_catalogue_merge(gp_catalogue *catalogue, const gp_merge *merge, gp_merger *merger,
                        gp_error *error);
