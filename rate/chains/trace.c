#include "rate/chains/trace.h"

#include "base/memory.h"
#include "rate/subsets.h"

#include <stdlib.h>
#include <string.h>

/* Sizes stop growing here, well past the longest chain that a step can hold. */
enum { LARGEST_SIZE = GP_UNREACHED - 2 };

void gp_trace_init(gp_trace *trace, const gp_links *links, gp_link_kinds kinds, gp_trace_mode mode)
{
    size_t room = links->node_count + 1;
    *trace = (gp_trace){.links = links, .kinds = kinds, .mode = mode, .words = room / 64 + 1};
    trace->sizes = gp_reallocate(NULL, 2 * room, sizeof *trace->sizes);
    trace->parents = gp_allocate(5 * room, sizeof *trace->parents);
    trace->reasons = trace->parents + 2 * room;
    trace->ons = trace->reasons + room;
    trace->offs = trace->ons + room;
    if (mode == GP_TRACE_DYNAMIC) {
        trace->masks = gp_reallocate(NULL, links->group_count, sizeof *trace->masks);
        trace->ancestries = gp_reallocate(NULL, room, trace->words * sizeof *trace->ancestries);
    }
}

void gp_trace_clear(gp_trace *trace)
{
    free(trace->sizes);
    free(trace->parents);
    free(trace->masks);
    free(trace->ancestries);
}

static int one_more(int size)
{
    return size < LARGEST_SIZE ? size + 1 : LARGEST_SIZE;
}

static inline void derive_offs(gp_trace *trace, int from)
{
    const gp_node *node = &trace->links->nodes[from];
    gp_span span = gp_weak_span(node, trace->kinds);
    int16_t *sizes = trace->sizes, size = one_more(sizes[gp_on(from)]);
    uint16_t *parents = trace->parents, *next = trace->offs + trace->off_count;
    int16_t stopping_size = trace->mode == GP_TRACE_EXHAUSTIVE ? 0 : GP_UNREACHED;
    size_t spare = gp_off(trace->links->node_count);
    for (const uint16_t *link = node->weak + span.first, *end = node->weak + span.end; link < end;
         link++) {
        /* Whether a statement is new cannot be predicted, so nothing here branches on it. */
        size_t statement = gp_off(*next = *link), is_new = sizes[statement] == GP_UNREACHED;
        size_t written = is_new ? statement : spare;
        sizes[written] = size;
        parents[written] = from;
        if (sizes[statement + 1] < stopping_size) {
            trace->clash = statement;
            break;
        }
        next += is_new;
    }
    trace->off_count = next - trace->offs;
}

static inline void add_on(gp_trace *trace, int node, int from, int group, int size)
{
    trace->sizes[gp_on(node)] = size;
    trace->parents[gp_on(node)] = from;
    trace->reasons[node] = group;
    if (trace->mode != GP_TRACE_EXHAUSTIVE && trace->sizes[gp_off(node)] != GP_UNREACHED)
        trace->clash = gp_on(node);
    else
        trace->ons[trace->on_count++] = node;
}

/* Takes false nodes from the queue, up to `end`, until one has a strong link. Returns the next. */
static inline int derive_ons(gp_trace *trace, int next, int end)
{
    const gp_node *nodes = trace->links->nodes;
    while (next + 1 < end && !nodes[trace->offs[next]].strong_count)
        next++;
    int from = trace->offs[next], size = one_more(trace->sizes[gp_off(from)]);
    const gp_node *node = &nodes[from];
    gp_span span = gp_strong_span(node, trace->kinds);
    for (int i = span.first; i < span.end && trace->clash < 0; i++) {
        if (trace->sizes[gp_on(node->strong[i])] == GP_UNREACHED)
            add_on(trace, node->strong[i], from, node->strong_groups[i], size);
    }
    return next + 1;
}

static void add_to_set(uint64_t *set, int node)
{
    set[node / 64] |= UINT64_C(1) << (node % 64);
}

