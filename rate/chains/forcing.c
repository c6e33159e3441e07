#include "rate/chains/forcing.h"

#include "base/bits.h"
#include "base/memory.h"
#include "rate/chains/branch.h"

#include <stdlib.h>
#include <string.h>

typedef int16_t size_vector __attribute__((vector_size(16)));
enum { VECTOR_LENGTH = sizeof(size_vector) / sizeof(int16_t), MAX_NODES = 4096 };

/* Between steps of equal complexity the scale prefers the lower of these, then the first found. */
static const int PREFERENCES[GP_FORCING_FORMS] = {
    [GP_FORCING_DOUBLE] = 0,
    [GP_FORCING_CELL] = 1,
    [GP_FORCING_REGION] = 2,
    [GP_FORCING_CONTRADICTION] = 3,
};

/* The assumptions of a step's branches; a contradiction has one for both. */
typedef struct chain_fork {
    gp_forcing form;
    int group; /* of a cell or a region */
    int count;
    uint16_t assumptions[GP_MAX_BRANCHES];
    int complexity;
} chain_fork;

typedef struct forcing_search {
    const gp_forcing_rules *rules;
    const gp_links *links;
    gp_trace trace;
    /* For each node, the sizes of all statements when it is true. One more row serves for whichever
     * node was last assumed false. */
    size_vector *rows;
    int row_length;
    chain_fork best;
    int best_complexity;
    /* When every step is wanted: each fork that has a conclusion. */
    bool lists_all;
    int fork_count;
    chain_fork *forks;
} forcing_search;

static bool seeks(const forcing_search *search, gp_forcing form)
{
    return search->rules->forms >> form & 1;
}

/* The scale meets forks by their first node, on before off, and then by group. */
static bool comes_first(const chain_fork *a, const chain_fork *b)
{
    if (a->form != b->form)
        return PREFERENCES[a->form] < PREFERENCES[b->form];
    if (a->assumptions[0] != b->assumptions[0])
        return (a->assumptions[0] ^ 1) < (b->assumptions[0] ^ 1);
    return a->group < b->group;
}

static void offer(forcing_search *search, const chain_fork *fork, int complexity)
{
    if (search->lists_all && complexity <= GP_MAX_STATEMENTS) {
        search->forks = gp_reallocate(search->forks, search->fork_count + 1, sizeof *fork);
        search->forks[search->fork_count] = *fork;
        search->forks[search->fork_count++].complexity = complexity;
    } else if (complexity < search->best_complexity ||
               (complexity == search->best_complexity && search->best.count > 0 &&
                comes_first(fork, &search->best))) {
        search->best = *fork;
        search->best_complexity = complexity;
    }
}

static size_vector *row_of(const forcing_search *search, int assumption)
{
    size_t row = assumption % 2 ? assumption / 2 : search->links->node_count;
    return search->rows + row * search->row_length;
}

/* Runs the trace, and keeps the sizes of what it recorded before any clash. */
static void assume(forcing_search *search, int assumption)
{
    gp_trace *trace = &search->trace;
    gp_trace_run(trace, assumption, search->best_complexity - 1);
    if (!search->rows)
        return;
    int16_t *row = (int16_t *)row_of(search, assumption);
    int statements = 2 * search->links->node_count;
    memset(row + (search->row_length - 1) * VECTOR_LENGTH, GP_UNREACHED & 0xFF,
           sizeof(size_vector));
    memcpy(row, trace->sizes, statements * sizeof *row);
    if (trace->clash >= 0)
        row[trace->clash] = GP_UNREACHED;
}

static void try_assumption(forcing_search *search, int assumption, bool is_start)
{
    const gp_trace *trace = &search->trace;
    assume(search, assumption);
    if (is_start && trace->clash >= 0 && seeks(search, GP_FORCING_CONTRADICTION))
        offer(search, &(chain_fork){GP_FORCING_CONTRADICTION, 0, 1, .assumptions = {assumption}},
              trace->sizes[trace->clash] + trace->sizes[trace->clash ^ 1]);
}

/* Offers the statement that follows from all of the fork's assumptions most simply. */
static void try_fork(forcing_search *search, const chain_fork *fork)
{
    const size_vector *rows[GP_MAX_BRANCHES];
    for (int i = 0; i < fork->count; i++)
        rows[i] = row_of(search, fork->assumptions[i]);
    size_vector least = (size_vector){0} + GP_UNREACHED;
    for (int at = 0; at < search->row_length; at++) {
        size_vector sums = rows[0][at] + rows[1][at];
        for (int i = 2; i < fork->count; i++)
            sums += rows[i][at];
        least ^= (least ^ sums) & (sums < least);
    }
    int complexity = GP_UNREACHED;
    for (int i = 0; i < VECTOR_LENGTH; i++)
        complexity = least[i] < complexity ? least[i] : complexity;
    offer(search, fork, complexity);
}

static int candidates_beside(const forcing_search *search, int node)
{
    return search->links->nodes[node].weak_in_cell;
}

static bool is_start(const forcing_search *search, int node)
{
    return 1 + candidates_beside(search, node) >= search->rules->least_candidates;
}

