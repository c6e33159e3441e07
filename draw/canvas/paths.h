/* Outlines added to the current path, for drawings that stroke or fill many at once. */
#pragma once

#include "draw/canvas.h"

void gp_path_box(cairo_t *cairo, gp_box box, double radius);

/* With a point straight up. The corners between the points lie at `inner_share` of the radius. */
void gp_path_star(cairo_t *cairo, gp_point centre, double radius, int points, double inner_share);
