#include "grid/diagnose.h"

#include "base/memory.h"
#include "grid/general.h"

#include <stdlib.h>

/* Up to this many solutions are looked at one by one; past it, each clue is tried by itself. */
enum { MOST_TALLIED = 1000 };

static void add_fix(gp_diagnosis *diagnosis, const gp_puzzle *mended, gp_fix fix)
{
    /* The few givens of a puzzle whose marks do the work have every symmetry by chance. */
    fix.symmetry =
        gp_shape_needs_numbers(mended->shape) ? GP_SYMMETRY_NONE : gp_puzzle_symmetry(mended);
    diagnosis->fixes = gp_reallocate(diagnosis->fixes, diagnosis->fix_count + 1, sizeof fix);
    diagnosis->fixes[diagnosis->fix_count++] = fix;
}

/* Solves the mended puzzle, and lists the fix if it has any solution. */
static bool try_fix(gp_diagnosis *diagnosis, const gp_puzzle *mended, gp_fix fix)
{
    fix.status = gp_solve(mended, 2, NULL).status;
    diagnosis->is_partial |= fix.status == GP_STATUS_UNKNOWN;
    bool has_solution = fix.status == GP_STATUS_UNIQUE || fix.status == GP_STATUS_MULTIPLE;
    if (has_solution)
        add_fix(diagnosis, mended, fix);
    return has_solution;
}

static void try_clues(gp_diagnosis *diagnosis, const gp_puzzle *puzzle)
{
    gp_puzzle mended = *puzzle;
    for (int cell = 0; cell < puzzle->shape->cells && !diagnosis->is_partial; cell++) {
        int given = puzzle->digits[cell];
        mended.digits[cell] = 0;
        /* Another digit can help only where none at all does. */
        bool is_suspect =
            given && try_fix(diagnosis, &mended, (gp_fix){GP_FIX_REMOVE, .cell = cell});
        for (int digit = 1; is_suspect && digit <= puzzle->shape->digits; digit++) {
            mended.digits[cell] = digit;
            if (digit != given)
                try_fix(diagnosis, &mended, (gp_fix){GP_FIX_CHANGE, cell, .value = digit});
        }
        mended.digits[cell] = given;
    }
}

/* Where cages cover the grid, their total shows by how much one mistyped sum is out. */
static void try_sums(gp_diagnosis *diagnosis, const gp_puzzle *puzzle)
{
    const gp_shape *shape = puzzle->shape;
    gp_mark marks[GP_MAX_MARKS];
    int count = gp_marks_list(puzzle, marks);
    int missing = shape->cells * (shape->digits + 1) / 2, uncaged = shape->cells;
    for (const gp_mark *mark = marks; mark < marks + count; mark++) {
        missing -= mark->kind->reasoning == GP_BY_CAGE_SUMS ? mark->value : 0;
        uncaged -= mark->kind->reasoning == GP_BY_CAGE_SUMS ? mark->size : 0;
    }
    for (int i = 0; i < count && missing != 0 && uncaged == 0; i++) {
        gp_mark cage = marks[i];
        gp_error impossible;
        if (cage.kind->reasoning != GP_BY_CAGE_SUMS || cage.value + missing < 0)
            continue;
        cage.value += missing;
        if (!cage.kind->check(&cage, gp_shape_grid(shape), &impossible))
            continue;
        gp_puzzle mended = *puzzle;
        mended.marks_size = 0;
        for (int other = 0; other < count; other++)
            gp_marks_add(&mended, other == i ? &cage : &marks[other]);
        try_fix(diagnosis, &mended, (gp_fix){GP_FIX_SUM, cage.cells[0], .value = cage.value});
    }
}

typedef struct {
    int cells, solutions;
    uint16_t uses[GP_MAX_CELLS][GP_MAX_DIGITS + 1]; /* solutions with each digit in each cell */
} tally;

static bool count_digits(const uint8_t *solution, void *context)
{
    tally *t = context;
    for (int cell = 0; cell < t->cells; cell++)
        t->uses[cell][solution[cell]]++;
    return ++t->solutions < MOST_TALLIED;
}

static void try_additions(gp_diagnosis *diagnosis, const gp_puzzle *puzzle)
{
    const gp_shape *shape = puzzle->shape;
    tally *t = gp_allocate(1, sizeof *t);
    t->cells = shape->cells;
    bool is_whole = gp_general_visit(puzzle, count_digits, t) && t->solutions < MOST_TALLIED;
    /* Trying each clue is quick in a small grid, and could take hours in a sparse large one. */
    diagnosis->is_partial = !is_whole && shape->cells > GP_CLASSIC_CELLS;
    gp_puzzle mended = *puzzle;
    for (int cell = 0; cell < shape->cells; cell++) {
        for (int digit = 1; digit <= shape->digits && !puzzle->digits[cell]; digit++) {
            mended.digits[cell] = digit;
            uint64_t uses = t->uses[cell][digit];
            if (!is_whole && uses < 2 && !diagnosis->is_partial)
                uses = gp_solve(&mended, 2, NULL).solutions;
            diagnosis->digits[cell] |= uses ? gp_digit_bit(digit) : 0;
            if (uses == 1 && !diagnosis->is_partial)
                add_fix(diagnosis, &mended,
                        (gp_fix){GP_FIX_ADD, cell, digit, .status = GP_STATUS_UNIQUE});
        }
        mended.digits[cell] = puzzle->digits[cell];
    }
    free(t);
}

static int compare_fixes(const void *first, const void *second)
{
    const gp_fix *a = first, *b = second;
    if (a->status != b->status)
        return a->status == GP_STATUS_UNIQUE ? -1 : 1;
    if (a->symmetry != b->symmetry)
        return (int)b->symmetry - (int)a->symmetry;
    if (a->action != b->action)
        return (int)a->action - (int)b->action;
    return a->cell != b->cell ? a->cell - b->cell : a->value - b->value;
}

gp_diagnosis *gp_diagnose(const gp_puzzle *puzzle, gp_status status)
{
    gp_diagnosis *diagnosis = gp_allocate(1, sizeof *diagnosis);
    diagnosis->fixes = gp_allocate(1, sizeof *diagnosis->fixes);
    if (status == GP_STATUS_MULTIPLE) {
        try_additions(diagnosis, puzzle);
    } else {
        diagnosis->clash_count = gp_clashes_find(puzzle, diagnosis->clashes, GP_MAX_LISTED_CLASHES);
        try_clues(diagnosis, puzzle);
        try_sums(diagnosis, puzzle);
    }
    qsort(diagnosis->fixes, diagnosis->fix_count, sizeof *diagnosis->fixes, compare_fixes);
    return diagnosis;
}

void gp_diagnosis_free(gp_diagnosis *diagnosis)
{
    if (diagnosis)
        free(diagnosis->fixes);
    free(diagnosis);
}

int gp_redundant_clues(const gp_puzzle *puzzle, uint16_t cells[GP_MAX_CELLS])
{
    int count = 0;
    gp_puzzle thinned = *puzzle;
    for (int cell = 0; cell < puzzle->shape->cells; cell++) {
        if (!puzzle->digits[cell])
            continue;
        thinned.digits[cell] = 0;
        gp_status status = gp_solve(&thinned, 2, NULL).status;
        if (status == GP_STATUS_UNKNOWN)
            return -1;
        if (status == GP_STATUS_UNIQUE)
            cells[count++] = cell;
        thinned.digits[cell] = puzzle->digits[cell];
    }
    return count;
}
