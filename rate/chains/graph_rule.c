#include "rate/chains/graph_rule.h"

#include "rate/chains/branch.h"

/* A chain from one node's being false to another's being true. */
typedef struct path {
    int from, to, size;
} path;

static bool are_linked_weakly(const gp_rules *rules, gp_candidate a, gp_candidate b)
{
    return a.cell == b.cell ? a.digit != b.digit
                            : a.digit == b.digit && gp_rules_sees(rules, a.cell, b.cell);
}

static gp_candidate candidate_of(const gp_links *links, int node)
{
    return (gp_candidate){links->nodes[node].cell, links->nodes[node].digit};
}

static bool have_a_victim(const gp_links *links, int first, int second)
{
    const gp_node *node = &links->nodes[first];
    for (int i = 0; i < node->weak_count; i++) {
        if (are_linked_weakly(links->board->rules, candidate_of(links, node->weak[i]),
                              candidate_of(links, second)))
            return true;
    }
    return false;
}

/* `closed` asks for a path whose ends are weakly linked; otherwise they are one node. It starts
 * from a node between `first` and `end`. */
static path find_shortest(gp_trace *trace, bool closed, int first, int end)
{
    const gp_links *links = trace->links;
    path best = {-1, -1, GP_MAX_STATEMENTS + 1};
    for (int from = first; from < end; from++) {
        const gp_node *node = &links->nodes[from];
        gp_trace_run(trace, gp_off(from), best.size - 1);
        if (!closed && trace->sizes[gp_on(from)] < best.size)
            best = (path){from, from, trace->sizes[gp_on(from)]};
        gp_span span = gp_weak_span(node, trace->kinds);
        for (int i = span.first; i < span.end && closed; i++) {
            int to = node->weak[i];
            if (trace->sizes[gp_on(to)] < best.size && have_a_victim(links, from, to))
                best = (path){from, to, trace->sizes[gp_on(to)]};
        }
    }
    return best;
}

static void list_cells(gp_step *step)
{
    for (int i = 0; i < step->chains.statement_count; i++) {
        int cell = step->chains.statements[i].candidate.cell;
        bool is_last = i == step->chains.statement_count - 1;
        if (i == 0 || (cell != step->chains.statements[i - 1].candidate.cell &&
                       !(is_last && cell == step->chains.cells.at[0])))
            gp_cell_list_add(&step->chains.cells, cell);
    }
}

static void remove_victims(const gp_links *links, gp_step *step)
{
    const gp_rules *rules = links->board->rules;
    for (int node = 0; node < links->node_count; node++) {
        gp_candidate victim = candidate_of(links, node);
        for (int on = 1; links->nodes[node].group_count && on < step->chains.statement_count;
             on += 2) {
            const gp_statement *off =
                &step->chains.statements[(on + 1) % step->chains.statement_count];
            if (are_linked_weakly(rules, victim, step->chains.statements[on].candidate) &&
                are_linked_weakly(rules, victim, off->candidate)) {
                gp_branch_conclude(links, gp_off(node), step);
                break;
            }
        }
    }
}

static bool find(const gp_hunt *hunt, gp_link_kinds kinds, gp_technique technique, bool closed)
{
    const gp_links *links = gp_hunt_links(hunt);
    gp_trace trace;
    gp_trace_init(&trace, links, kinds, GP_TRACE_EXHAUSTIVE);
    gp_step *step = hunt->step;
    bool is_found = false;
    int stride = hunt->all ? 1 : links->node_count;
    for (int first = 0; first < links->node_count; first += stride) {
        path best = find_shortest(&trace, closed, first, first + stride);
        if (best.from < 0)
            continue;
        gp_trace_run(&trace, gp_off(best.from), best.size);
        gp_branch_begin(step, technique);
        gp_branch_write(&trace, gp_on(best.to), step);
        gp_branch_finish(step);
        list_cells(step);
        if (closed)
            remove_victims(links, step);
        else
            gp_branch_conclude(links, gp_on(best.to), step);
        is_found = gp_hunt_offer(hunt);
    }
    gp_trace_clear(&trace);
    return is_found;
}

bool gp_graph_rule_find_cycle(const gp_hunt *hunt, gp_link_kinds kinds, gp_technique technique)
{
    return find(hunt, kinds, technique, true);
}

bool gp_graph_rule_find_repetition(const gp_hunt *hunt, gp_link_kinds kinds, gp_technique technique)
{
    return find(hunt, kinds, technique, false);
}
