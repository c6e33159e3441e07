#include "rate/chains/links.h"

#include "base/memory.h"
#include "rate/subsets.h"

#include <stdlib.h>
#include <string.h>

static void add_node(gp_links *links, int index, int bit)
{
    const gp_rules *rules = links->board->rules;
    const gp_cell *cell = &rules->cells[index];
    gp_node *node = &links->nodes[links->node_count];
    node->cell = index;
    node->digit = bit + 1;
    node->group_count = 1 + cell->house_count;
    node->groups[0] = index;
    node->places[0] = bit;
    links->members[index * rules->digits + bit] = links->node_count;
    for (int slot = 0; slot < cell->house_count; slot++) {
        int group = rules->cell_count + cell->houses[slot] * rules->digits + bit;
        node->groups[1 + slot] = group;
        node->places[1 + slot] = cell->places[slot];
        links->members[group * rules->digits + cell->places[slot]] = links->node_count;
    }
    links->node_count++;
}

/* A cell's empty peers, in the order of a node's weak links. */
typedef struct peers {
    int count;
    uint16_t cells[GP_MAX_PEERS + 1];
} peers;

static void list_peers(const gp_board *board, int index, peers *found)
{
    const gp_cell *cell = &board->rules->cells[index];
    int count = 0;
    for (int slot = 0; slot < cell->house_count; slot++) {
        int house = cell->houses[slot];
        gp_places places = board->empty[house] & ~(1U << cell->places[slot]);
        for (int earlier = 0; earlier < slot; earlier++)
            places &= ~gp_board_overlap(board, house, cell->houses[earlier]);
        GP_FOR_BITS (place, places)
            found->cells[count++] = board->rules->houses[house].cells[place];
    }
    for (int i = 0; i < cell->loose_count; i++)
        found->cells[count++] = cell->loose[i];
    found->count = count;
}

/* A strong link that two houses share is listed twice, which no search minds. */
static void link_strongly(const gp_links *links, gp_node *node)
{
    int digits = links->board->rules->digits, count = 0;
    for (int slot = 0, end = node->group_count; slot < end; slot++) {
        int group = node->groups[slot];
        uint32_t others = links->masks[group] & ~(1U << node->places[slot]);
        node->strong[slot] = 0;
        node->strong[count] = links->members[group * digits + gp_bits_first(others | 1U << digits)];
        node->strong_groups[count] = group;
        count += gp_bits_has_one(others);
    }
    node->strong_count = count;
    node->strong_in_cell = gp_has_two(links->masks[node->cell]);
}

/* Links the nodes of one cell, which start at `first`, and returns the next. */
static int link_cell(gp_links *links, int first)
{
    const gp_board *board = links->board;
    int cell = links->nodes[first].cell, digits = board->rules->digits;
    int after = first + board->counts[cell];
    peers seen;
    list_peers(board, cell, &seen);
    uint16_t *end = links->weak_lists + links->weak_count;
    for (int index = first; index < after; index++) {
        gp_node *node = &links->nodes[index];
        int bit = node->digit - 1;
        node->weak = end;
        for (int other = first; other < after - 1; other++)
            *end++ = other + (other >= index);
        const uint16_t *members = links->members + bit;
        for (int i = 0; i < seen.count; i++) {
            *end = members[seen.cells[i] * digits];
            end += board->candidates[seen.cells[i]] >> bit & 1;
        }
        node->weak_in_cell = after - first - 1;
        node->weak_count = end - node->weak;
        link_strongly(links, node);
    }
    links->weak_count = end - links->weak_lists;
    return after;
}

static void allocate(gp_links *links)
{
    const gp_board *board = links->board;
    size_t nodes = 1, weak_links = 1;
    for (int cell = 0; cell < board->rules->cell_count; cell++) {
        int count = board->counts[cell];
        nodes += count;
        weak_links += count * (count + board->rules->cells[cell].peer_count);
    }
    links->nodes = gp_reallocate(NULL, nodes, sizeof *links->nodes);
    links->weak_lists = gp_reallocate(NULL, weak_links, sizeof *links->weak_lists);
    links->masks = gp_reallocate(NULL, links->group_count, sizeof *links->masks);
    links->members =
        gp_allocate(links->group_count * board->rules->digits + 1, sizeof *links->members);
}

static void build(gp_links *links, const gp_board *board)
{
    const gp_rules *rules = board->rules;
    *links = (gp_links){.board = board};
    links->group_count = rules->cell_count + rules->house_count * rules->digits;
    allocate(links);
    memcpy(links->masks, board->candidates, rules->cell_count * sizeof *links->masks);
    for (int house = 0; house < rules->house_count; house++)
        memcpy(&links->masks[rules->cell_count + house * rules->digits], board->places[house],
               rules->digits * sizeof *links->masks);
    for (int cell = 0; cell < rules->cell_count; cell++) {
        GP_FOR_BITS (bit, board->candidates[cell])
            add_node(links, cell, bit);
    }
    for (int node = 0; node < links->node_count;)
        node = link_cell(links, node);
}

static void unlink_weakly(gp_node *node, int other)
{
    int at = 0;
    while (node->weak[at] != other)
        at++;
    node->weak_in_cell -= at < node->weak_in_cell;
    memmove(&node->weak[at], &node->weak[at + 1], (--node->weak_count - at) * sizeof *node->weak);
}

static void remove_node(gp_links *links, int index)
{
    gp_node *node = &links->nodes[index];
    for (int i = 0; i < node->weak_count; i++)
        unlink_weakly(&links->nodes[node->weak[i]], index);
    for (int slot = 0; slot < node->group_count; slot++) {
        int group = node->groups[slot];
        uint32_t left = links->masks[group] &= ~(1U << node->places[slot]);
        GP_FOR_BITS (place, gp_has_at_most(left, 2) ? left : 0)
            link_strongly(links, &links->nodes[gp_links_member(links, group, place)]);
    }
    *node = (gp_node){.cell = node->cell, .digit = node->digit, .weak = node->weak};
}

void gp_links_update(gp_links *links, const gp_board *board)
{
    /* Every search is the slower for the nodes that have gone. */
    if (!links->board || 4 * gp_board_candidate_count(board) < 3 * links->node_count) {
        gp_links_clear(links);
        build(links, board);
    }
    for (int cell = 0; cell < board->rules->cell_count; cell++) {
        GP_FOR_BITS (bit, links->masks[cell] & ~board->candidates[cell])
            remove_node(links, gp_links_member(links, cell, bit));
    }
}

void gp_links_clear(gp_links *links)
{
    free(links->nodes);
    free(links->weak_lists);
    free(links->masks);
    free(links->members);
}
