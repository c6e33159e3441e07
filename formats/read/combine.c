#include "formats/read/combine.h"

#include "formats/read/kin.h"

#include <string.h>

/* More grids than this are a collection, in which one has nothing to do with another. */
enum { MOST_RELATED = 64 };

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
        gp_kin_supply_solution(next++, grid);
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
        if (!may_relate(view, puzzle) || !is_puzzle(view) || !gp_kin_have_one_size(view, puzzle))
            continue;
        int progress = gp_kin_progress_in(view, puzzle);
        bool is_respelt = view->part.length != puzzle->part.length;
        bool is_lesser = view->part.is_optional && !puzzle->part.is_optional;
        bool is_copy =
            is_lesser || (view > puzzle && (view->part.role || (!view->part.name && is_respelt)));
        if (progress > 0)
            gp_kin_notice_view(r->reading, view);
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
            gp_kin_answers(grid, puzzle) || (!grid->part.text && !grid->part.is_optional))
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
        if (is_puzzle(puzzle) && gp_kin_takes_marks_of(puzzle, regions)) {
            gp_kin_add_marks_of(puzzle, regions);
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
        if (!answered && gp_kin_answers(grid, puzzle))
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
        gp_kin_supply_solution(owner, grid);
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
