/* Bounds on a classic puzzle's rating, at a tenth of the cost of the ladder. Most puzzles that a
 * search meets are far too easy or too hard, and this is all that they need. */
#pragma once

#include "grid/area.h"
#include "rate/range.h"

#include <stdint.h>

typedef struct gp_sifting {
    /* The upper bound is INT_MAX for a puzzle that needs more than sets and fish, and that includes
     * one past the ladder's end. */
    gp_range rating;
    /* How many are left when singles run out. The more there are, the slower the solve. */
    int candidates;
    gp_area stall; /* the cells that they are in */
    /* Where sets and fish run out too, a sign of how likely wings and short chains are to finish:
     * the cells with two candidates, and a third of the candidates gone since singles ran out. */
    int footholds;
} gp_sifting;

/* `solution` is the only one of `digits`. */
gp_sifting gp_sieve(const uint8_t *digits, const uint8_t *solution);

/* Whether sets, fish and simple chains solve the puzzle. If so, its rating is at most that of the
 * longest forcing chain: removing candidates never spoils these techniques, but at most turns them
 * into singles, so one of them is open in every position that the ladder comes to. */
bool gp_sieve_chains_suffice(const uint8_t *digits, const uint8_t *solution);
