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

#include "render/week/look.h"
#include "render/week/sheet.h"

typedef struct gp_panel {
    const gp_dated_puzzle *puzzle;
    const gp_dated_puzzle *const *solutions; /* those that are due under it */
    int solution_count;
    const char *url; /* for the QR code, or NULL */
} gp_panel;

/* The sheet points into the look and the features. It may be cramped. */
gp_sheet *gp_panel_lay_out(const gp_week_look *look, const gp_panel *panel, double width);

/* Fails unless every panel fits the template's size, and names a size that would do. */
bool gp_panels_check(const gp_week_look *look, const gp_panel *panels, int count, gp_error *error);

gp_sheet *gp_panel_bare(const gp_week_look *look, const gp_grid_view *view, double width);

/* A line that ends with the puzzle's grade in words and stars, at the foot of the sheet. `label`
 * starts it, or goes above it if there is no room or `is_narrow`. */
void gp_panel_add_grade_line(gp_sheet *sheet, const gp_week_look *look,
                             const gp_dated_puzzle *dated, const gp_text_style *style,
                             const char *label, bool is_narrow);
