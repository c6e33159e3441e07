/* A solve step by step, whole or as a hint from where a player stands. */
#pragma once

#include "render/explain/walkthrough.h"
#include "service/input.h"
#include "service/look.h"

typedef struct gp_explain_request {
    gp_input input; /* one puzzle, with one solution */
    gp_template_request look;
    gp_techniques techniques; /* 0: those of the shape */
    bool is_for_teaching;     /* the teaching path, in place of the ladder */
    bool is_hint;             /* stop at the first step that fills a cell */
    const gp_input *attempt;  /* optional: the player's grid, with or without the givens */
} gp_explain_request;

/* A wrong digit in an attempt. */
typedef struct gp_mistake {
    gp_candidate entry;
    char *text; /* never gives away the right digit, unless that is a given */
} gp_mistake;

/* Start from {0}, and clear it after a failure too. */
typedef struct gp_explanation {
    gp_look look;
    gp_entry entry;
    gp_symbols symbols;
    uint8_t attempt[GP_MAX_CELLS];
    GArray *mistakes; /* of gp_mistake; with any, the path is empty */
    gp_path path;
    char *outcome; /* how the path ends, in words */

    gp_board *board; /* for gp_explanation_scene(), with `applied` steps taken */
    int applied;
} gp_explanation;

bool gp_explain(const gp_call *call, const gp_explain_request *request, gp_explanation *explanation,
                gp_error *error);
void gp_explanation_clear(gp_explanation *explanation);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(gp_explanation, gp_explanation_clear)

/* A step, from 0, with the position before it; or at the step count, the last position alone. It
 * lasts until the next call, and is quickest in order. */
gp_scene gp_explanation_scene(gp_explanation *explanation, int index);

/* The whole solve as a PDF. */
bool gp_explanation_write(gp_explanation *explanation, gp_paper paper, const char *path,
                          gp_error *error);

/* The diagram alone of one step, from 0. */
GBytes *gp_explanation_draw_step(gp_explanation *explanation, int index, gp_medium medium,
                                 gp_error *error);
