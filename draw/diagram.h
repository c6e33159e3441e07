/* A step as a picture that reads in black and white, without transparency.
 *
 * Rows and columns are labelled. The pattern's cells are tinted and its houses more lightly. Only
 * the candidates that matter are shown: those of the pattern's first part are ringed, of its second
 * squared and of its third heavily ringed. Those that go are struck out, and a digit that is placed
 * is white on a black disc. A chain's statements are rings if true and squares if false, with
 * arrows between their cells. The phrases "steps.legend" and "steps.chain_legend" tell readers so.
 */
#pragma once

#include "draw/grid.h"
#include "words/steps/sentence.h"

/* Fills the square at `corner`, labels and all. `puzzle` tells givens from digits found since.
 * Without a step, it is the bare position with all its pencil marks. A placement that digits and
 * sums alone prove is shown without any. */
void gp_diagram_draw(gp_canvas *canvas, const gp_grid_style *style, const gp_puzzle *puzzle,
                     const gp_scene *scene, gp_point corner, double side);

/* Any grid, with a diagram's labels. */
void gp_diagram_draw_grid(gp_canvas *canvas, const gp_grid_style *style, const gp_grid_view *view,
                          gp_point corner, double side);

/* The least side at which all its type is the style's `least_type` or more. */
double gp_diagram_least_side(const gp_grid_style *style, const gp_scene *scene);

/* The square that the labels leave for the grid, and a side that leaves it at least so much. */
gp_box gp_diagram_grid(const gp_grid_style *style, const gp_shape *shape, gp_point corner,
                       double side);
double gp_diagram_side_for(const gp_grid_style *style, const gp_shape *shape, double grid);
