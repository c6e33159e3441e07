/* Filling a hole of a fixed size: where its puzzles, solutions and words go. This is geometry
 * alone. Many tilings of the puzzles are tried around the rest, and the one wins whose puzzles are
 * largest and most in proportion. */
#pragma once

#include "render/week/arrangement.h"
#include "render/week/rest.h"

typedef struct gp_hole {
    gp_box area;
    gp_squares puzzles, solutions;
    gp_words *words;
    bool words_lead;           /* they hold the title, so they come before the puzzles */
    double rest_top;           /* kept free above the words and solutions */
    gp_size space;             /* to keep free; 0 by 0 for none */
    const GArray *arrangement; /* from gp_arrangement_read(), or NULL to choose one */
} gp_hole;

typedef struct gp_filling {
    double score; /* a difference of 0.01 is worth 1% of the puzzles' sides */
    gp_box puzzles[GP_MOST_SQUARES], solutions[GP_MOST_SQUARES];
    gp_box words, space;
    gp_box rest; /* around the words and the solutions */
} gp_filling;

/* False if nothing keeps every square at its least side or more. */
bool gp_hole_fill(const gp_hole *hole, gp_filling *filling);
