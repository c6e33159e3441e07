/* A survey as one page of charts. */
#pragma once

#include "draw/grid.h"
#include "rate/survey.h"

typedef struct gp_charts {
    const gp_survey *survey;
    gp_techniques techniques; /* those that were asked for, or 0 for all */
    const gp_wording *wording;
    const gp_grid_style *style;
} gp_charts;

/* The page is as high as its charts need. */
bool gp_charts_write(const gp_charts *charts, const gp_output *output, gp_fonts *fonts,
                     const char *path, gp_error *error);
