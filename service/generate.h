/* Making new puzzles, for their rows alone or for the stock too. */
#pragma once

#include "gen/generate.h"
#include "service/call.h"

typedef struct gp_generate_request {
    /* Its target, count, seed, effort, allow_repeats and pattern. The rest is filled in. */
    gp_generation generation;
    const char *pattern;    /* in place of the generation's: a file, or a built-in name */
    const char *seed_grids; /* optional: a file, or "-" for `stream` */
    FILE *stream;
    /* Turn away the catalogue's solutions, and put each row only once its puzzle is on disk. */
    bool store;
    gp_rows rows;
} gp_generate_request;

typedef struct gp_generate_result {
    bool began;        /* the request was sound, so rows may have been put */
    uint64_t stored;   /* also when the run fails */
    uint64_t rejected; /* seed grids */
} gp_generate_result;

bool gp_generate_puzzles(const gp_call *call, const gp_generate_request *request,
                         gp_generate_result *result, gp_error *error);
