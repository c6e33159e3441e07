#include "tests/support/steps.h"

#include "base/bits.h"
#include "rate/step_parts.h"
#include "tests/support/testing.h"

#define assert_of_step(condition) \
    assert_that(condition, "%s: not so that %s", gp_technique_name(step->technique), #condition)

static bool has(const gp_board *board, gp_candidate candidate)
{
    return board->candidates[candidate.cell] & gp_digit_bit(candidate.digit);
}

static bool same(gp_candidate a, gp_candidate b)
{
    return a.cell == b.cell && a.digit == b.digit;
}

static bool is_in_house(const gp_board *board, int house, int cell)
{
    for (int place = 0; place < board->rules->digits; place++) {
        if (board->rules->houses[house].cells[place] == cell)
            return true;
    }
    return false;
}

/* Whether the statement's cell, house or cage holds both it and `other`. */
static bool shares_cause(const gp_board *board, const gp_statement *statement, gp_candidate other)
{
    gp_candidate own = statement->candidate;
    if (same(own, other))
        return false;
    if (statement->cause == GP_CAUSE_CELL)
        return own.cell == other.cell;
    if (statement->cause == GP_CAUSE_PEER)
        return !statement->on && own.digit == other.digit &&
               gp_rules_parting(board->rules, own.cell, other.cell);
    return statement->cause == GP_CAUSE_HOUSE && own.digit == other.digit &&
           is_in_house(board, statement->house, own.cell) &&
           is_in_house(board, statement->house, other.cell);
}

static bool is_ruled_out(const gp_statement *first, const gp_statement *end, gp_candidate candidate)
{
    while (first < end && (first->on || !same(first->candidate, candidate)))
        first++;
    return first < end;
}

static void check_branch(const gp_board *board, const gp_step *step, gp_branch branch)
{
    const gp_statement *first = &gp_step_chains(step)->statements[branch.first];
    assert_of_step(first->cause == GP_CAUSE_ASSUMED && first->parent == -1);
    for (const gp_statement *at = first + 1; at < first + branch.count; at++) {
        assert_of_step(has(board, at->candidate));
        assert_of_step(at->parent >= branch.first &&
                       at->parent < at - gp_step_chains(step)->statements);
        const gp_statement *parent = &gp_step_chains(step)->statements[at->parent];
        assert_of_step(parent->on != at->on && shares_cause(board, at, parent->candidate));
        for (int i = 0; i < board->rules->digits && at->on; i++) {
            gp_candidate rival = {at->candidate.cell, i + 1};
            if (at->cause == GP_CAUSE_HOUSE)
                rival =
                    (gp_candidate){board->rules->houses[at->house].cells[i], at->candidate.digit};
            assert_of_step(same(rival, at->candidate) || !has(board, rival) ||
                           is_ruled_out(first, at, rival));
        }
    }
}

static const gp_statement *outcome(const gp_step *step, int branch)
{
    return &gp_step_chains(step)->statements[gp_step_chains(step)->branches[branch].first +
                                             gp_step_chains(step)->branches[branch].count - 1];
}

static bool is_concluded(const gp_step *step, gp_candidate candidate, bool on)
{
    return on ? same(step->placement, candidate)
              : step->removal_count == 1 && same(step->removals[0], candidate);
}

static void check_forks(const gp_board *board, const gp_step *step)
{
    const gp_statement *assumption = &gp_step_chains(step)->statements[0];
    if (step->chains.forcing == GP_FORCING_CONTRADICTION) {
        assert_of_step(same(outcome(step, 0)->candidate, outcome(step, 1)->candidate));
        assert_of_step(outcome(step, 0)->on != outcome(step, 1)->on);
        assert_of_step(is_concluded(step, assumption->candidate, !assumption->on));
        return;
    }
    for (int i = 0; i < gp_step_chains(step)->branch_count; i++)
        assert_of_step(is_concluded(step, outcome(step, i)->candidate, outcome(step, i)->on));
    if (step->chains.forcing == GP_FORCING_CELL)
        assert_of_step(gp_bits_count(board->candidates[step->chains.cells.at[0]]) ==
                       gp_step_chains(step)->branch_count);
    if (step->chains.forcing == GP_FORCING_REGION)
        assert_of_step(
            gp_bits_count(board->places[step->chains.house][assumption->candidate.digit - 1]) ==
            gp_step_chains(step)->branch_count);
}

/* The techniques whose pattern is some cells and digits within their houses. */
static void check_pattern(const gp_board *board, const gp_step *step)
{
    if (step->technique > GP_TECHNIQUE_HIDDEN_TRIPLE)
        return;
    gp_cell_list cells = gp_step_cells(step, GP_ROLE_MAIN);
    gp_house_list houses = gp_step_houses(step, GP_ROLE_MAIN);
    for (int i = 0; i < cells.count; i++) {
        bool housed = false;
        for (int house = 0; house < houses.count; house++)
            housed |= is_in_house(board, houses.at[house], cells.at[i]);
        assert_of_step(housed &&
                       board->candidates[cells.at[i]] & gp_step_digits(step, GP_ROLE_MAIN));
    }
    if (step->technique == GP_TECHNIQUE_HIDDEN_SINGLE)
        assert_of_step(
            is_in_house(board, step->single.house, step->placement.cell) &&
            gp_bits_has_one(board->places[step->single.house][step->placement.digit - 1]));
}

void assert_step_holds(const gp_board *board, const gp_step *step, const uint8_t *solution)
{
    assert_of_step((step->placement.digit != 0) != (step->removal_count > 0));
    if (step->placement.digit)
        assert_of_step(has(board, step->placement) &&
                       solution[step->placement.cell] == step->placement.digit);
    for (const gp_candidate *at = step->removals; at < step->removals + step->removal_count; at++)
        assert_of_step(has(board, *at) && solution[at->cell] != at->digit);
    assert_of_step(step->rating >= gp_technique_least_rating(step->technique) &&
                   step->rating <= gp_technique_most_rating(step->technique));
    check_pattern(board, step);
    for (int i = 0; i < gp_step_chains(step)->branch_count; i++)
        check_branch(board, step, gp_step_chains(step)->branches[i]);
    if (gp_step_chains(step)->branch_count > 1)
        check_forks(board, step);
}
