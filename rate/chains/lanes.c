#include "rate/chains/lanes.h"

#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

/* The last row of the history stands for all later rounds too. */
enum { LANE_COUNT = 8 * sizeof(gp_lane_set), ROWS = 12, SETS_OF_NODE = 6 + ROWS };

void gp_lanes_init(gp_lanes *lanes, const gp_links *links)
{
    size_t room = links->node_count + 1, weak = links->weak_count + 1;
    size_t strong = room * GP_MAX_GROUPS_OF_NODE;
    gp_lane_set *sets = gp_reallocate(NULL, SETS_OF_NODE * room, sizeof *sets);
    uint16_t *lists = gp_reallocate(NULL, room + 2 * (weak + strong), sizeof *lists);
    *lanes = (gp_lanes){
        .links = links,
        .core = *links,
        .strong_nodes = lists,
        .weak = {.from = lists + room, .to = lists + room + weak},
        .strong = {.from = lists + room + 2 * weak, .to = lists + room + 2 * weak + strong},
        .rivals = sets,
        .if_off = {sets + room, sets + 2 * room},
        .if_on = {sets + 3 * room, sets + 4 * room},
        .pincers = sets + 5 * room,
        .history = sets + 6 * room,
    };
    lanes->core.nodes = gp_reallocate(NULL, room, sizeof *links->nodes);
}

void gp_lanes_clear(gp_lanes *lanes)
{
    free(lanes->core.nodes);
    free(lanes->strong_nodes);
    free(lanes->rivals);
}

static bool is_strong(const gp_node *node, gp_link_kinds kinds)
{
    gp_span span = gp_strong_span(node, kinds);
    return span.first < span.end;
}

static void add_to_core(gp_lanes *lanes, int index, const uint8_t *is_in_core)
{
    const gp_node *node = &lanes->links->nodes[index];
    gp_link_list weak = lanes->weak, strong = lanes->strong;
    gp_span span = gp_weak_span(node, lanes->kinds);
    for (int i = span.first; i < span.end; i++) {
        weak.from[weak.count] = index;
        weak.to[weak.count] = node->weak[i];
        weak.count += is_in_core[node->weak[i]];
    }
    span = gp_strong_span(node, lanes->kinds);
    for (int i = 0; i < node->group_count; i++) {
        strong.from[strong.count] = index;
        strong.to[strong.count] = node->strong[i];
        strong.count += (i >= span.first) & (i < span.end);
    }
    gp_node *kept = &lanes->core.nodes[index];
    *kept = *node;
    kept->weak = &weak.to[lanes->weak.count];
    kept->weak_count = weak.count - lanes->weak.count;
    kept->weak_in_cell = 0;
    lanes->weak = weak;
    lanes->strong = strong;
}

void gp_lanes_rewind(gp_lanes *lanes, gp_link_kinds kinds)
{
    uint8_t *is_in_core = (uint8_t *)lanes->rivals; /* which is free until there are seeds */
    int count = 0;
    for (int node = 0; node < lanes->links->node_count; node++) {
        lanes->strong_nodes[count] = node;
        count += is_in_core[node] = is_strong(&lanes->links->nodes[node], kinds);
    }
    lanes->kinds = kinds;
    lanes->strong_count = count;
    lanes->seed_end = lanes->weak.count = lanes->strong.count = 0;
    for (int i = 0; i < count; i++)
        add_to_core(lanes, lanes->strong_nodes[i], is_in_core);
}

static bool any(gp_lane_set set)
{
    return set[0] | set[1];
}

static gp_lane_set only(int lane)
{
    uint64_t bit = UINT64_C(1) << (lane % 64);
    return (gp_lane_set){lane < 64 ? bit : 0, lane < 64 ? 0 : bit};
}

static void empty(const gp_lanes *lanes, gp_lane_set *sets)
{
    memset(sets, 0, lanes->links->node_count * sizeof *sets);
}

static gp_lane_set *row_of(const gp_lanes *lanes, int round)
{
    return lanes->history + (round < ROWS ? round : ROWS - 1) * lanes->strong_count;
}

/* The lanes whose seed has a rival among a part of the node's. */
static gp_lane_set sharing_a_rival(const gp_lanes *lanes, const gp_node *node, gp_span span)
{
    gp_lane_set sharing = {0};
    for (int i = span.first; i < span.end; i++)
        sharing |= lanes->rivals[node->weak[i]];
    return sharing;
}

bool gp_lanes_seed(gp_lanes *lanes)
{
    if (lanes->seed_end == lanes->strong_count)
        return false;
    int left = lanes->strong_count - lanes->seed_end;
    lanes->first_seed = lanes->seed_end;
    lanes->seed_end += left < LANE_COUNT ? left : LANE_COUNT;
    lanes->round = 0;
    lanes->true_node = lanes->false_node = -1;
    empty(lanes, lanes->if_off.ons);
    empty(lanes, lanes->if_off.offs);
    empty(lanes, lanes->rivals);
    for (int i = lanes->first_seed; i < lanes->seed_end; i++) {
        const gp_node *seed = &lanes->links->nodes[lanes->strong_nodes[i]];
        gp_lane_set lane = lanes->if_off.offs[lanes->strong_nodes[i]] = only(i - lanes->first_seed);
        gp_span span = gp_weak_span(seed, lanes->kinds);
        for (int link = span.first; link < span.end; link++)
            lanes->rivals[seed->weak[link]] |= lane;
    }
    for (int i = 0; i < lanes->strong_count; i++) {
        const gp_node *node = &lanes->links->nodes[lanes->strong_nodes[i]];
        lanes->pincers[i] = sharing_a_rival(lanes, node, gp_weak_span(node, lanes->kinds));
        lanes->history[i] = (gp_lane_set){0};
    }
    return true;
}

