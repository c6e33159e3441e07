/* A step as a picture that reads in black and white, without transparency.
 *
 * The pattern's cells are tinted and its houses more lightly. Its candidates are ringed, those that
 * go are struck out, and a digit that is placed is white on a black disc. A chain's statements are
 * rings if true and squares if false, with arrows between their cells. The phrases "steps.legend"
 * and "steps.chain_legend" tell readers so. */
#pragma once

#include "draw/grid.h"
#include "words/steps/sentence.h"

/* Fills the square at `corner`. `puzzle` tells givens from digits found since. Without a step, it
 * is the bare position with its pencil marks. A placement that digits and sums alone prove is shown
 * without them. */
void gp_diagram_draw(gp_canvas *canvas, const gp_grid_style *style, const gp_puzzle *puzzle,
                     const gp_scene *scene, gp_point corner, double side);

/* The least side at which all its type is the style's `least_type` or more. */
static inline double gp_diagram_least_side(const gp_grid_style *style, const gp_shape *shape)
{
    return gp_grid_least_side(style, shape, GP_GRID_PENCIL_MARKS);
}
