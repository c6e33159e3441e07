#include "draw/emphasis.h"

#include "base/bits.h"
#include "rate/premises.h"
#include "rate/step_parts.h"
#include "words/symbols.h"

#include <string.h>

/* Which of the candidates that the cells of a role show make the pattern. */
static gp_digits pattern_digits(const gp_step *step, gp_role role)
{
    switch (gp_technique_family(step->technique)) {
    case GP_FAMILY_MARKED:
        return step->marked.needed;
    case GP_FAMILY_DEADLY:
        if (role != GP_ROLE_MAIN)
            return step->deadly.set;
        return step->deadly.pair ? step->deadly.pair : step->deadly.extras;
    case GP_FAMILY_W_WING:
        return role == GP_ROLE_MAIN ? step->w_wing.pair : step->w_wing.link;
    case GP_FAMILY_EXCLUSION:
        return role == GP_ROLE_MAIN ? 0 : ~0U;
    case GP_FAMILY_HOUSE_SUM:
    case GP_FAMILY_LEFTOVERS:
        return 0;
    default:
        return ~0U;
    }
}

static void mark_pattern(gp_cell_emphasis *cells, const gp_step *step)
{
    for (gp_role role = 0; role < GP_ROLE_COUNT; role++) {
        gp_cell_list list = gp_step_cells(step, role);
        for (int i = 0; i < list.count; i++) {
            gp_cell_emphasis *cell = &cells[list.at[i]];
            gp_digits digits = cell->shown & pattern_digits(step, role);
            /* A colour that goes is still a colour. */
            if (!gp_step_is(step, GP_FAMILY_COLOURING))
                digits &= ~cell->struck;
            cell->ringed &= ~digits;
            *(role == GP_ROLE_SECOND ? &cell->squared : &cell->ringed) |= digits;
            cell->heavy |= role == GP_ROLE_THIRD ? digits : 0;
        }
    }
}

static void mark_chains(gp_cell_emphasis *cells, const gp_chains *chains)
{
    for (int i = 0; i < chains->statement_count; i++) {
        const gp_statement *statement = &chains->statements[i];
        gp_cell_emphasis *cell = &cells[statement->candidate.cell];
        gp_digits digit = gp_digit_bit(statement->candidate.digit);
        *(statement->on ? &cell->ringed : &cell->squared) |= digit;
        cell->heavy |= statement->cause == GP_CAUSE_ASSUMED ? digit : 0;
    }
}

void gp_emphasis_choose(gp_cell_emphasis cells[GP_MAX_CELLS], const gp_board *board,
                        const gp_step *step)
{
    int count = board->rules->cell_count;
    gp_premises premises;
    if (step)
        gp_premises_find(&premises, board, step);
    for (int cell = 0; cell < count; cell++)
        cells[cell] =
            (gp_cell_emphasis){.shown = (step ? premises.present : board->candidates)[cell]};
    if (!step)
        return;
    for (int i = 0; i < step->removal_count; i++)
        cells[step->removals[i].cell].struck |= gp_digit_bit(step->removals[i].digit);
    if (step->placement.digit)
        cells[step->placement.cell].placed = gp_digit_bit(step->placement.digit);
    if (gp_step_is(step, GP_FAMILY_CHAINS))
        mark_chains(cells, &step->chains);
    else
        mark_pattern(cells, step);
    for (gp_cell_emphasis *cell = cells; cell < cells + count; cell++)
        cell->shown |= cell->ringed | cell->squared | cell->struck | cell->placed;
}

/* Circles a filled cell that keeps `digit` out of `cell`, unless one is circled already. False if
 * there is none. */
static bool circle_blocker(uint8_t *marks, const gp_board *board, int cell, int digit)
{
    const gp_cell *blocked = &board->rules->cells[cell];
    int blocker = -1;
    for (int i = 0; i < blocked->peer_count; i++)
        if (board->digits[blocked->peers[i]] == digit && (blocker < 0 || marks[blocked->peers[i]]))
            blocker = blocked->peers[i];
    if (blocker >= 0)
        marks[blocker] = GP_MARK_CIRCLE;
    return blocker >= 0;
}

bool gp_emphasis_scan(uint8_t marks[GP_MAX_CELLS], const gp_board *board, const gp_step *step)
{
    memset(marks, 0, GP_MAX_CELLS);
    if (!step || !step->placement.digit)
        return false;
    if (!gp_step_is(step, GP_FAMILY_SINGLE))
        return gp_step_is(step, GP_FAMILY_MARKED) || gp_step_is(step, GP_FAMILY_HOUSE_SUM);
    gp_candidate placed = step->placement;
    int house = step->single.house;
    if (house == GP_NO_HOUSE) {
        for (int digit = 1; digit <= board->rules->digits; digit++)
            if (digit != placed.digit && !circle_blocker(marks, board, placed.cell, digit))
                return false;
        return true;
    }
    GP_FOR_BITS (place, board->empty[house]) {
        int cell = board->rules->houses[house].cells[place];
        if (cell != placed.cell && !circle_blocker(marks, board, cell, placed.digit))
            return false;
    }
    return true;
}
