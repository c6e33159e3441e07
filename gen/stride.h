/* The digs that a climb asks for: its first, and each later one from where it stands. */
#pragma once

#include "gen/dig.h"

typedef struct gp_orbit {
    uint16_t cells[GP_MAX_ORBIT]; /* the first stands for them all in a dig's order */
    int size;
} gp_orbit;

typedef struct gp_orbits {
    gp_symmetry symmetry;
    int count;
    gp_orbit at[GP_CLASSIC_CELLS];
} gp_orbits;

void gp_orbits_init(gp_orbits *orbits, gp_symmetry symmetry);

/* Clues that keep out of each other's triads, and share the digits evenly, make slow puzzles about
 * twice as often as random ones do. A stride that `scatters` prefers those. */
typedef struct gp_stride {
    const gp_orbits *orbits;
    const uint8_t *solution;
    gp_rng *rng;
    bool scatters;
} gp_stride;

/* A job that digs the full grid. */
void gp_stride_first(const gp_stride *stride, gp_dig_job *job);

/* A job that puts `count` orbits back into a puzzle, and tries them after all its other clues. The
 * caller sets `min_clues`. */
void gp_stride_next(const gp_stride *stride, const uint8_t *digits, int count, gp_dig_job *job);
