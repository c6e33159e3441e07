#include "db/likeness.h"

#include "grid/marks.h"

#include <limits.h>
#include <string.h>

/* A puzzle as a reader copies it: numbers that may be mistyped, and a drawing that is not. */
typedef struct copy {
    uint64_t drawing;            /* a hash of the shape and of where the marks lie */
    uint16_t sums[GP_MAX_CELLS]; /* the value of the cage that starts in each cell, or 0 */
} copy;

static copy copy_of(const gp_puzzle *puzzle)
{
    const gp_shape *shape = puzzle->shape;
    copy seen = {.drawing = gp_hash(shape->name, strlen(shape->name))};
    GP_FOR_KINDS (kind, shape) {
        if (kind->site == GP_SITE_REGIONS || kind->site == GP_SITE_CAGES) {
            gp_groups groups = gp_marks_groups(puzzle, kind->site);
            seen.drawing ^= gp_hash(groups.of_cell, shape->cells);
        }
    }
    GP_FOR_MARKS (mark, puzzle) {
        if (mark.kind->site == GP_SITE_CAGES)
            seen.sums[mark.cells[0]] = mark.value;
        else if (mark.kind->site != GP_SITE_REGIONS)
            seen.drawing = gp_mix(seen.drawing + gp_hash(mark.cells, mark.size) + mark.type +
                                  ((uint64_t)mark.value << CHAR_BIT));
    }
    return seen;
}

/* Catalogues hold these hashes, so they must never change. */
void gp_likeness_hashes(const gp_puzzle *puzzle, int64_t hashes[GP_LIKENESS_PARTS])
{
    enum { SPARE_BITS = 17 };
    const gp_shape *shape = puzzle->shape;
    copy seen = copy_of(puzzle);
    for (int part = 0; part < GP_LIKENESS_PARTS; part++) {
        uint64_t hash = seen.drawing + part;
        for (int cell = part; cell < shape->cells; cell += GP_LIKENESS_PARTS)
            hash = gp_mix(hash + puzzle->digits[cell] + ((uint64_t)seen.sums[cell] << CHAR_BIT));
        hashes[part] = (int64_t)(hash >> SPARE_BITS);
    }
}

/* Returns the sum of what the statement gives. */
static int64_t run_for_each_part(gp_catalogue *catalogue, const char *sql, const gp_puzzle *puzzle,
                                 int64_t appearance)
{
    int64_t hashes[GP_LIKENESS_PARTS];
    gp_likeness_hashes(puzzle, hashes);
    int64_t sum = 0;
    for (int part = 0; part < GP_LIKENESS_PARTS; part++)
        sum +=
            gp_sql_number(catalogue, sql, gp_sql_integer(hashes[part]), gp_sql_integer(appearance));
    return sum;
}

void gp_likeness_add(gp_catalogue *catalogue, const gp_puzzle *puzzle, int64_t appearance)
{
    run_for_each_part(catalogue, "INSERT OR IGNORE INTO likeness VALUES (?, ?)", puzzle,
                      appearance);
}

bool gp_likeness_holds(gp_catalogue *catalogue, const gp_puzzle *puzzle, int64_t appearance)
{
    return run_for_each_part(catalogue, "SELECT 1 FROM likeness WHERE hash = ? AND appearance = ?",
                             puzzle, appearance) == GP_LIKENESS_PARTS;
}

void gp_likeness_remove(gp_catalogue *catalogue, const gp_puzzle *puzzle, int64_t appearance)
{
    run_for_each_part(catalogue, "DELETE FROM likeness WHERE hash = ? AND appearance = ?", puzzle,
                      appearance);
}

int gp_likeness_compare(const gp_puzzle *printed, const gp_puzzle *typed,
                        gp_difference differences[GP_MAX_DIFFERENCES])
{
    const gp_shape *shape = printed->shape;
    copy ours = copy_of(printed), theirs = copy_of(typed);
    if (typed->shape != shape || ours.drawing != theirs.drawing)
        return -1;
    int count = 0;
    for (int cell = 0; cell < shape->cells; cell++) {
        const gp_difference clues[] = {
            {cell, false, printed->digits[cell], typed->digits[cell]},
            {cell, true, ours.sums[cell], theirs.sums[cell]},
        };
        for (int i = 0; i < GP_LENGTH(clues); i++) {
            if (clues[i].printed == clues[i].typed)
                continue;
            if (count == GP_MAX_DIFFERENCES)
                return -1;
            differences[count++] = clues[i];
        }
    }
    return count;
}
