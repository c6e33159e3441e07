#include "gen/variant/paths.h"

#include "grid/rules.h"

#include <stdlib.h>

enum {
    SHORTEST = 3,
    LONGEST = 6,
    PERCENT_COVERED = 55, /* more would leave no room to write */
    /* A line's merit. */
    FOR_A_CELL = 8,
    FOR_A_BEND = -2,
    FOR_A_SLANT = -2,
    MOST_LUCK = 10,
};

typedef struct layer {
    const gp_puzzle *full;
    gp_rng *rng;
    int side;
    bool may_slant;
    bool is_taken[GP_CLASSIC_CELLS];
    bool is_crossed[GP_CLASSIC_CELLS]; /* the corner below and to the right of the cell */
    gp_mark line, best;
    uint8_t digits[GP_MAX_MARK_CELLS];
    int best_merit;
} layer;

/* The corner that a slanting step passes through, as in `is_crossed`; -1 for a straight step. */
static int corner_between(const layer *self, int a, int b)
{
    int columns = a % self->side - b % self->side;
    if (columns == 0 || a / self->side == b / self->side)
        return -1;
    return (a < b ? a : b) - ((a < b) == (columns > 0));
}

/* Whether the next cell would lie beside an earlier part of the line, where it could be misread. */
static bool comes_back(const layer *self, int next)
{
    for (int i = 0; i + 1 < self->line.size; i++) {
        int rows = abs(next / self->side - self->line.cells[i] / self->side);
        int columns = abs(next % self->side - self->line.cells[i] % self->side);
        if (rows + columns <= 1 || (rows == 1 && columns == 1 && i + 2 < self->line.size))
            return true;
    }
    return false;
}

static void extend(layer *self, int cell, int merit)
{
    gp_mark *line = &self->line;
    int step_before = line->size ? cell - line->cells[line->size - 1] : 0;
    self->digits[line->size] = self->full->digits[cell];
    line->cells[line->size++] = cell;
    if (line->size >= SHORTEST && merit + MOST_LUCK > self->best_merit &&
        gp_mark_allows(line, self->full->shape, self->full->digits)) {
        int lucky = merit + (int)gp_rng_below(self->rng, MOST_LUCK);
        self->best = lucky > self->best_merit ? *line : self->best;
        self->best_merit = lucky > self->best_merit ? lucky : self->best_merit;
    }
    bool goes_on = line->size < LONGEST && line->kind->may_go_on(self->digits, line->size);
    for (int way = 0; way < 9 && goes_on; way++) {
        int row = cell / self->side + way / 3 - 1, column = cell % self->side + way % 3 - 1;
        int next = row * self->side + column;
        if (row < 0 || row >= self->side || column < 0 || column >= self->side || next == cell ||
            self->is_taken[next] || comes_back(self, next))
            continue;
        int corner = corner_between(self, cell, next);
        if (corner < 0 || (self->may_slant && !self->is_crossed[corner]))
            extend(self, next,
                   merit + FOR_A_CELL + (corner >= 0) * FOR_A_SLANT +
                       (step_before && step_before != next - cell) * FOR_A_BEND);
    }
    line->size--;
}

/* Returns its length, which is 0 if the house has no room for one. */
static int add_line(layer *self, gp_puzzle *full, const gp_kind *kind, const gp_house *house)
{
    self->line = self->best = (gp_mark){.kind = kind};
    self->best_merit = -1;
    for (int place = 0; place < self->side; place++)
        if (!self->is_taken[house->cells[place]])
            extend(self, house->cells[place], 0);
    const gp_mark *best = &self->best;
    for (int i = 0; i < best->size; i++) {
        int corner = i ? corner_between(self, best->cells[i - 1], best->cells[i]) : -1;
        self->is_taken[best->cells[i]] = true;
        if (corner >= 0)
            self->is_crossed[corner] = true;
    }
    if (best->size)
        gp_marks_add(full, best);
    return best->size;
}

void gp_paths_add(gp_puzzle *full, gp_rng *rng)
{
    const gp_shape *shape = full->shape;
    layer self = {full, rng, shape->digits, .may_slant = true};
    const gp_kind *kinds[GP_MAX_KINDS];
    int kind_count = 0, covered = 0;
    GP_FOR_KINDS (kind, shape) {
        self.may_slant &= !kind->fills_corners;
        if (kind->site == GP_SITE_LINES)
            kinds[kind_count++] = kind;
    }
    uint8_t boxes[GP_MAX_MARK_CELLS];
    for (int box = 0; box < shape->digits; box++)
        boxes[box] = box;
    gp_rng_shuffle(rng, boxes, shape->digits, sizeof *boxes);
    const gp_house *houses = gp_rules_of_shape(shape)->houses;
    for (int turn = 0; turn < 2 * shape->digits && kind_count; turn++)
        if (turn < shape->digits || 100 * covered < PERCENT_COVERED * shape->cells)
            covered += add_line(&self, full, kinds[turn % kind_count],
                                &houses[boxes[turn % shape->digits]]);
}
