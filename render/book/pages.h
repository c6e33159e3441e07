/* Any page of a plan, laid out and drawn without the rest. */
#pragma once

#include "render/book/plan.h"

/* Draws with the trim's top left at the canvas's origin. A page for the user's own is left
 * empty. */
void gp_draw_page(const gp_plan *plan, gp_canvas *canvas, int number);

/* One trimmed page as a file's contents, for a preview. The book must have its puzzles. */
GBytes *gp_page_make(const gp_plan *plan, int number, const gp_output *output, gp_error *error);
