/* Finding the scale behind a paper's labels. */
#pragma once

#include "rate/scale.h"

typedef struct gp_labelled {
    gp_measures measures;
    int label; /* the index of its level among the scale's names */
} gp_labelled;

enum { GP_FOLDS = 10 };

/* `scale` comes with the names of two levels or more, and each is the label of some sample. Puts
 * them in order, gives them marks from the easiest up and the ranges that give most samples their
 * labels, and changes the samples' labels to match. With `by_rating_alone` no other measure is
 * used. Returns how many samples get their label from a scale that was fitted without them, in
 * GP_FOLDS rounds. */
int gp_scale_fit(gp_scale *scale, gp_labelled *samples, int count, bool by_rating_alone);