/* Works out the ancestry of a node that is true because the rest of its group is false, and returns
 * its size. Until a clash no node has both statements, so nodes can stand for them. */
static int gather_ancestry(gp_trace *trace, int node, int group, int place)
{
    const gp_links *links = trace->links;
    uint64_t *ancestry = &trace->ancestries[node * trace->words];
    uint32_t others = links->masks[group] & ~(1U << place);
    int size = 0;
    for (int word = 0; word < trace->words; word++)
        ancestry[word] = 0;
    GP_FOR_BITS (other, others) {
        int parent = gp_links_member(links, group, other);
        const uint64_t *inherited =
            &trace->ancestries[trace->parents[gp_off(parent)] * trace->words];
        for (int word = 0; word < trace->words; word++)
            ancestry[word] |= inherited[word];
        add_to_set(ancestry, parent);
        size = trace->sizes[gp_off(parent)];
    }
    if (gp_has_several(others)) {
        size = 0;
        for (int word = 0; word < trace->words; word++)
            size += gp_bits_count(ancestry[word]);
    }
    add_to_set(ancestry, node);
    return one_more(size);
}

static void derive_ons_dynamically(gp_trace *trace, int from)
{
    const gp_node *node = &trace->links->nodes[from];
    unsigned decided = 0;
    for (int slot = 0; slot < node->group_count; slot++) {
        uint32_t left = trace->masks[node->groups[slot]] &= ~(1U << node->places[slot]);
        decided |= (unsigned)gp_bits_has_one(left) << slot;
    }
    GP_FOR_BITS (slot, trace->kinds & GP_STRONG_IN_CELLS ? decided : decided & ~1U) {
        int group = node->groups[slot], place = gp_bits_first(trace->masks[group]);
        int next = gp_links_member(trace->links, group, place);
        if (trace->sizes[gp_on(next)] != GP_UNREACHED)
            continue;
        add_on(trace, next, from, group, gather_ancestry(trace, next, group, place));
        if (trace->clash >= 0)
            return;
    }
}

static void assume(gp_trace *trace, int assumption)
{
    const gp_links *links = trace->links;
    int node = assumption / 2;
    memset(trace->sizes, GP_UNREACHED & 0xFF, 2 * links->node_count * sizeof *trace->sizes);
    trace->assumption = assumption;
    trace->sizes[assumption] = 1;
    trace->ons[0] = trace->offs[0] = node;
    trace->on_count = assumption % 2;
    trace->off_count = 1 - trace->on_count;
    trace->clash = -1;
    if (trace->mode != GP_TRACE_DYNAMIC)
        return;
    memcpy(trace->masks, links->masks, links->group_count * sizeof *trace->masks);
    /* The spare last ancestry is the assumption's alone; one that is off has it for a parent. */
    int owner = assumption % 2 ? node : links->node_count;
    uint64_t *ancestry = &trace->ancestries[owner * trace->words];
    memset(ancestry, 0, trace->words * sizeof *ancestry);
    add_to_set(ancestry, node);
    trace->parents[assumption] = owner;
}

void gp_trace_run(gp_trace *trace, int assumption, int limit)
{
    assume(trace, assumption);
    /* Sizes only grow, so the search ends with the last false node that is below the limit. */
    int next_on = 0, next_off = 0, useful_offs = trace->off_count;
    while (trace->clash < 0) {
        if (next_on < trace->on_count) {
            int node = trace->ons[next_on++];
            derive_offs(trace, node);
            useful_offs = trace->sizes[gp_on(node)] + 1 < limit ? trace->off_count : useful_offs;
        } else if (next_off >= useful_offs) {
            break;
        } else if (trace->mode == GP_TRACE_DYNAMIC) {
            derive_ons_dynamically(trace, trace->offs[next_off++]);
        } else {
            next_off = derive_ons(trace, next_off, useful_offs);
        }
    }
}
