/* Fitting a scale to the labels that a paper gave its puzzles. */
#pragma once

#include "service/input.h"

enum { GP_FEWEST_LABELLED = 20, GP_MOST_LABELLED = 100000 };

typedef struct gp_fit_request {
    gp_input input;
    const char *column; /* that holds the labels */
} gp_fit_request;

/* The scale as a file's text, with its agreement in comments. Release with g_free(). Puzzles that
 * cannot be read are complained of and counted, and the rest are used. */
char *gp_fit_scale(const gp_call *call, const gp_fit_request *request, gp_input_tally *tally,
                   gp_error *error);
