#include "formats/read/combine.h"

#include "formats/read/draft.h"
#include "grid/marks.h"

#include <string.h>

/* More grids than this are a collection, in which one has nothing to do with another. */
enum { MOST_RELATED = 64, CLASSIC_DIGITS = 9 };

bool gp_finding_is_full(const gp_finding *finding)
{
    return !finding->fault && !memchr(finding->puzzle.digits, 0, finding->puzzle.shape->cells);
}

const gp_shape *gp_shape_of_solution(const gp_shape *shape)
{
    return shape && gp_shape_has_marks(shape) ? gp_shape_geometry(shape) : shape;
}

static bool have_one_size(const gp_finding *a, const gp_finding *b)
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

/* Passes on any fault that the solution has. */
static void supply_solution(gp_finding *finding, gp_finding *solution)
{
    const char *name = solution->part.role == GP_ROLE_SOLUTION ? NULL : solution->part.name;
    if (finding->fault)
        return;
    if (solution->fault && name) {
        gp_finding_fail(finding, solution->fault, "in '%.40s', %s", name, solution->message);
    } else if (solution->fault) {
        gp_finding_fail(finding, solution->fault, "in the supplied solution, %s",
                        solution->message);
    } else if (!have_one_size(finding, solution)) {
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

/* An unrelated grid keeps about one given in nine, and a solution with a slip nearly all. */
static bool answers(const gp_finding *full, const gp_finding *finding)
{
    const gp_puzzle *puzzle = &finding->puzzle;
    if (!have_one_size(full, finding) || !gp_finding_is_full(full) || gp_finding_is_full(finding))
        return false;
    int clues = gp_puzzle_clues(puzzle);
    bool has_enough = clues * 8 >= puzzle->shape->cells || gp_shape_has_marks(puzzle->shape);
    int slips = puzzle->shape->digits < CLASSIC_DIGITS ? 0 : clues / 8;
    return has_enough && count_kept(finding, full) >= clues - slips;
}

static bool have_same_rules(const gp_finding *a, const gp_finding *b)
{
    gp_puzzle refilled = gp_puzzle_with_digits(&a->puzzle, b->puzzle.digits);
    return a->puzzle.shape == b->puzzle.shape && gp_puzzle_equal(&refilled, &b->puzzle);
}

/* How many digits `view` adds to the puzzle, or -1 if it is not that puzzle. */
static int progress_in(const gp_finding *view, const gp_finding *puzzle)
{
    if (!have_one_size(view, puzzle) || !have_same_rules(view, puzzle))
        return -1;
    int clues = gp_puzzle_clues(&puzzle->puzzle);
    bool has_enough =
        clues * 8 >= puzzle->puzzle.shape->cells || gp_shape_has_marks(puzzle->puzzle.shape);
    return has_enough && count_kept(puzzle, view) == clues ? gp_puzzle_clues(&view->puzzle) - clues
                                                           : -1;
}

static void notice_view(gp_reading *reading, const gp_finding *view)
{
    gp_reading_notice(reading, GP_NOTICE_VIEWS, view->line,
                      "a grid that shows the same puzzle partly solved is passed over");
}

static bool takes_marks_of(const gp_finding *givens, const gp_finding *marked)
{
    return !givens->fault && !gp_shape_has_marks(givens->puzzle.shape) &&
           givens->puzzle.shape->cells == marked->puzzle.shape->cells;
}

static void add_marks_of(gp_finding *givens, const gp_finding *marked)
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

static bool is_dated(const gp_finding *finding)
{
    return finding->issue.date[0] || finding->issue.number != GP_NO_NUMBER;
}

void gp_fold(gp_reading *reading, gp_following following)
{
    if (reading->end - reading->first < 2)
        return;
    gp_finding *last = &reading->queue[reading->end - 1], *before = last - 1;
    int dropped = reading->end - 1;
    bool is_plain = !before->fault && !last->fault && !last->has_solution;
    if (before->lacks_givens && takes_marks_of(last, before)) {
        add_marks_of(last, before);
        last->line = before->line;
        last->issue = is_dated(last) ? last->issue : before->issue;
        dropped--;
    } else if ((last->lacks_givens || (following == GP_FOLLOWS_AS_MARKS && !last->fault)) &&
               takes_marks_of(before, last)) {
        add_marks_of(before, last);
    } else if (is_plain && !before->has_solution && following == GP_FOLLOWS_AS_SOLUTION) {
        supply_solution(before, last);
    } else if (is_plain && !before->has_solution && !is_dated(last) && answers(last, before) &&
               (have_same_rules(before, last) ||
                (!last->puzzle.shape->kinds[0] && gp_puzzle_clues(&before->puzzle) > 0))) {
        gp_reading_notice(reading, GP_NOTICE_SOLUTIONS, last->line,
                          "a full grid that follows its puzzle is read as that puzzle's solution");
        supply_solution(before, last);
    } else if (is_plain && following == GP_FOLLOWS_AS_ITEM && !is_dated(before) &&
               answers(before, last)) {
        supply_solution(last, before);
        dropped--;
    } else if (is_plain && following == GP_FOLLOWS_AS_DRAWING && !is_dated(last) &&
               progress_in(last, before) >= !last->has_pencil_marks) {
        notice_view(reading, last);
    } else {
        return;
    }
    gp_reading_drop(reading, dropped, 1);
}

/* The grids of one record. */
typedef struct {
    gp_reading *reading;
    gp_finding *grids;
    int count;
} record;

#define FOR_GRIDS(grid, r)                                                             \
    for (gp_finding * (grid) = (r)->grids; (grid) < (r)->grids + (r)->count; (grid)++) \
        if (!(grid)->part.is_used)

static bool is_puzzle(const gp_finding *grid)
{
    return !grid->fault && grid->part.role != GP_ROLE_SOLUTION && !gp_finding_is_full(grid);
}

/* Two grids from one list are separate puzzles, whatever they have in common. */
static bool may_relate(const gp_finding *a, const gp_finding *b)
{
    return a->part.field != b->part.field;
}

/* As many solutions by name as there are puzzles go with them in order. */
static void pair_in_order(const record *r)
{
    int puzzles = 0, solutions = 0;
    FOR_GRIDS(grid, r)
    {
        solutions += grid->part.role == GP_ROLE_SOLUTION;
        puzzles +=
            grid->part.role != GP_ROLE_SOLUTION && !grid->part.is_optional && !grid->lacks_givens;
    }
    gp_finding *next = r->grids;
    FOR_GRIDS(grid, r)
    {
        if (puzzles != solutions || grid->part.role != GP_ROLE_SOLUTION)
            continue;
        while (next->part.role == GP_ROLE_SOLUTION || next->part.is_optional || next->lacks_givens)
            next++;
        supply_solution(next++, grid);
        grid->part.is_used = true;
    }
}

static bool shares_no_cell(const gp_finding *a, const gp_finding *b)
{
    for (int cell = 0; cell < a->puzzle.shape->cells; cell++)
        if (a->puzzle.digits[cell] && b->puzzle.digits[cell])
            return false;
    return !gp_shape_has_marks(a->puzzle.shape);
}

/* The same puzzle twice is one, unless both are under names of their own, such as two papers'. */
static void drop_views(const record *r, const gp_finding *puzzle)
{
    FOR_GRIDS(view, r)
    {
        if (!may_relate(view, puzzle) || !is_puzzle(view) || !have_one_size(view, puzzle))
            continue;
        int progress = progress_in(view, puzzle);
        bool is_respelt = view->part.length != puzzle->part.length;
        bool is_lesser = view->part.is_optional && !puzzle->part.is_optional;
        bool is_copy =
            is_lesser || (view > puzzle && (view->part.role || (!view->part.name && is_respelt)));
        if (progress > 0)
            notice_view(r->reading, view);
        view->part.is_used = progress > 0 || (progress == 0 && is_copy) ||
                             (is_lesser && shares_no_cell(view, puzzle));
    }
}

static bool is_text_of(const gp_finding *grid, const char *key)
{
    return grid->part.text && strlen(key) == grid->part.length &&
           memcmp(key, grid->part.text, grid->part.length) == 0;
}

static bool learn_keys(gp_record *known, const gp_finding *grid)
{
    gp_record_init(known, &grid->puzzle);
    return gp_record_learn(known, GP_FACT_KEYS);
}

/* Exports have keys and other canonical forms beside the puzzle, and those look like grids. */
static void drop_keys(const record *r, const gp_finding *puzzle)
{
    gp_record known, other;
    bool has_keys = false;
    FOR_GRIDS(grid, r)
    {
        if (!may_relate(grid, puzzle) || grid->part.role || grid->lacks_givens ||
            answers(grid, puzzle) || (!grid->part.text && !grid->part.is_optional))
            continue;
        if (!has_keys && !(has_keys = learn_keys(&known, puzzle)))
            return;
        bool is_other_form = grid->part.is_optional && !puzzle->part.is_optional &&
                             is_puzzle(grid) && learn_keys(&other, grid) &&
                             strcmp(other.keys.id, known.keys.id) == 0;
        grid->part.is_used = is_other_form || is_text_of(grid, known.keys.puzzle_key) ||
                             is_text_of(grid, known.keys.solution_key);
    }
}

static void give_regions(const record *r, gp_finding *regions)
{
    FOR_GRIDS(puzzle, r)
    {
        if (is_puzzle(puzzle) && takes_marks_of(puzzle, regions)) {
            add_marks_of(puzzle, regions);
            regions->part.is_used = true;
        }
    }
}

/* A full grid goes to the puzzle that it answers. Failing that, it is a wrong solution of the
 * nearest puzzle before it that has none; and so is a damaged grid, if there is only one puzzle. */
static void give_solution(const record *r, gp_finding *grid)
{
    gp_finding *answered = NULL, *nearest = NULL;
    int puzzles = 0;
    FOR_GRIDS(puzzle, r)
    {
        if (!may_relate(grid, puzzle) || (!is_puzzle(puzzle) && !puzzle->fault))
            continue;
        puzzles++;
        if (!answered && answers(grid, puzzle))
            answered = puzzle;
        if (!puzzle->has_solution && (!nearest || puzzle < grid))
            nearest = puzzle;
    }
    bool is_astray = grid->fault ? puzzles == 1 && nearest && !nearest->fault && !grid->part.name
                                 : !grid->part.is_optional;
    gp_finding *owner = answered                                           ? answered
                        : is_astray || grid->part.role == GP_ROLE_SOLUTION ? nearest
                                                                           : NULL;
    if (owner && !owner->has_solution)
        supply_solution(owner, grid);
    grid->part.is_used = owner || grid->part.is_optional;
}

void gp_combine(gp_reading *reading, int first)
{
    record r = {reading, reading->queue + first, reading->end - first};
    if (r.count < 2)
        return;
    pair_in_order(&r);
    if (r.count <= MOST_RELATED) {
        FOR_GRIDS(grid, &r)
        if (is_puzzle(grid))
            drop_views(&r, grid);
        FOR_GRIDS(grid, &r)
        if (grid->lacks_givens)
            give_regions(&r, grid);
        FOR_GRIDS(grid, &r)
        if (!grid->fault)
            drop_keys(&r, grid);
        FOR_GRIDS(grid, &r)
        if (!is_puzzle(grid) && !grid->lacks_givens)
            give_solution(&r, grid);
    }
    gp_reading_sweep(reading, first);
}
