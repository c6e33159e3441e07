/* Many breadth-first searches at once, one in each bit of a vector. They find how long the shortest
 * chains are and which candidates those decide, so that few exact traces are needed.
 *
 *           lane   0 1 2 3 ...     each makes an assumption about one node, its seed
 *     offs[node]   0 1 0 0         the lanes in which the node has come out false
 *     ons[node]    1 0 0 1         and true
 *
 * Nothing follows from a node's being false unless it has a strong link. So only such nodes are
 * seeds, and the searches keep to the links among them, the core. */
#pragma once

#include "rate/chains/links.h"

typedef uint64_t gp_lane_set __attribute__((vector_size(16)));

typedef struct gp_wave {
    gp_lane_set *ons, *offs;
} gp_wave;

/* Links in one list, which a loop can follow without a branch to mispredict. */
typedef struct gp_link_list {
    int count;
    uint16_t *from, *to;
} gp_link_list;

typedef struct gp_lanes {
    const gp_links *links;
    gp_link_kinds kinds;
    gp_links core; /* numbered alike, but only the entries of strong_nodes have meaning */
    gp_link_list weak, strong;
    int strong_count;
    uint16_t *strong_nodes;
    int first_seed, seed_end; /* the part of those that is in the lanes */
    gp_wave if_off, if_on;    /* what follows from each seed's being false, and true */
    gp_lane_set *rivals;      /* by node: the lanes whose seed its being true makes false */
    /* In the order of strong_nodes: the lanes whose seed has a rival in common with the node, and
     * a row of if_off.ons for each round. */
    gp_lane_set *pincers, *history;

    int round;
    /* The least of the first nodes shown true, by a chain of 2 * true_round statements; or -1. */
    int true_node, true_round;
    /* The least of the first nodes shown false, by a chain of 2 * false_round + 2; or -1. */
    int false_node, false_round;
} gp_lanes;

void gp_lanes_init(gp_lanes *lanes, const gp_links *links);
void gp_lanes_clear(gp_lanes *lanes);

/* Starts over, with other links. */
void gp_lanes_rewind(gp_lanes *lanes, gp_link_kinds kinds);

/* Fills the lanes with the next seeds. Returns false when all have had their turn. */
bool gp_lanes_seed(gp_lanes *lanes);

/* Follows one strong and one weak link in every lane. Returns false if nothing is new. */
bool gp_lanes_advance(gp_lanes *lanes);

/* Sets some of `marks`, by node, after longest / 2 rounds or when nothing more is new. Once all
 * seeds have had their turn, every true node on a cycle of up to `longest` statements that removes
 * a candidate is marked, and few others are. */
void gp_lanes_mark_cycles(gp_lanes *lanes, int longest, uint8_t *marks);
