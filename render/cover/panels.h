/* The parts of a cover, which go over a sheet in the ground colour. */
#pragma once

#include "render/cover/sheet.h"
#include "render/layout/item.h"

/* Each is an overlay, for the panel's box. The front has the user's picture, which may reach round
 * to the back. */
gp_item *gp_cover_front(const gp_cover *cover);
gp_item *gp_cover_back(const gp_cover *cover);

void gp_cover_draw_spine(const gp_cover *cover, gp_canvas *canvas);
