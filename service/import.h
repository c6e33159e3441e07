/* Adding puzzles or back issues to the catalogue. */
#pragma once

#include "service/input.h"

typedef struct gp_import_request {
    gp_input input;
    const char *published; /* the edition in which they are in print already, or NULL for stock */
    const char *paper_column; /* that says which paper printed each; NULL for the usual headings */
    bool is_dry_run;          /* all is done and counted, but on a copy of the catalogue */
    /* Optional: a row for each puzzle that is not rejected, with gp_import_columns. */
    gp_rows rows;
} gp_import_request;

extern const gp_column gp_import_columns[];

typedef struct gp_import_result {
    gp_input_tally tally;
    uint64_t added, known;
    uint64_t shared_solutions;  /* of those added, with an earlier puzzle */
    uint64_t recorded, repeats; /* of back issues: new appearances, and solutions printed before */
    uint64_t syndicated; /* back issues that another paper had printed, which are no repeats */
} gp_import_result;

/* Commits as it goes. After a failure `result` counts what was stored, and a second run adds the
 * rest. Each repeat among back issues is a notice. */
bool gp_import(const gp_call *call, const gp_import_request *request, gp_import_result *result,
               gp_error *error);
