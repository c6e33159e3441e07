/* A row for each puzzle of an input: solved, rated or shuffled, as the rows' facts ask. */
#pragma once

#include "service/input.h"

typedef struct gp_listing_request {
    gp_input input;
    gp_rows rows;
    const char *activity; /* for progress */
    bool shuffles;        /* give a random disguise of each puzzle, from `seed` */
    uint64_t seed;
} gp_listing_request;

/* Only puzzles with one solution get a row. */
bool gp_list_puzzles(const gp_call *call, const gp_listing_request *request, gp_input_tally *tally,
                     gp_error *error);

/* For a request with a map of its own. Private to service/. */
typedef struct gp_listing {
    const gp_rows *rows;
    gp_catalogue *catalogue; /* only if the rows tell where a puzzle was published; close it */
} gp_listing;

bool gp_listing_open(gp_listing *listing, const gp_call *call, const gp_rows *rows,
                     gp_error *error);

/* Puts the row of an item, whose `result` is the row's `extra`. */
bool gp_listing_put(const gp_listing *listing, const gp_input_item *item, gp_error *error);