static void try_node(forcing_search *search, int node)
{
    bool starts = is_start(search, node);
    try_assumption(search, gp_on(node), starts);
    if (!starts || !seeks(search, GP_FORCING_CONTRADICTION))
        return;
    gp_span strong = gp_strong_span(&search->links->nodes[node], search->rules->kinds);
    bool may_fork = seeks(search, GP_FORCING_DOUBLE) && candidates_beside(search, node) >= 2;
    if (strong.first < strong.end || may_fork)
        try_assumption(search, gp_off(node), starts);
    if (may_fork)
        try_fork(search, &(chain_fork){GP_FORCING_DOUBLE, 0, 2,
                                       .assumptions = {gp_on(node), gp_off(node)}});
}

/* Tries the groups that the node completes, since an early best shortens all later traces. */
static void try_groups(forcing_search *search, const gp_node *node)
{
    const gp_links *links = search->links;
    for (int slot = 0; slot < node->group_count; slot++) {
        chain_fork fork = {slot == 0 ? GP_FORCING_CELL : GP_FORCING_REGION,
                           .group = node->groups[slot]};
        uint32_t mask = links->masks[fork.group];
        if (!seeks(search, fork.form) || mask >> node->places[slot] != 1)
            continue;
        GP_FOR_BITS (place, mask)
            fork.assumptions[fork.count++] = gp_on(gp_links_member(links, fork.group, place));
        if (fork.count >= 2 && is_start(search, fork.assumptions[0] / 2))
            try_fork(search, &fork);
    }
}

/* Of the statements with the best complexity: on before off, and as the first branch met them. */
static int find_conclusion(forcing_search *search)
{
    const chain_fork *best = &search->best;
    const gp_trace *trace = &search->trace;
    for (int i = best->count - 1; i >= 0; i--)
        assume(search, best->assumptions[i]);
    for (int at = 0;; at++) {
        int statement = at < trace->on_count ? gp_on(trace->ons[at])
                                             : gp_off(trace->offs[at - trace->on_count]);
        int complexity = 0;
        for (int i = 0; i < best->count; i++)
            complexity += ((const int16_t *)row_of(search, best->assumptions[i]))[statement];
        if (complexity == search->best_complexity)
            return statement;
    }
}

static void write_step(forcing_search *search, gp_step *step)
{
    const chain_fork *best = &search->best;
    gp_trace *trace = &search->trace;
    gp_branch_begin(step, search->rules->techniques[best->form]);
    step->chains.forcing = best->form;
    int conclusion = best->assumptions[0] ^ 1;
    if (best->form == GP_FORCING_CONTRADICTION) {
        assume(search, best->assumptions[0]);
        gp_branch_write(trace, trace->clash | 1, step);
        gp_branch_write(trace, trace->clash & ~1, step);
    } else {
        conclusion = find_conclusion(search);
        for (int i = 0; i < best->count; i++) {
            assume(search, best->assumptions[i]);
            gp_branch_write(trace, conclusion, step);
        }
    }
    if (best->form == GP_FORCING_CELL)
        gp_cell_list_add(&step->chains.cells, best->group);
    if (best->form == GP_FORCING_REGION) {
        step->chains.house = gp_links_house(search->links, best->group);
        step->chains.digits = gp_digit_bit(step->chains.statements[0].candidate.digit);
    }
    gp_branch_conclude(search->links, conclusion, step);
    gp_branch_finish(step);
}

bool gp_forcing_find(const gp_hunt *hunt, const gp_forcing_rules *rules)
{
    const gp_board *board = hunt->board;
    if (gp_board_candidate_count(board) > MAX_NODES)
        return false;
    forcing_search search = {
        .rules = rules, .best_complexity = GP_MAX_STATEMENTS + 1, .lists_all = hunt->all};
    search.links = gp_hunt_links(hunt);
    gp_trace_init(&search.trace, search.links, rules->kinds, rules->mode);
    int node_count = search.links->node_count;
    search.row_length = 2 * node_count / VECTOR_LENGTH + 1;
    if (rules->forms != 1U << GP_FORCING_CONTRADICTION)
        search.rows = gp_reallocate(NULL, node_count + 1, search.row_length * sizeof *search.rows);

    gp_digits digits = rules->kinds == GP_LINKS_OF_ONE_DIGIT ? gp_hunt_new_digits(hunt) : ~0U;
    for (int node = 0; node < node_count; node++) {
        const gp_node *next = &search.links->nodes[node];
        if (!(digits & board->candidates[next->cell] & gp_digit_bit(next->digit)))
            continue;
        try_node(&search, node);
        if (search.rows)
            try_groups(&search, next);
    }
    bool found = search.best.count > 0;
    if (found)
        write_step(&search, hunt->step);
    for (int i = 0; i < search.fork_count; i++) {
        search.best = search.forks[i];
        search.best_complexity = search.best.complexity;
        write_step(&search, hunt->step);
        gp_hunt_offer(hunt);
    }
    free(search.forks);
    free(search.rows);
    gp_trace_clear(&search.trace);
    return found;
}
