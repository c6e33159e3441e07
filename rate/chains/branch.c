#include "rate/chains/branch.h"

#include "base/bits.h"

#include <assert.h>

static gp_statement *append(const gp_links *links, int statement, gp_step *step)
{
    assert(step->chains.statement_count < GP_MAX_STATEMENTS);
    const gp_node *node = &links->nodes[statement / 2];
    gp_statement *added = &step->chains.statements[step->chains.statement_count++];
    *added = (gp_statement){{node->cell, node->digit}, statement % 2, GP_CAUSE_ASSUMED, 0, -1};
    step->chains.branches[step->chains.branch_count - 1].count++;
    return added;
}

static void append_off(const gp_links *links, int node, int parent, gp_step *step)
{
    gp_statement *added = append(links, gp_off(node), step);
    added->parent = parent;
    const gp_cell *cell = &links->board->rules->cells[added->candidate.cell];
    const gp_cell *source =
        &links->board->rules->cells[step->chains.statements[parent].candidate.cell];
    added->cause = cell == source ? GP_CAUSE_CELL : GP_CAUSE_PEER;
    for (int i = 0; i < cell->house_count; i++) {
        for (int j = 0; j < source->house_count && added->cause == GP_CAUSE_PEER; j++) {
            if (cell->houses[i] == source->houses[j]) {
                added->cause = GP_CAUSE_HOUSE;
                added->house = cell->houses[i];
            }
        }
    }
}

static int index_in_branch(const gp_links *links, int statement, const gp_step *step)
{
    const gp_node *node = &links->nodes[statement / 2];
    for (int i = step->chains.branches[step->chains.branch_count - 1].first;
         i < step->chains.statement_count; i++) {
        const gp_statement *known = &step->chains.statements[i];
        if (known->candidate.cell == node->cell && known->candidate.digit == node->digit &&
            known->on == statement % 2)
            return i;
    }
    return -1;
}

/* Writes a statement after all that it needs, and returns its index. */
static int write_statement(const gp_trace *trace, int statement, gp_step *step)
{
    const gp_links *links = trace->links;
    int node = statement / 2, known = index_in_branch(links, statement, step);
    if (known >= 0)
        return known;
    if (statement == trace->assumption) {
        append(links, statement, step);
    } else if (statement == gp_off(node)) {
        append_off(links, node, write_statement(trace, gp_on(trace->parents[statement]), step),
                   step);
    } else {
        int group = trace->reasons[node], house = gp_links_house(links, group);
        GP_FOR_BITS (place, links->masks[group]) {
            int other = gp_links_member(links, group, place);
            if (other != node && other != trace->parents[statement])
                write_statement(trace, gp_off(other), step);
        }
        int parent = write_statement(trace, gp_off(trace->parents[statement]), step);
        gp_statement *added = append(links, statement, step);
        added->parent = parent;
        added->cause = house < 0 ? GP_CAUSE_CELL : GP_CAUSE_HOUSE;
        added->house = house < 0 ? 0 : house;
    }
    return step->chains.statement_count - 1;
}

void gp_branch_begin(gp_step *step, gp_technique technique)
{
    gp_step_begin(step, technique);
    gp_chains *chains = &step->chains; /* too large to clear whole */
    chains->forcing = GP_FORCING_CONTRADICTION;
    chains->digits = 0;
    chains->house = GP_NO_HOUSE;
    chains->cells.count = chains->branch_count = chains->statement_count = 0;
}

void gp_branch_write(const gp_trace *trace, int statement, gp_step *step)
{
    step->chains.branches[step->chains.branch_count++] =
        (gp_branch){step->chains.statement_count, 0};
    write_statement(trace, statement, step);
}

void gp_branch_extend(const gp_links *links, int node, gp_step *step)
{
    append_off(links, node, step->chains.statement_count - 1, step);
}

void gp_branch_conclude(const gp_links *links, int statement, gp_step *step)
{
    const gp_node *node = &links->nodes[statement / 2];
    if (statement % 2)
        step->placement = (gp_candidate){node->cell, node->digit};
    else
        gp_step_remove(step, node->cell, gp_digit_bit(node->digit));
}

int gp_length_increment(int complexity)
{
    /* A tenth for each of 4, 6, 8, 12, 16, 24, 32... that is passed. */
    int increment = 0;
    for (int mark = 4; mark < complexity - 2; increment++)
        mark = increment % 2 ? mark * 4 / 3 : mark * 3 / 2;
    return increment;
}

void gp_branch_finish(gp_step *step)
{
    step->rating += gp_length_increment(step->chains.statement_count);
    if (step->chains.digits)
        return;
    for (int i = 0; i < step->chains.statement_count; i++)
        step->chains.digits |= gp_digit_bit(step->chains.statements[i].candidate.digit);
}
