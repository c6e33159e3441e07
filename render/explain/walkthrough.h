/* A whole solve as pages: every step in words, with a diagram for each one past singles. */
#pragma once

#include "draw/diagram.h"

typedef enum { GP_PAPER_A4, GP_PAPER_LETTER } gp_paper;

/* A gp_name_at. */
const char *gp_paper_name_at(int index);

typedef struct gp_walkthrough {
    const gp_record *record;
    const gp_path *path;
    const gp_wording *wording;
    const gp_symbols *symbols;
    const gp_grid_style *style;
    gp_paper paper;
} gp_walkthrough;

/* As a PDF. */
bool gp_walkthrough_write(const gp_walkthrough *solve, gp_fonts *fonts, const char *path,
                          gp_error *error);

/* The diagram alone of the step at `index`, from 0. */
GBytes *gp_walkthrough_draw_step(const gp_walkthrough *solve, int index, const gp_output *output,
                                 gp_fonts *fonts, gp_error *error);
