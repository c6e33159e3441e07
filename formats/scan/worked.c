#include "formats/scan/worked.h"

#include <string.h>

enum { SIDE = 9 };

/* An arrow or a ring may spoil a few givens, but a clear digit that differs is another puzzle's. */
enum { MOST_SPOILT = 6 };

/* `along` and `across` are the steps from a cell to the next in its line, and in the next line. */
static bool has_shown_line(const gp_grid_survey *survey, int along, int across)
{
    for (int line = 0; line < SIDE; line++) {
        int filled = 0, shaded = 0;
        for (int i = 0; i < SIDE; i++) {
            const gp_surveyed_cell *cell = &survey->cells[line * across + i * along];
            filled += cell->content == GP_CONTENT_SYMBOL;
            shaded += cell->paper < 0.95F * cell[line > 0 ? -across : across].paper;
        }
        if (filled == SIDE && shaded > SIDE / 2)
            return true;
    }
    return false;
}

bool gp_survey_is_example(const gp_grid_survey *survey)
{
    return has_shown_line(survey, 1, SIDE) && has_shown_line(survey, SIDE, 1);
}

static bool is_sound(const gp_scanned *grid)
{
    return grid->kind == GP_SCANNED_PUZZLE && grid->status == GP_STATUS_UNIQUE;
}

static bool is_numbered(const gp_scanned *grid)
{
    for (char **phrase = grid->caption; phrase && *phrase; phrase++)
        if (strpbrk(*phrase, "0123456789"))
            return true;
    return false;
}

static bool builds_on(const gp_scanned *grid, const gp_scanned *puzzle)
{
    int spoilt = 0, added = 0;
    for (int i = 0; i < GP_CLASSIC_CELLS; i++) {
        const gp_scanned_cell *cell = &grid->cells[i];
        int given = puzzle->cells[i].digit;
        added += !given && cell->digit;
        if (given && cell->digit != given && (!cell->doubt || ++spoilt > MOST_SPOILT))
            return false;
    }
    return added > 0 || grid->kind == GP_SCANNED_VARIANT ||
           (is_numbered(puzzle) && !is_numbered(grid));
}

void gp_scanned_find_worked(gp_scanned *grids, int count)
{
    for (gp_scanned *grid = grids; grid < grids + count; grid++) {
        /* A clear grid with a digit too many, and so no solution, is a misprint. */
        if (grid->kind == GP_SCANNED_PUZZLE && !is_sound(grid))
            continue;
        for (const gp_scanned *puzzle = grids; puzzle < grids + count; puzzle++)
            if (is_sound(puzzle) && builds_on(grid, puzzle))
                grid->kind = GP_SCANNED_WORKED;
    }
}
