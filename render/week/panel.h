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
 * In a narrow column the parts that stand side by side go one under the other. */
#pragma once

#include "render/week/parts.h"

/* These return a tree that has been set, and may be cramped. */
gp_item *gp_panel_lay_out(const gp_week_look *look, const gp_panel *panel, double width);
gp_item *gp_panel_bare(const gp_week_look *look, const gp_grid_view *view, double width);

/* Fails unless every panel fits the template's size, and names a size that would do. */
bool gp_panels_check(const gp_week_look *look, const gp_panel *panels, int count, gp_error *error);
