/* The tree of a fitted panel or box, and the parts of it that the fitting has to measure. */
#pragma once

#include "render/week/copy.h"
#include "render/week/hole.h"

typedef struct gp_fitting {
    gp_size size;
    double least_cell;         /* of a puzzle; the type in every grid has its own floor */
    const GArray *arrangement; /* from gp_arrangement_read(), or NULL */
    gp_size space;             /* for an advertisement; a side of 0 is the hole's, but not both */
    bool frames_space;
} gp_fitting;

/* One way of setting the copy. */
typedef struct gp_fitted_way {
    gp_copy copy;
    const gp_fitting *fitting;
    bool has_head_inside; /* among the words, and not across the top */
    bool has_narrow_labels;
    const gp_dated_puzzle *solutions[GP_MOST_SQUARES];
    gp_words words;
    gp_hole hole;
    gp_filling filling;
} gp_fitted_way;

/* Takes over a root that has a width. INFINITY if it is cramped. */
double gp_height_of(gp_item *root);

/* A gp_words measure, whose subject is a gp_fitted_way. */
double gp_words_height(double width, const void *subject);

/* A root: what stands above the puzzles, or with the head inside above the rest. */
gp_item *gp_top_new(const gp_fitted_way *way, double width);

/* A root that has been set, with everything where the filling says. It may be cramped. */
gp_item *gp_assemble(const gp_fitted_way *way);
