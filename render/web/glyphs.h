/* The marks that a grid's rules draw on it, as SVG in units of one cell. */
#pragma once

#include "grid/rules.h"

#include <glib.h>

/* In tenths of a cell: the room above and to the left of the grid, for numbers outside it. */
int gp_web_margin(const gp_shape *shape);

/* Appends elements whose classes templates/web/lines.css gives their look. Cages are not among
 * them: they are lines, with a label in a cell's corner. */
void gp_web_draw_glyphs(GString *svg, const gp_rules *rules);
