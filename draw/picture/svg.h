/* Reading plain SVG: what Cairo writes for flat art, and little more. The rest of the standard is
 * librsvg's job, whose output is read here. */
#pragma once

#include "draw/picture/outlines.h"

/* From the root's viewBox. Empty if it has none. */
gp_box gp_svg_view(GBytes *svg);

/* An array of gp_outline in the view's units, or NULL unless the file is plain. That is: groups,
 * paths, rectangles, circles, uses and clips, with opaque colours and solid lines. */
GPtrArray *gp_svg_outlines(GBytes *svg);
