/* The mark that keeps a dry run's pages out of print. */
#pragma once

#include "draw/canvas.h"

/* Draws PROOF across a page of this size, as a tint. Call it first, so that it hides nothing. */
void gp_draw_proof_mark(gp_canvas *canvas, gp_size page);
