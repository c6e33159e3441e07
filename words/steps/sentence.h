/* Steps in words, from the wording's topics `steps` and `techniques`. A technique's name is
 * gp_wording_technique(). */
#pragma once

#include "rate/path.h"
#include "words/steps/chain.h"

/* A step with the position before it. */
typedef struct gp_scene {
    const gp_board *board;
    const gp_step *step;
    const gp_symbols *symbols; /* or NULL */
} gp_scene;

/* How much a hint gives away. */
typedef enum {
    GP_DEPTH_WHERE,     /* "Look at box 4." */
    GP_DEPTH_TECHNIQUE, /* "X-wing: look at the 7s in rows 2 and 5." It fills no cell. */
    GP_DEPTH_REASON,    /* why the step holds and what follows; a chain link by link */
    GP_DEPTH_COUNT,
} gp_depth;

/* One paragraph of whole sentences. Free it with g_free(). */
char *gp_step_text(const gp_wording *wording, const gp_scene *scene, gp_depth depth);

/* Why the step holds, without what follows, as gp_passages to be read one by one. The array owns
 * their texts. `most_links` of a chain go in one. */
GArray *gp_step_reasons(const gp_wording *wording, const gp_scene *scene, int most_links);

/* The scene's step and those after it, `count` singles in all, as one sentence. Free it with
 * g_free(). */
char *gp_singles_text(const gp_wording *wording, const gp_scene *scene, int count);

/* A technique with a rating in tenths, such as "X-wing (3.2)". Free it with g_free(). */
char *gp_step_heading(const gp_wording *wording, gp_technique technique, int rating);

/* How a solve ended: solved, with its hardest step, or stalled. Free it with g_free(). */
char *gp_path_outcome(const gp_wording *wording, const gp_path *path, const gp_shape *shape);

/* How the technique works in general, in a sentence or two. It lives as long as the wording. */
const char *gp_technique_summary(const gp_wording *wording, gp_technique technique);