static void follow(gp_link_list links, const gp_lane_set *causes, gp_lane_set *effects)
{
#pragma GCC unroll 4
    for (int i = 0; i < links.count; i++)
        effects[links.to[i]] |= causes[links.from[i]];
}

static void find_true_node(gp_lanes *lanes)
{
    for (int i = lanes->seed_end - 1; i >= lanes->first_seed; i--) {
        unsigned node = lanes->strong_nodes[i], lane = i - lanes->first_seed;
        if (lanes->if_off.ons[node][lane / 64] >> lane % 64 & 1)
            lanes->true_node = node;
    }
    lanes->true_round = lanes->round;
}

static void find_false_node(gp_lanes *lanes)
{
    unsigned least = -1;
    for (int i = 0; i < lanes->strong_count; i++) {
        gp_lane_set ons = lanes->if_off.ons[lanes->strong_nodes[i]];
        if (!any(ons & lanes->pincers[i]))
            continue;
        const gp_node *node = &lanes->links->nodes[lanes->strong_nodes[i]];
        gp_span span = gp_weak_span(node, lanes->kinds);
        for (const uint16_t *rival = node->weak + span.first; rival < node->weak + span.end;
             rival++)
            least = any(ons & lanes->rivals[*rival]) && *rival < least ? *rival : least;
    }
    lanes->false_node = (int)least;
    lanes->false_round = lanes->round;
}

bool gp_lanes_advance(gp_lanes *lanes)
{
    gp_wave wave = lanes->if_off;
    if (lanes->round > 0)
        follow(lanes->weak, wave.ons, wave.offs);
    follow(lanes->strong, wave.offs, wave.ons);
    const gp_lane_set *before = row_of(lanes, lanes->round);
    gp_lane_set *after = row_of(lanes, lanes->round + 1), changed = {0}, pinching = {0};
    const gp_lane_set *pincers = lanes->pincers;
    const uint16_t *nodes = lanes->strong_nodes;
    for (int i = 0, count = lanes->strong_count; i < count; i++) {
        gp_lane_set fresh = wave.ons[nodes[i]] & ~before[i];
        after[i] = wave.ons[nodes[i]];
        changed |= fresh;
        pinching |= fresh & pincers[i];
    }
    if (!any(changed))
        return false;
    lanes->round++;
    if (lanes->false_node < 0 && any(pinching))
        find_false_node(lanes);
    /* A seed that comes out true shares all of its own rivals. */
    if (lanes->true_node < 0 && any(pinching))
        find_true_node(lanes);
    return true;
}

/* A node is on a cycle with a seed if it is true when the seed is false, and the rest of the cycle
 * leads back, so that it is false when the seed is true. Overwrites `pincers` with those lanes. */
static gp_lane_set *find_cycles(gp_lanes *lanes, int rounds)
{
    gp_wave wave = lanes->if_on;
    gp_lane_set *on_cycle = lanes->pincers;
    memset(on_cycle, 0, lanes->strong_count * sizeof *on_cycle);
    empty(lanes, wave.ons);
    memcpy(wave.offs, lanes->rivals, lanes->links->node_count * sizeof *wave.offs);
    for (int left = rounds;; left--) {
        const gp_lane_set *ons = row_of(lanes, left < lanes->round ? left : lanes->round);
        gp_lane_set *before = lanes->history, changed = {0}; /* the row of no rounds is spare */
        for (int i = 0; i < lanes->strong_count; i++) {
            gp_lane_set offs = wave.offs[lanes->strong_nodes[i]];
            on_cycle[i] |= ons[i] & offs;
            changed |= offs ^ before[i];
            before[i] = offs;
        }
        if (left == 1 || !any(changed))
            return on_cycle;
        follow(lanes->strong, wave.offs, wave.ons);
        follow(lanes->weak, wave.ons, wave.offs);
    }
}

/* A cycle removes a candidate that is a rival of two of its nodes: a seed, and a node that is true
 * when the seed is false. That part of the cycle is a chain that shows the candidate false. */
void gp_lanes_mark_cycles(gp_lanes *lanes, int longest, uint8_t *marks)
{
    if (lanes->false_node < 0 || longest / 2 < lanes->false_round)
        return;
    const gp_lane_set *on_cycle = find_cycles(lanes, longest / 2);
    gp_lane_set useful = {0};
    for (int i = 0; i < lanes->strong_count; i++) {
        const gp_node *node = &lanes->links->nodes[lanes->strong_nodes[i]];
        useful |= on_cycle[i] & sharing_a_rival(lanes, node, gp_weak_span(node, GP_WEAK_IN_HOUSES));
    }
    for (int i = 0; i < lanes->strong_count && any(useful); i++)
        marks[lanes->strong_nodes[i]] |= any(on_cycle[i] & useful);
}
