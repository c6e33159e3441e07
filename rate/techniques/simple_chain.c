/* Chains of alternate weak and strong links. In a forcing chain an assumption implies its opposite.
 * In a cycle it implies itself, so that of an on and an off statement one candidate is true, and a
 * candidate that sees both is false. X stands for one digit, and Y for two-candidate cells. */
#include "base/memory.h"
#include "rate/chains/branch.h"
#include "rate/chains/lanes.h"
#include "rate/finder.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

#define NO_TECHNIQUE GP_TECHNIQUE_COUNT

typedef struct pass {
    gp_link_kinds kinds;
    gp_technique cycle, chain;
} pass;

static const pass PASSES[] = {
    {GP_LINKS_OF_ONE_DIGIT, GP_TECHNIQUE_X_CYCLE, GP_TECHNIQUE_X_CHAIN},
    {GP_ALL_LINKS & ~GP_STRONG_IN_HOUSES, GP_TECHNIQUE_Y_CYCLE, NO_TECHNIQUE},
    {GP_ALL_LINKS, GP_TECHNIQUE_MIXED_CYCLE, GP_TECHNIQUE_FORCING_CHAIN},
};

/* In the order in which the scale tries them at each node. */
typedef enum { CYCLE, CHAIN_FROM_ON, CHAIN_FROM_OFF } chain_form;

/* The first five fields decide between chains, in that order. */
typedef struct chain {
    int rank, complexity, pass, start;
    chain_form form;
    int last_on, last_off; /* the nodes that close a cycle */
} chain;

typedef struct chain_search {
    gp_techniques wanted;
    const gp_links *links;
    gp_lanes lanes;
    gp_trace trace;
    uint8_t *may_cycle, *seen; /* by node */
    int pass;
    chain best;
} chain_search;

enum { SHORTEST = 4, SEES_ON = 1, SEES_OFF = 2, IN_CYCLE = 4 };

static int rank_of(gp_technique technique, int complexity)
{
    int rating = gp_technique_least_rating(technique) + gp_length_increment(complexity);
    /* The scale adds binary fractions, in which 6.6 plus some lengths falls just short. */
    bool falls_short = technique == GP_TECHNIQUE_X_CHAIN && (rating % 5 == 2 || rating % 5 == 4);
    return 2 * rating - falls_short;
}

static bool precedes(const chain *a, const chain *b)
{
    const int differences[] = {a->rank - b->rank, a->complexity - b->complexity, a->pass - b->pass,
                               a->start - b->start, (int)a->form - (int)b->form};
    for (int i = 0; i < GP_LENGTH(differences); i++) {
        if (differences[i])
            return differences[i] < 0;
    }
    return false;
}

static chain make_chain(const chain_search *search, chain_form form, int start, int complexity)
{
    const pass *current = &PASSES[search->pass];
    gp_technique technique = form == CYCLE ? current->cycle : current->chain;
    bool allowed = search->wanted & GP_TECHNIQUE_BIT(technique) && complexity <= GP_MAX_STATEMENTS;
    int rank = allowed ? rank_of(technique, complexity) : INT_MAX;
    return (chain){rank, complexity, search->pass, start, form, -1, -1};
}

static bool could_win(const chain_search *search, chain_form form, int start, int complexity)
{
    chain candidate = make_chain(search, form, start, complexity);
    return precedes(&candidate, &search->best);
}

static void offer_chain(chain_search *search, chain_form form, int start, int complexity)
{
    if (start >= 0 && could_win(search, form, start, complexity))
        search->best = make_chain(search, form, start, complexity);
}

static void mark_seen(chain_search *search, int index, int mark)
{
    const gp_node *node = &search->links->nodes[index];
    search->seen[index] |= IN_CYCLE;
    for (int i = 0; i < node->weak_count; i++)
        search->seen[node->weak[i]] |= i < node->weak_in_cell ? IN_CYCLE : mark;
}

/* The first node, from `first` on, that the cycle last marked removes; or node_count. */
static int next_victim(const chain_search *search, int first)
{
    const uint8_t *seen = search->seen;
    int count = search->links->node_count;
    const uint8_t *victim = memchr(seen + first, SEES_ON | SEES_OFF, count - first);
    return victim ? victim - seen : count;
}

/* Marks what the cycle through the trace's assumption sees. Returns false if it is no cycle,
 * because it has been through `last_off` already, or if it removes nothing. */
static bool mark_cycle(chain_search *search, int last_on, int last_off)
{
    const gp_trace *trace = &search->trace;
    for (int on = last_on; gp_on(on) != trace->assumption;) {
        int off = trace->parents[gp_on(on)];
        if (off == last_off)
            return false;
        on = trace->parents[gp_off(off)];
    }
    memset(search->seen, 0, search->links->node_count);
    for (int on = last_on, off = last_off;; on = trace->parents[gp_off(off)]) {
        mark_seen(search, off, SEES_OFF);
        mark_seen(search, on, SEES_ON);
        if (gp_on(on) == trace->assumption)
            return next_victim(search, 0) < search->links->node_count;
        off = trace->parents[gp_on(on)];
    }
}

static bool is_strong_link(const gp_node *node, int other, gp_link_kinds kinds)
{
    gp_span span = gp_strong_span(node, kinds);
    for (int i = span.first; i < span.end; i++) {
        if (node->strong[i] == other)
            return true;
    }
    return false;
}

