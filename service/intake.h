/* Where a request's puzzles come from, and reading them one after another. */
#pragma once

#include "db/criteria.h"
#include "formats/reader.h"
#include "service/call.h"

typedef struct gp_input {
    /* Ended by NULL. Each is a file, a typed puzzle, a catalogue id, or "-" for `stream`. */
    const char *const *names;
    FILE *stream;
    /* In place of `names`: an id, or puzzles in any format. It is never taken for a file. */
    const char *text;
    gp_printing_filter printing; /* in place of either: the puzzle that was printed so */
    gp_read_options options;     /* but for `progress`, which is the call's */
} gp_input;

/* Start from gp_intake_start(). Private to service/. */
typedef struct gp_intake {
    const gp_call *call;
    gp_input rest;           /* what has not been opened yet */
    gp_catalogue *catalogue; /* opened at the first id */
    gp_reader *reader;
    gp_read_run run;
} gp_intake;

/* The input's strings must outlive its entries. */
gp_intake gp_intake_start(const gp_call *call, const gp_input *input);
void gp_intake_clear(gp_intake *intake);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(gp_intake, gp_intake_clear)

/* As gp_reader_next(). A name that cannot be opened gives one fault. */
bool gp_intake_next(gp_intake *intake, gp_entry *entry, gp_fault *fault, gp_error *error);
