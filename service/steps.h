/* Every step that is open in a position. */
#pragma once

#include "service/input.h"
#include "service/look.h"
#include "words/steps/sentence.h"

typedef struct gp_steps_request {
    gp_input input; /* one puzzle or position */
    gp_template_request look;
    /* 0: the teaching path's, but chains that branch only if there is no other step. */
    gp_techniques techniques;
} gp_steps_request;

/* Start from {0}, and clear it after a failure too. */
typedef struct gp_open_steps {
    gp_look look;
    gp_symbols symbols;
    gp_puzzle puzzle; /* with a player's entries as givens */
    gp_board *board;
    gp_step_list steps;
} gp_open_steps;

/* A position need not have one solution. If it has several, no step assumes that it has one. */
bool gp_steps_list(const gp_call *call, const gp_steps_request *request, gp_open_steps *open,
                   gp_error *error);
void gp_open_steps_clear(gp_open_steps *open);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(gp_open_steps, gp_open_steps_clear)
