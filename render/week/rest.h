/* What the puzzles leave of a hole: it holds the words, with the solutions beside or below them. */
#pragma once

#include "render/week/tiling.h"

enum { GP_WORDS_WIDTHS = 120 };

/* Text that takes any width. Start with the first three members, and the others zero. */
typedef struct gp_words {
    double (*measure)(double width, const void *subject); /* its height; INFINITY if cramped */
    const void *subject;
    double least_width;
    double heights[GP_WORDS_WIDTHS]; /* what has been measured so far */
    bool is_measured[GP_WORDS_WIDTHS];
} gp_words;

/* The width at which words that are given `width` were measured, which is a little less. */
double gp_words_measured_width(const gp_words *words, double width);

typedef struct gp_rest {
    gp_words *words;
    const GArray *tilings; /* of all the solutions; NULL if there are none */
    double gap;
} gp_rest;

typedef struct gp_rest_division {
    gp_box words, solutions;
    const gp_tiling *tiling; /* of the solutions */
    double worth;            /* 0 or more: higher for solutions that are larger and more even */
} gp_rest_division;

/* False if the box is too small. */
bool gp_rest_divide(const gp_rest *rest, gp_box box, gp_rest_division *division);
