#include "formats/read/kin.h"

#include "formats/read/draft.h"
#include "grid/marks.h"

#include <string.h>

enum { CLASSIC_DIGITS = 9 };

bool gp_finding_is_full(const gp_finding *finding)
{
    return !finding->fault && !memchr(finding->puzzle.digits, 0, finding->puzzle.shape->cells);
}

const gp_shape *gp_shape_of_solution(const gp_shape *shape)
{
    return shape && gp_shape_has_marks(shape) ? gp_shape_geometry(shape) : shape;
}

bool gp_kin_have_one_size(const gp_finding *a, const gp_finding *b)
{
    return !a->fault && !b->fault && a->puzzle.shape->cells == b->puzzle.shape->cells;
}

/* A solution shows more surely than its puzzle whether the digits start from 0. */
static void align(gp_finding *finding, gp_finding *solution)
{
    gp_puzzle *puzzle = &finding->puzzle;
    if (solution->is_transposed != finding->is_transposed && puzzle->shape->grid_count == 1)
        gp_draft_transpose(solution);
    if (!solution->is_zero_based || finding->is_zero_based ||
        memchr(puzzle->digits, puzzle->shape->digits, puzzle->shape->cells))
        return;
    for (int cell = 0; cell < puzzle->shape->cells; cell++)
        puzzle->digits[cell] += puzzle->digits[cell] > 0;
    finding->is_zero_based = true;
}

void gp_kin_supply_solution(gp_finding *finding, gp_finding *solution)
{
    const char *name = solution->part.role == GP_ROLE_SOLUTION ? NULL : solution->part.name;
    if (finding->fault)
        return;
    if (solution->fault && name) {
        gp_finding_fail(finding, solution->fault, "in '%.40s', %s", name, solution->message);
    } else if (solution->fault) {
        gp_finding_fail(finding, solution->fault, "in the supplied solution, %s",
                        solution->message);
    } else if (!gp_kin_have_one_size(finding, solution)) {
        gp_finding_fail(finding, GP_FAULT_WRONG_SOLUTION,
                        "the supplied solution has %d cells, but the puzzle has %d",
                        solution->puzzle.shape->cells, finding->puzzle.shape->cells);
    } else {
        align(finding, solution);
        memcpy(finding->solution, solution->puzzle.digits, finding->puzzle.shape->cells);
        finding->has_solution = true;
    }
}

/* How many of the puzzle's givens the other grid has too. */
static int count_kept(const gp_finding *puzzle, const gp_finding *other)
{
    int kept = 0, shift = other->is_zero_based && !puzzle->is_zero_based;
    for (int cell = 0; cell < puzzle->puzzle.shape->cells; cell++)
        kept += puzzle->puzzle.digits[cell] &&
                puzzle->puzzle.digits[cell] + shift == other->puzzle.digits[cell];
    return kept;
}

/* With fewer givens, any grid might agree with it by chance. */
static bool is_telling(const gp_puzzle *puzzle)
{
    return gp_puzzle_clues(puzzle) * 8 >= puzzle->shape->cells || gp_shape_has_marks(puzzle->shape);
}

/* An unrelated grid keeps about one given in nine, and a solution with a slip nearly all. */
bool gp_kin_answers(const gp_finding *full, const gp_finding *finding)
{
    const gp_puzzle *puzzle = &finding->puzzle;
    if (!gp_kin_have_one_size(full, finding) || !gp_finding_is_full(full) ||
        gp_finding_is_full(finding))
        return false;
    int clues = gp_puzzle_clues(puzzle);
    int slips = puzzle->shape->digits < CLASSIC_DIGITS ? 0 : clues / 8;
    return is_telling(puzzle) && count_kept(finding, full) >= clues - slips;
}

bool gp_kin_have_same_rules(const gp_finding *a, const gp_finding *b)
{
    gp_puzzle refilled = gp_puzzle_with_digits(&a->puzzle, b->puzzle.digits);
    return a->puzzle.shape == b->puzzle.shape && gp_puzzle_equal(&refilled, &b->puzzle);
}

int gp_kin_progress_in(const gp_finding *view, const gp_finding *puzzle)
{
    if (!gp_kin_have_one_size(view, puzzle) || !gp_kin_have_same_rules(view, puzzle))
        return -1;
    int clues = gp_puzzle_clues(&puzzle->puzzle);
    bool keeps_all = is_telling(&puzzle->puzzle) && count_kept(puzzle, view) == clues;
    return keeps_all ? gp_puzzle_clues(&view->puzzle) - clues : -1;
}

void gp_kin_notice_view(gp_reading *reading, const gp_finding *view)
{
    gp_reading_notice(reading, GP_NOTICE_VIEWS, view->line,
                      "a grid that shows the same puzzle partly solved is passed over");
}

bool gp_kin_takes_marks_of(const gp_finding *givens, const gp_finding *marked)
{
    return !givens->fault && !gp_shape_has_marks(givens->puzzle.shape) &&
           givens->puzzle.shape->cells == marked->puzzle.shape->cells;
}

void gp_kin_add_marks_of(gp_finding *givens, const gp_finding *marked)
{
    if (givens->is_transposed != marked->is_transposed)
        gp_draft_transpose(givens);
    GP_FOR_KINDS (kind, marked->puzzle.shape)
        if (!gp_draft_add_kind(givens, kind->name))
            return;
    GP_FOR_MARKS (mark, &marked->puzzle)
        gp_marks_add(&givens->puzzle, &mark);
    gp_draft_finish(givens);
}
