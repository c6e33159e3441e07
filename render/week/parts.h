/* The parts that panels, pages and proofs are made of. Each adds a last child to a column, and
 * points into the look and the puzzles. */
#pragma once

#include "render/layout/figures.h"
#include "render/week/look.h"

typedef struct gp_panel {
    const gp_dated_puzzle *puzzle;
    const gp_dated_puzzle *const *solutions; /* those that are due under it */
    int solution_count;
    const char *url; /* for the QR code, or NULL */
} gp_panel;

/* A line that ends with the puzzle's grade in words and stars. `label` starts it, or goes above it
 * if there is no room or `is_narrow`. */
gp_item *gp_add_grade_line(gp_item *column, const gp_week_look *look, const gp_dated_puzzle *dated,
                           const gp_text_style *style, const char *label, bool is_narrow);

/* For a prize puzzle: how to enter, under `name` unless that is NULL, and a box for each of its
 * lettered cells. */
void gp_add_prize(gp_item *column, const gp_week_look *look, const gp_dated_puzzle *dated,
                  const char *name, double text_size);

/* A root: the solution under a caption. */
gp_item *gp_solution_card_new(const gp_week_look *look, const gp_dated_puzzle *dated,
                              const char *caption, double text_size, double side);

/* The width of a card in the most columns, up to `columns`, that leave it `least` or more. */
double gp_card_width(double width, double gap, int columns, double least);
