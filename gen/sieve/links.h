/* The sieve's techniques that go from cell to cell, and the view of a position that they share. */
#pragma once

#include "gen/sieve/position.h"

typedef struct gp_sieve_links {
    const gp_rules *rules;
    gp_area places[GP_SIDE], right[GP_SIDE]; /* by digit, less one */
    gp_area pairs, triples;                  /* the cells with so many candidates */
    uint16_t candidates[GP_CLASSIC_CELLS];
    /* The places of a digit that has only one other in some house, and for each those others. */
    gp_area linked[GP_SIDE], partners[GP_SIDE][GP_CLASSIC_CELLS];
    gp_area gone[GP_SIDE]; /* what the techniques have found to be false */
} gp_sieve_links;

/* Each of these is for a position without singles. */
void gp_sieve_links_init(gp_sieve_links *links, const gp_sieve_position *p);

/* Takes `gone` from the position, and returns whether that is anything. */
bool gp_sieve_links_apply(const gp_sieve_links *links, gp_sieve_position *p);

/* Every candidate whose truth leads, along a simple chain, to that of a rival. */
void gp_sieve_find_chains(gp_sieve_links *links, bool of_one_digit);

/* XY-wings, XYZ-wings, and unique rectangles but for those that need a set. */
void gp_sieve_find_patterns(gp_sieve_links *links);
