/* A chain of cells with two candidates each, in which each forces the next. If its first cell is
 * not some digit then its last is, so no cell that sees both ends can be. */
#include "rate/chains/branch.h"
#include "rate/finder.h"
#include "rate/subsets.h"

enum { FEWEST_STATEMENTS = 6 }; /* of three cells; two would be a naked pair */

typedef struct chain {
    int from, to, size;
} chain;

static void begin(const gp_hunt *hunt, const gp_links *links, chain found)
{
    const gp_node *from = &links->nodes[found.from];
    const uint16_t ends[] = {from->cell, links->nodes[found.to].cell};
    gp_branch_begin(hunt->step, GP_TECHNIQUE_XY_CHAIN);
    hunt->step->chains.digits = gp_digit_bit(from->digit);
    hunt->step->chains.cells = (gp_cell_list){2, {ends[0], ends[1]}};
    gp_finder_clear_seen(hunt->board, ends, 2, from->digit, hunt->step);
}

/* Lists the chains from one node, or makes the shortest of them `*best` if it is shorter. */
static void try_start(const gp_hunt *hunt, gp_trace *trace, int from, chain *best)
{
    const gp_node *nodes = trace->links->nodes;
    gp_trace_run(trace, gp_off(from), best->size - 1);
    for (int i = 0; i < trace->on_count; i++) {
        chain found = {from, trace->ons[i], trace->sizes[gp_on(trace->ons[i])]};
        if (found.to <= from || nodes[found.to].digit != nodes[from].digit ||
            found.size < FEWEST_STATEMENTS || found.size >= best->size)
            continue;
        begin(hunt, trace->links, found);
        if (hunt->step->removal_count > 0 && !hunt->all) {
            *best = found;
        } else if (hunt->step->removal_count > 0) {
            gp_branch_write(trace, gp_on(found.to), hunt->step);
            gp_hunt_offer(hunt);
        }
    }
}

bool gp_find_xy_chain(const gp_hunt *hunt)
{
    const gp_links *links = gp_hunt_links(hunt);
    gp_trace trace;
    gp_trace_init(&trace, links, GP_WEAK_IN_HOUSES | GP_STRONG_IN_CELLS, GP_TRACE_EXHAUSTIVE);
    chain best = {-1, -1, GP_MAX_STATEMENTS};
    for (int from = 0; from < links->node_count; from++)
        if (links->nodes[from].strong_in_cell)
            try_start(hunt, &trace, from, &best);
    if (best.from >= 0) {
        gp_trace_run(&trace, gp_off(best.from), best.size);
        begin(hunt, links, best);
        gp_branch_write(&trace, gp_on(best.to), hunt->step);
    }
    gp_trace_clear(&trace);
    return best.from >= 0;
}
