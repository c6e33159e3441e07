/* What surrounds a page's body: its background, frame, running head and number. */
#pragma once

#include "render/book/plan.h"

/* Fills an overlay that covers all inside the margins. */
void gp_add_furniture(gp_item *overlay, const gp_plan *plan, int number);

/* Draws any background, which may reach into the bleed, from the trim's top left. */
void gp_draw_background(const gp_plan *plan, gp_canvas *canvas, int number);