/* Offers the first cycle from `start` that removes anything, which is also the shortest. */
static void try_cycles(chain_search *search, int start, int longest)
{
    gp_trace *trace = &search->trace;
    gp_trace_run(trace, gp_on(start), longest - 1);
    for (int i = 1; i < trace->on_count; i++) {
        int on = trace->ons[i];
        if (!search->may_cycle[on])
            continue;
        const gp_node *node = &trace->links->nodes[on];
        gp_span span = gp_weak_span(node, trace->kinds);
        for (int link = span.first; link < span.end; link++) {
            int off = node->weak[link];
            if (trace->sizes[gp_off(off)] != 2 ||
                !is_strong_link(&search->links->nodes[start], off, trace->kinds) ||
                !mark_cycle(search, on, off))
                continue;
            chain cycle = make_chain(search, CYCLE, start, trace->sizes[gp_on(on)] + 1);
            cycle.last_on = on;
            cycle.last_off = off;
            if (precedes(&cycle, &search->best))
                search->best = cycle;
            return;
        }
    }
}

static bool is_worth_a_round(const chain_search *search, int round)
{
    int complexity = 2 * round < SHORTEST ? SHORTEST : 2 * round;
    return could_win(search, CYCLE, 0, complexity) ||
           could_win(search, CHAIN_FROM_ON, 0, complexity);
}

/* The most statements with which a cycle from `start` could become the best chain. */
static int longest_cycle(const chain_search *search, int start)
{
    if (could_win(search, CYCLE, start, GP_MAX_STATEMENTS))
        return GP_MAX_STATEMENTS;
    int longest = SHORTEST - 2;
    while (could_win(search, CYCLE, start, longest + 2))
        longest += 2;
    return longest;
}

static void search_pass(chain_search *search)
{
    gp_lanes *lanes = &search->lanes;
    if (!is_worth_a_round(search, 1))
        return;
    memset(search->may_cycle, 0, search->links->node_count);
    search->trace.kinds = PASSES[search->pass].kinds;
    search->trace.links = &lanes->core;
    gp_lanes_rewind(lanes, search->trace.kinds);
    while (gp_lanes_seed(lanes)) {
        while (is_worth_a_round(search, lanes->round + 1) && gp_lanes_advance(lanes)) {
            offer_chain(search, CHAIN_FROM_OFF, lanes->true_node, 2 * lanes->true_round);
            offer_chain(search, CHAIN_FROM_ON, lanes->false_node, 2 * lanes->false_round + 2);
        }
        gp_lanes_mark_cycles(lanes, longest_cycle(search, 0), search->may_cycle);
    }
    for (int start = 0; start < search->links->node_count; start++) {
        int longest = search->may_cycle[start] ? longest_cycle(search, start) : 0;
        if (longest >= SHORTEST)
            try_cycles(search, start, longest);
    }
}

static void write_step(chain_search *search, gp_step *step)
{
    const chain *best = &search->best;
    const pass *found_by = &PASSES[best->pass];
    int assumption = best->form == CHAIN_FROM_OFF ? gp_off(best->start) : gp_on(best->start);
    search->trace.kinds = found_by->kinds;
    search->trace.links = search->links;
    gp_trace_run(&search->trace, assumption, best->complexity);
    gp_branch_begin(step, best->form == CYCLE ? found_by->cycle : found_by->chain);
    if (best->form == CYCLE) {
        gp_branch_write(&search->trace, gp_on(best->last_on), step);
        gp_branch_extend(search->links, best->last_off, step);
        mark_cycle(search, best->last_on, best->last_off);
        for (int node = next_victim(search, 0); node < search->links->node_count;
             node = next_victim(search, node + 1))
            gp_branch_conclude(search->links, gp_off(node), step);
    } else {
        gp_branch_write(&search->trace, assumption ^ 1, step);
        gp_branch_conclude(search->links, assumption ^ 1, step);
    }
    gp_branch_finish(step);
}

static void offer_best(const gp_hunt *hunt, chain_search *search)
{
    if (search->best.rank != INT_MAX) {
        write_step(search, hunt->step);
        gp_hunt_offer(hunt);
    }
    search->best.rank = INT_MAX;
}

/* The shortest cycle from each node, and the shortest chain that settles it. */
static void list_pass(const gp_hunt *hunt, chain_search *search)
{
    memset(search->may_cycle, true, search->links->node_count);
    search->trace.kinds = PASSES[search->pass].kinds;
    for (int start = 0; start < search->links->node_count; start++) {
        if (hunt->wanted & GP_TECHNIQUE_BIT(PASSES[search->pass].cycle))
            try_cycles(search, start, GP_MAX_STATEMENTS);
        offer_best(hunt, search);
        for (chain_form form = CHAIN_FROM_ON; form <= CHAIN_FROM_OFF; form++) {
            int assumption = form == CHAIN_FROM_ON ? gp_on(start) : gp_off(start);
            gp_trace_run(&search->trace, assumption, GP_MAX_STATEMENTS);
            search->best = make_chain(search, form, start, search->trace.sizes[assumption ^ 1]);
            offer_best(hunt, search);
        }
    }
}

bool gp_find_simple_chain(const gp_hunt *hunt)
{
    gp_step *step = hunt->step;
    chain_search search = {.wanted = hunt->wanted, .best.rank = INT_MAX};
    search.links = gp_hunt_links(hunt);
    gp_lanes_init(&search.lanes, search.links);
    gp_trace_init(&search.trace, search.links, GP_ALL_LINKS, GP_TRACE_EXHAUSTIVE);
    search.may_cycle = gp_allocate(2, search.links->node_count + 1);
    search.seen = search.may_cycle + search.links->node_count;
    for (search.pass = 0; search.pass < GP_LENGTH(PASSES); search.pass++) {
        if (hunt->all)
            list_pass(hunt, &search);
        else
            search_pass(&search);
    }
    bool found = search.best.rank != INT_MAX;
    if (found)
        write_step(&search, step);
    free(search.may_cycle);
    gp_trace_clear(&search.trace);
    gp_lanes_clear(&search.lanes);
    return found;
}
