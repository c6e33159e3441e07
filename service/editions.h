/* Making weeks and books, looking at them, and changing them afterwards. */
#pragma once

#include "publish/amend.h"
#include "publish/reprint.h"
#include "service/input.h"
#include "service/look.h"

/* For rows whose `extra` is a gp_edition, and a gp_slot. */
extern const gp_column gp_edition_columns[], gp_slot_columns[];

bool gp_editions_list(const gp_call *call, const gp_edition_filter *filter, const gp_rows *rows,
                      gp_error *error);

/* A row for each of the edition's puzzles. */
bool gp_editions_show(const gp_call *call, const char *name, const gp_rows *rows, gp_error *error);

/* Each request below has a `publisher`, which says where the files go and who hears of them. Its
 * catalogue, threads, progress and proofs are filled in. A dry run never creates a catalogue, and
 * counts the editions that it would have made in `*proofs`. */

typedef struct gp_weeks_request {
    gp_publisher publisher;
    gp_template_request template;
    gp_day start, today; /* as in gp_week_plan */
    int weeks;
} gp_weeks_request;

bool gp_make_weeks(const gp_call *call, const gp_weeks_request *request, int *proofs,
                   gp_error *error);

typedef struct gp_book_request {
    gp_publisher publisher;
    const char *job;              /* a file, or NULL */
    gp_template_request template; /* its sets and shorthands override the job */
} gp_book_request;

bool gp_make_book(const gp_call *call, const gp_book_request *request, int *proofs,
                  gp_error *error);

typedef struct gp_reprint_request {
    gp_publisher publisher;
    const char *edition;
    gp_reprint reprint;
} gp_reprint_request;

bool gp_editions_reprint(const gp_call *call, const gp_reprint_request *request, gp_error *error);

typedef struct gp_amend_request {
    gp_publisher publisher;
    gp_amendment amendment; /* its `with` is filled in from the next */
    const gp_input *with;   /* to swap in; NULL for one like the old */
} gp_amend_request;

bool gp_editions_amend(const gp_call *call, const gp_amend_request *request, gp_error *error);

/* The gp_editions, and so the papers, that the amendment would touch. See gp_amend_foresee(). */
GPtrArray *gp_editions_foresee(const gp_call *call, const gp_amend_request *request,
                               gp_error *error);
