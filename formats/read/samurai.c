#include "formats/read/samurai.h"

#include "formats/read/draft.h"
#include "grid/rules.h"
#include "grid/solver.h"

#include <string.h>

enum { SIDE = 9, ORDERS = 120, SAMURAI_CELLS = 369 };

/* Returns how many givens the grids share, or -1 if they disagree. The orders are numbered so that
 * the first is reading order. */
static int lay_out(const uint8_t *const grids[GP_SAMURAI_GRIDS], int order, gp_puzzle *samurai)
{
    const gp_rules *rules = gp_rules_of_shape(samurai->shape);
    const uint8_t *left[GP_SAMURAI_GRIDS];
    memcpy(left, grids, sizeof left);
    bool is_set[SAMURAI_CELLS] = {false};
    int shared = 0;
    for (int place = 0, count = GP_SAMURAI_GRIDS; count > 0; place++, order /= count--) {
        int choice = order % count;
        const uint8_t *grid = left[choice];
        memmove(left + choice, left + choice + 1, (count - choice - 1) * sizeof *left);
        gp_position corner = samurai->shape->grid_corners[place];
        for (int i = 0; i < GP_CLASSIC_CELLS; i++) {
            int cell = rules->cell_at[corner.row + i / SIDE][corner.column + i % SIDE];
            if (is_set[cell] && samurai->digits[cell] != grid[i])
                return -1;
            shared += is_set[cell] && grid[i];
            samurai->digits[cell] = grid[i];
            is_set[cell] = true;
        }
    }
    return shared;
}

static bool are_each_unique(const uint8_t *const grids[GP_SAMURAI_GRIDS])
{
    gp_puzzle alone;
    gp_puzzle_init(&alone, GP_CLASSIC);
    for (int i = 0; i < GP_SAMURAI_GRIDS; i++) {
        memcpy(alone.digits, grids[i], GP_CLASSIC_CELLS);
        if (gp_solve(&alone, 2, NULL).status != GP_STATUS_UNIQUE)
            return false;
    }
    return true;
}

/* Whether the centre's corner boxes could each be another grid's, which is quick to rule out. */
static bool could_overlap(const uint8_t *const grids[GP_SAMURAI_GRIDS])
{
    enum { BOX = 3, LAST_BOX = 6 * SIDE + 6 };
    for (int pair = 0; pair < GP_SAMURAI_GRIDS * GP_SAMURAI_GRIDS; pair++) {
        const uint8_t *first = grids[pair / GP_SAMURAI_GRIDS],
                      *second = grids[pair % GP_SAMURAI_GRIDS];
        bool agree = first != second;
        for (int row = 0; row < BOX * SIDE; row += SIDE)
            agree &= memcmp(first + LAST_BOX + row, second + row, BOX) == 0;
        if (agree)
            return true;
    }
    return false;
}

bool gp_samurai_of_grids(const uint8_t *const grids[GP_SAMURAI_GRIDS], gp_puzzle *samurai)
{
    /* So many shared givens are no accident, even if the samurai turns out to be broken. */
    enum { CONVINCING = 6, FEWEST_CLUES = 60 };
    if (!could_overlap(grids) || are_each_unique(grids))
        return false;
    gp_puzzle_init(samurai, gp_shape_of_cells(SAMURAI_CELLS));
    int fallback = -1;
    for (int order = 0; order < ORDERS; order++) {
        int shared = lay_out(grids, order, samurai);
        if (shared >= 0 && gp_puzzle_clues(samurai) >= FEWEST_CLUES &&
            gp_solve(samurai, 2, NULL).status == GP_STATUS_UNIQUE)
            return true;
        if (shared >= CONVINCING && fallback < 0)
            fallback = order;
    }
    return fallback >= 0 && lay_out(grids, fallback, samurai) >= 0;
}

bool gp_join_samurais(gp_reading *reading)
{
    while (!reading->has_no_samurais) {
        int start = reading->first, count = 0;
        while (start < reading->end && reading->queue[start].is_joined)
            start++;
        gp_finding *five = reading->queue + start;
        const uint8_t *grids[GP_SAMURAI_GRIDS];
        for (; count < MIN(GP_SAMURAI_GRIDS, reading->end - start); count++) {
            grids[count] = five[count].puzzle.digits;
            reading->has_no_samurais |= five[count].fault || five[count].puzzle.shape != GP_CLASSIC;
        }
        if (count < GP_SAMURAI_GRIDS || reading->has_no_samurais)
            return count > 0 && !reading->has_no_samurais;
        gp_puzzle samurai;
        reading->has_no_samurais = !gp_samurai_of_grids(grids, &samurai);
        if (reading->has_no_samurais)
            break;
        gp_reading_notice(reading, GP_NOTICE_SAMURAI, five->line,
                          "five grids that share their corner boxes are read as one samurai");
        five->puzzle = samurai;
        five->has_solution = false;
        five->is_joined = true;
        gp_reading_drop(reading, start + 1, GP_SAMURAI_GRIDS - 1);
    }
    return false;
}
