/* Bounds on a classic puzzle's rating and an estimate of its minutes, at a small part of the cost
 * of the real ones. Most puzzles that a search meets are far too easy or too hard, and this is all
 * that they need. */
#pragma once

#include "grid/area.h"
#include "rate/minutes.h"
#include "rate/range.h"

#include <stdint.h>

typedef struct gp_sifting {
    /* The upper bound is INT_MAX for a puzzle that needs more than sets and fish, and that includes
     * one past the ladder's end. */
    gp_range rating;
    /* How many are left when singles run out. The more there are, the slower the solve. */
    int candidates;
    gp_area stall; /* the cells that they are in */
} gp_sifting;

/* `solution` is the only one of `digits`. Where singles leave fewer than `fewest` candidates, it
 * stops there, and the bounds are loose. */
gp_sifting gp_sieve(const uint8_t *digits, const uint8_t *solution, int fewest);

typedef enum {
    /* Wings, most unique rectangles and chains of one digit. They solve most of what is expert. */
    GP_SIEVE_PATTERNS,
    /* Simple chains. If they solve a puzzle, its rating is at most that of the longest forcing
     * chain: removing candidates never spoils them, but at most turns them into singles, so one of
     * them is open in every position that the ladder comes to. */
    GP_SIEVE_CHAINS,
} gp_sieve_reach;

/* How far sets, fish and those leave the puzzle from solved: the candidates beyond two in each cell
 * that is still empty. That is 0 only if none is. */
int gp_sieve_further(const uint8_t *digits, const uint8_t *solution, gp_sieve_reach reach);

/* An estimate for gp_effort_minutes(). It is within about 5% of the minutes where singles suffice,
 * and 8% elsewhere. */
gp_effort gp_sieve_effort(const uint8_t *digits, const uint8_t *solution);
