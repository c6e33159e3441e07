/* How far a set of techniques gets with a collection. */
#pragma once

#include "rate/survey.h"
#include "service/input.h"
#include "service/look.h"

typedef struct gp_survey_request {
    gp_input input;
    gp_techniques techniques; /* 0: those of each shape */
} gp_survey_request;

bool gp_survey_puzzles(const gp_call *call, const gp_survey_request *request, gp_survey *survey,
                       gp_input_tally *tally, gp_error *error);

/* As a page of charts. The look has its fonts. */
bool gp_survey_write(const gp_survey *survey, gp_techniques techniques, const gp_look *look,
                     gp_medium medium, const char *path, gp_error *error);
