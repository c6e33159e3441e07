/* A theme's frame around a page or a panel. */
#pragma once

#include "render/theme/theme.h"

/* How far inside its box the frame leaves room for other things; 0 if the theme has none. */
double gp_frame_inset(const gp_theme *theme);

/* Fills an overlay with it. `corner` is the side of the ornament in each corner, or 0. */
void gp_add_frame(gp_item *overlay, const gp_theme *theme, double corner);
