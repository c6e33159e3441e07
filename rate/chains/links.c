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

/* For each of a cell's groups, the members that its earlier groups do not also have. */
static void find_new_members(const gp_board *board, int index,
                             uint32_t fresh[GP_MAX_GROUPS_OF_NODE])
{
    const gp_cell *cell = &board->rules->cells[index];
    fresh[0] = ~0U;
    for (int slot = 0; slot < cell->house_count; slot++) {
        fresh[1 + slot] = ~0U;
        for (int earlier = 0; earlier < slot; earlier++)
            fresh[1 + slot] &= ~gp_board_overlap(board, cell->houses[slot], cell->houses[earlier]);
    }
}

/* Writes the node's weak links from `end` on, and returns where they end. A strong link that two
 * houses share is listed twice, which no search minds. */
static uint16_t *link_node(const gp_links *links, gp_node *node, const uint32_t *fresh,
                           uint16_t *end)
{
    const gp_rules *rules = links->board->rules;
    int strong_count = 0;
    node->weak = end;
    for (int slot = 0; slot < node->group_count; slot++) {
        int group = node->groups[slot];
        const uint16_t *members = &links->members[group * rules->digits];
        uint32_t others = links->masks[group] & ~(1U << node->places[slot]);
        GP_FOR_BITS (place, others & fresh[slot])
            *end++ = members[place];
        node->strong[strong_count] = members[others ? gp_bits_first(others) : node->places[slot]];
        node->strong_groups[strong_count] = group;
        strong_count += gp_has_one(others);
        if (slot == 0) {
            node->weak_in_cell = end - node->weak;
            node->strong_in_cell = strong_count;
        }
    }
    const gp_cell *cell = &rules->cells[node->cell];
    for (int i = 0; i < cell->loose_count; i++)
        if (links->masks[cell->loose[i]] & gp_digit_bit(node->digit))
            *end++ = gp_links_member(links, cell->loose[i], node->digit - 1);
    node->weak_count = end - node->weak;
    node->strong_count = strong_count;
    return end;
}

static void allocate(gp_links *links)
{
    const gp_board *board = links->board;
    size_t nodes = 1, weak_links = 1;
    for (int cell = 0; cell < board->rules->cell_count; cell++) {
        int count = gp_bits_count(board->candidates[cell]);
        nodes += count;
        weak_links += count * (count + board->rules->cells[cell].peer_count);
    }
    links->nodes = gp_reallocate(NULL, nodes, sizeof *links->nodes);
    links->weak_lists = gp_reallocate(NULL, weak_links, sizeof *links->weak_lists);
    links->masks = gp_reallocate(NULL, links->group_count, sizeof *links->masks);
    links->members =
        gp_reallocate(NULL, links->group_count, board->rules->digits * sizeof *links->members);
}

void gp_links_init(gp_links *links, const gp_board *board)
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
    uint16_t *end = links->weak_lists;
    uint32_t fresh[GP_MAX_GROUPS_OF_NODE] = {0};
    for (gp_node *node = links->nodes; node < links->nodes + links->node_count; node++) {
        if (node == links->nodes || node->cell != node[-1].cell)
            find_new_members(board, node->cell, fresh);
        end = link_node(links, node, fresh, end);
    }
}

void gp_links_clear(gp_links *links)
{
    free(links->nodes);
    free(links->weak_lists);
    free(links->masks);
    free(links->members);
}
