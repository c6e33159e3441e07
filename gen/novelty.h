/* Keeping repeats out of a run: those of its own puzzles, and those that its caller knows. */
#pragma once

#include "gen/generation.h"

#include <glib.h>

typedef struct gp_novelty {
    const gp_generation *generation;
    gp_repeat tolerated;     /* starts as GP_REPEAT_NONE; the run raises it when it must */
    uint64_t solutions_left; /* as far as the run needs them */
    /* Hashes of the keys met. Two keys with one hash cost a new puzzle, never a repeat. */
    GHashTable *solutions, *puzzles;
} gp_novelty;

/* Fails at once if a small shape has too few solutions left, unless repeats are allowed. Call
 * gp_novelty_clear() either way. */
bool gp_novelty_init(gp_novelty *novelty, const gp_generation *generation, gp_error *error);
void gp_novelty_clear(gp_novelty *novelty);

typedef enum {
    GP_NOVELTY_WELCOME,
    GP_NOVELTY_CALLER_HAS_IT,
    GP_NOVELTY_MET_BEFORE, /* in this run, which shows that new ones are getting scarce */
} gp_novelty_verdict;

/* Judges a puzzle and remembers it. Fails only if the caller's look-up does. */
bool gp_novelty_judge(gp_novelty *novelty, const gp_keys *keys, gp_novelty_verdict *verdict,
                      gp_error *error);

/* Tolerates the next kind of repeat, with a notice. False if repeats are not allowed. */
bool gp_novelty_relax(gp_novelty *novelty);
