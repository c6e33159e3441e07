/* The words of a panel or a box. Each gp_add_...() adds a last child to a column. */
#pragma once

#include "render/week/parts.h"

/* Sizes that follow the width are as the code gives them in a panel this wide. */
#define GP_USUAL_PANEL (85 * GP_MM)

typedef struct gp_copy {
    const gp_week_look *look;
    const gp_panel *panels;
    int count;
    bool is_box; /* each puzzle then has a label; otherwise there is one, which the head names */
    double title_size, size;
    double small_size; /* to which the text may shrink */
} gp_copy;

/* With the type of a panel of `width`, and the title of one of `title_width`. */
gp_copy gp_copy_of(const gp_week_look *look, const gp_panel *panels, int count, bool is_box,
                   double width, double title_width);

/* With the space under it. */
void gp_add_top_line(gp_item *column, const gp_copy *copy);

/* The logo, title and date; in a panel, the number and the grade too. */
void gp_add_head(gp_item *column, const gp_copy *copy, double width);

/* The rules, unless they differ among the puzzles, and how to enter for each prize. */
gp_item *gp_add_notes(gp_item *column, const gp_copy *copy);

/* The QR code, with the credit and the ids at its foot, beside it where they fit. A box has a code
 * only if all its puzzles have the same. */
gp_item *gp_add_imprint(gp_item *column, const gp_copy *copy, double width);

/* These two return roots, `side` wide. */

/* The grid. In a box it has a label, of two lines if `is_narrow`, and any rules of its own. */
gp_item *gp_copy_puzzle(const gp_copy *copy, int index, double side, bool is_narrow);
gp_item *gp_copy_solution(const gp_copy *copy, const gp_dated_puzzle *dated, double side);

/* Whether a puzzle's label takes one line. */
bool gp_copy_label_fits(const gp_copy *copy, int index, double side);
