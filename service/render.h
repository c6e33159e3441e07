/* One puzzle as a drawing or a web page. Nothing is recorded in the catalogue. */
#pragma once

#include "service/input.h"
#include "service/look.h"

typedef struct gp_render_request {
    gp_input input;
    gp_template_request look;
    const char *title, *word; /* optional: a heading, and a word to hide as in Wordoku */
    bool is_web_page;         /* and then none of the rest applies */
    gp_medium medium;
    double width; /* in points; 0 for what suits the shape */
    bool solution, pencil_marks, rules;
} gp_render_request;

/* A broken puzzle is drawn with a complaint, unless its solution is needed. */
GBytes *gp_render_bytes(const gp_call *call, const gp_render_request *request, gp_error *error);
