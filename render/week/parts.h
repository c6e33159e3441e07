/* The parts that panels, pages and proofs are made of. Each adds a last child to a column, and
 * points into the look and the puzzles. */
#pragma once

#include "render/layout/figures.h"
#include "render/week/look.h"

/* Sizes that follow the width are as the code gives them in a panel this wide. */
#define GP_USUAL_PANEL (85 * GP_MM)
#define GP_LEAST_PANEL_TYPE 7.0

typedef struct gp_panel {
    const gp_dated_puzzle *puzzle;
    const gp_dated_puzzle *const *solutions; /* those that are due under it */
    int solution_count;
    const char *url; /* for the QR code, or NULL */
} gp_panel;

/* The line on top, and the title with `number` at its right. A long title shrinks a little to stay
 * on one line, and otherwise wraps. `text_size` is that of the running text below. */
void gp_add_title(gp_item *column, const gp_week_look *look, const char *title, const char *number,
                  double width, double text_size);

/* A line that ends with the puzzle's grade in words and stars. `label` starts it, or goes above it
 * if there is no room or `is_narrow`. */
gp_item *gp_add_grade_line(gp_item *column, const gp_week_look *look, const gp_dated_puzzle *dated,
                           const gp_text_style *style, const char *label, bool is_narrow);

/* The QR code, with the credit and the id at its foot, beside it where they fit. */
gp_item *gp_add_imprint(gp_item *column, const gp_week_look *look, const gp_panel *panel,
                        double width, double text_size);

/* A root: the solution under a caption. */
gp_item *gp_solution_card_new(const gp_week_look *look, const gp_dated_puzzle *dated,
                              const char *caption, double text_size, double side);

/* The width of a card in the most columns, up to `columns`, that leave it `least` or more. */
double gp_card_width(double width, double gap, int columns, double least);
