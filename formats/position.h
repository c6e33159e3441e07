/* A classic puzzle part of the way through, with the candidates that its player has left. */
#pragma once

#include "grid/puzzle.h"

typedef struct gp_position_text {
    gp_puzzle puzzle;                       /* the givens and the player's entries together */
    gp_digits candidates[GP_CLASSIC_CELLS]; /* at most these; none in a filled cell */
    bool has_candidates;                    /* false if the text is neither of the forms below */
} gp_position_text;

/* Reads a grid of pencil marks, in which a lone digit fills its cell, or one line of HoDoKu's
 * library. Fails only for text that has one of those forms and a fault. */
bool gp_position_read(gp_position_text *position, const char *text, gp_error *error);
