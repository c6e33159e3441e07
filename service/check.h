/* Counting puzzles' solutions, and saying what is wrong with those that lack exactly one. */
#pragma once

#include "grid/diagnose.h"
#include "service/input.h"

/* A row's `extra`. Each part is NULL where it does not apply or was not asked for. */
typedef struct gp_checkup {
    gp_diagnosis *diagnosis;
    uint16_t *redundant;
    int redundant_count; /* -1 if they could not be found */
} gp_checkup;

/* A checkup for people and for programs. */
extern const gp_column gp_check_columns[];

typedef struct gp_check_request {
    gp_input input;
    int64_t limit; /* of solutions to count */
    bool diagnoses, finds_redundant;
    gp_rows rows;
} gp_check_request;

/* Every puzzle that can be read gets a row. `*faulty` counts the complaints. */
bool gp_check(const gp_call *call, const gp_check_request *request, uint64_t *faulty,
              gp_error *error);
