#include "rate/premises.h"

#include "base/bits.h"
#include "rate/step_parts.h"

#include <string.h>

#define OF(name) GP_TECHNIQUE_BIT(GP_TECHNIQUE_##name)

typedef struct reading {
    const gp_board *board;
    gp_premises *premises;
} reading;

/* The step counts on which of `digits` the cell has. */
static void read_cell(const reading *read, int cell, gp_digits digits)
{
    const gp_board *board = read->board;
    if (board->digits[cell])
        return;
    read->premises->absent[cell] |= digits & board->rules->all_digits & ~board->candidates[cell];
    read->premises->present[cell] |= digits & board->candidates[cell];
}

static void read_house(const reading *read, int house, gp_digits digits)
{
    const gp_rules *rules = read->board->rules;
    for (int place = 0; house != GP_NO_HOUSE && place < rules->digits; place++)
        read_cell(read, rules->houses[house].cells[place], digits);
}

static void read_houses(const reading *read, const gp_step *step, gp_role role, gp_digits digits)
{
    gp_house_list houses = gp_step_houses(step, role);
    for (int i = 0; i < houses.count; i++)
        read_house(read, houses.at[i], digits);
}

static void read_pattern_cells(const reading *read, const gp_step *step)
{
    for (gp_role role = 0; role < GP_ROLE_COUNT; role++) {
        gp_cell_list cells = gp_step_cells(step, role);
        for (int i = 0; i < cells.count; i++)
            read_cell(read, cells.at[i], ~0U);
    }
}

/* Each of the cell's houses in which the digit has just two places. */
static void read_pairs_of_places(const reading *read, int index, gp_digits digit)
{
    const gp_cell *cell = &read->board->rules->cells[index];
    for (int slot = 0; slot < cell->house_count; slot++)
        if (gp_bits_count(read->board->places[cell->houses[slot]][gp_bits_first(digit)]) == 2)
            read_house(read, cell->houses[slot], digit);
}

/* A cycle's last statement leads back to its first by a link that the step does not record. */
static void read_closing_link(const reading *read, const gp_chains *chains)
{
    const gp_statement *first = chains->statements, *last = first + chains->statement_count - 1;
    gp_candidate from = last->candidate, to = first->candidate;
    if (chains->branch_count > 1 || !first->on || (from.cell == to.cell && from.digit == to.digit))
        return;
    if (from.cell == to.cell) {
        read_cell(read, to.cell, ~0U);
        return;
    }
    const gp_cell *start = &read->board->rules->cells[to.cell];
    const gp_cell *end = &read->board->rules->cells[from.cell];
    for (int slot = 0; slot < start->house_count; slot++) {
        int house = start->houses[slot];
        if (memchr(end->houses, house, end->house_count) &&
            gp_bits_count(read->board->places[house][to.digit - 1]) == 2)
            read_house(read, house, gp_digit_bit(to.digit));
    }
}

static void read_chains(const reading *read, const gp_step *step)
{
    const gp_chains *chains = &step->chains;
    for (int i = 0; i < chains->statement_count; i++) {
        const gp_statement *statement = &chains->statements[i];
        gp_digits digit = gp_digit_bit(statement->candidate.digit);
        bool is_last_candidate = statement->on && statement->cause == GP_CAUSE_CELL;
        read_cell(read, statement->candidate.cell, is_last_candidate ? ~0U : digit);
        if (statement->on && statement->cause == GP_CAUSE_HOUSE)
            read_house(read, statement->house, digit);
    }
    if (chains->branch_count > 1 && chains->forcing == GP_FORCING_CELL)
        read_pattern_cells(read, step);
    read_house(read, chains->house, chains->digits);
    read_closing_link(read, chains);
}

void gp_premises_find(gp_premises *premises, const gp_board *board, const gp_step *step)
{
    const reading read = {board, premises};
    const gp_techniques hidden_sets = OF(HIDDEN_PAIR) | OF(HIDDEN_TRIPLE) | OF(HIDDEN_QUAD) |
                                      OF(DIRECT_HIDDEN_PAIR) | OF(DIRECT_HIDDEN_TRIPLE);
    gp_digits placed = step->placement.digit ? gp_digit_bit(step->placement.digit) : 0;
    gp_digits digits = gp_step_digits(step, GP_ROLE_MAIN);
    *premises = (gp_premises){0};
    if (step->technique == GP_TECHNIQUE_NAKED_SINGLE) {
        read_cell(&read, step->placement.cell, ~0U);
    } else if (step->technique == GP_TECHNIQUE_BUG) {
        for (int cell = 0; cell < board->rules->cell_count; cell++)
            read_cell(&read, cell, ~0U);
    } else if (gp_step_is(step, GP_FAMILY_CHAINS)) {
        read_chains(&read, step);
    } else if (step->technique == GP_TECHNIQUE_SIMPLE_COLOURING) {
        for (int colour = 0; colour < 2; colour++)
            for (int i = 0; i < step->colouring.colours[colour].count; i++)
                read_pairs_of_places(&read, step->colouring.colours[colour].at[i], digits);
    } else if (gp_step_is(step, GP_FAMILY_SINGLE) || gp_step_is(step, GP_FAMILY_TWO_LINKS) ||
               gp_step_is(step, GP_FAMILY_LOCK) || gp_step_is(step, GP_FAMILY_FISH) ||
               hidden_sets & GP_TECHNIQUE_BIT(step->technique)) {
        /* These argue from where digits can go in houses, and the rest from what cells can hold. */
        read_houses(&read, step, GP_ROLE_MAIN, digits | placed);
        read_houses(&read, step, GP_ROLE_THIRD, placed);
    } else {
        read_pattern_cells(&read, step);
        if (gp_step_is(step, GP_FAMILY_DEADLY))
            read_house(&read, step->deadly.house, step->deadly.set);
        if (step->technique == GP_TECHNIQUE_HIDDEN_RECTANGLE)
            read_pairs_of_places(&read, step->deadly.partners.at[0], step->deadly.set);
        if (step->technique == GP_TECHNIQUE_W_WING)
            read_house(&read, step->w_wing.house, step->w_wing.link);
    }
}
