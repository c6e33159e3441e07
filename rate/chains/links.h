/* A board's candidates as a graph, which is what every kind of chain searches.
 *
 *   node       a candidate, numbered by cell and then digit
 *   statement  that a node is true (on) or false (off), numbered 2 * node + on
 *   group      nodes of which exactly one is true: a cell's, or a digit's in a house
 *   weak link  joins nodes that cannot both be true, so that on implies off
 *   strong link  joins the nodes of a group of two, so that off implies on */
#pragma once

#include "rate/board.h"

enum { GP_MAX_GROUPS_OF_NODE = 1 + GP_MAX_HOUSES_OF_CELL };

/* The links that a search may follow. */
typedef enum {
    GP_WEAK_IN_CELLS = 1 << 0,
    GP_WEAK_IN_HOUSES = 1 << 1, /* and between other peers */
    GP_STRONG_IN_CELLS = 1 << 2,
    GP_STRONG_IN_HOUSES = 1 << 3,
    GP_LINKS_OF_ONE_DIGIT = GP_WEAK_IN_HOUSES | GP_STRONG_IN_HOUSES,
    GP_ALL_LINKS = (1 << 4) - 1,
} gp_link_kinds;

/* Every list has the part for the cell first, then box, row, column and the rest. */
typedef struct gp_node {
    uint16_t cell;
    uint8_t digit;
    uint8_t group_count;
    uint8_t weak_count, weak_in_cell;
    uint8_t strong_count, strong_in_cell;
    uint16_t *weak;
    uint16_t strong[GP_MAX_GROUPS_OF_NODE], strong_groups[GP_MAX_GROUPS_OF_NODE];
    uint16_t groups[GP_MAX_GROUPS_OF_NODE];
    uint8_t places[GP_MAX_GROUPS_OF_NODE]; /* its own bit in each group's mask */
} gp_node;

typedef struct gp_links {
    const gp_board *board;
    /* A node that has gone keeps its number, but has no groups or links. */
    int node_count, group_count, weak_count;
    gp_node *nodes;
    /* Groups are the cells, then the digits of each house. A mask is the cell's candidates or the
     * digit's places; see gp_links_member(). */
    uint32_t *masks;
    uint16_t *members;
    uint16_t *weak_lists;
} gp_links;

/* Makes the graph that of the board as it stands. It starts as all zero, and is only ever given one
 * board. After a step that removed little, this is much quicker than the first time. */
void gp_links_update(gp_links *links, const gp_board *board);
void gp_links_clear(gp_links *links);

/* The node at one bit of a group's mask. */
static inline int gp_links_member(const gp_links *links, int group, int place)
{
    return links->members[group * links->board->rules->digits + place];
}

/* The house of a group, or -1 if it is a cell. */
static inline int gp_links_house(const gp_links *links, int group)
{
    const gp_rules *rules = links->board->rules;
    return group < rules->cell_count ? -1 : (group - rules->cell_count) / rules->digits;
}

static inline int gp_on(int node)
{
    return 2 * node + 1;
}

static inline int gp_off(int node)
{
    return 2 * node;
}

/* A part of one of a node's lists. */
typedef struct gp_span {
    int first, end;
} gp_span;

static inline gp_span gp_weak_span(const gp_node *node, gp_link_kinds kinds)
{
    return (gp_span){kinds & GP_WEAK_IN_CELLS ? 0 : node->weak_in_cell,
                     kinds & GP_WEAK_IN_HOUSES ? node->weak_count : node->weak_in_cell};
}

static inline gp_span gp_strong_span(const gp_node *node, gp_link_kinds kinds)
{
    return (gp_span){kinds & GP_STRONG_IN_CELLS ? 0 : node->strong_in_cell,
                     kinds & GP_STRONG_IN_HOUSES ? node->strong_count : node->strong_in_cell};
}
