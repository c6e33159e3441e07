/* One day's items: the bare puzzle, the bare solution and the finished panel.
 *
 *     ━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━
 *     Sudoku                        No. 12
 *     Friday 17 December 2027  Medium ★★★☆☆
 *     ┌───────────────────────────────────┐
 *     │               grid                │
 *     └───────────────────────────────────┘
 *     Rules                 Solution to No. 11
 *     QR  credit, id        small grid
 *
 * In a narrow column the parts that stand side by side go one under the other. A panel of a given
 * height is fitted to it instead (render/week/fit.h). */
#pragma once

#include "render/week/parts.h"

/* An array that owns a tree for each panel, set to its puzzle's size. NULL with an error, which
 * names a size that would do for the whole feature. */
GPtrArray *gp_panels_lay_out(const gp_week_look *look, const gp_panel *panels, int count,
                             gp_error *error);

gp_item *gp_panel_bare(const gp_week_look *look, const gp_grid_view *view, double width);
