/* Outlines added to the current path, for drawings that stroke or fill many at once. */
#pragma once

#include "draw/canvas.h"

/* Snapped to pixels for a pen of that width. */
void gp_path_line(gp_canvas *canvas, double width, gp_point from, gp_point to);

void gp_path_box(cairo_t *cairo, gp_box box, double radius);

/* With a point straight up. The corners between the points lie at `inner_share` of the radius. */
void gp_path_star(cairo_t *cairo, gp_point centre, double radius, int points, double inner_share);
