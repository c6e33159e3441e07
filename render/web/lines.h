/* A grid's lines, and the marks that its rules draw across cells, as SVG in units of one cell. */
#pragma once

#include "grid/rules.h"

#include <glib.h>

/* Appends elements, whose classes templates/web/lines.css gives their look. */
void gp_web_draw_lines(GString *svg, const gp_rules *rules);
