#include "grid/variant_key/moves.h"

#include "base/memory.h"
#include "grid/rules.h"

#include <stdlib.h>
#include <string.h>

enum { TRANSPOSE = 1, MIRROR = 2, FLIP = 4, TURNS = 8 };

typedef struct lister {
    const gp_rules *rules;
    gp_moves *moves;
    int capacity;
    bool is_transposed;
    uint8_t lines[2][GP_MAX_SIDE]; /* the source of each row, and of each column */
    uint64_t extras[GP_MAX_CELLS]; /* each cell's extra houses */
} lister;

static void add_move(lister *self, const uint16_t *source)
{
    size_t size = self->moves->cells * sizeof *source;
    if (self->moves->count == self->capacity) {
        self->capacity = 2 * self->capacity + TURNS;
        self->moves = gp_reallocate(self->moves, 1, sizeof *self->moves + self->capacity * size);
    }
    memcpy(self->moves->sources + (long)self->moves->count++ * self->moves->cells, source, size);
}

static void add_turn(lister *self, int turn)
{
    const gp_rules *rules = self->rules;
    int last = rules->shape->side - 1;
    uint16_t source[GP_MAX_CELLS];
    for (int cell = 0; cell < rules->cell_count; cell++) {
        gp_position at = rules->cells[cell].position;
        int row = turn & FLIP ? last - at.row : at.row;
        int column = turn & MIRROR ? last - at.column : at.column;
        int from = turn & TRANSPOSE ? rules->cell_at[column][row] : rules->cell_at[row][column];
        if (from < 0)
            return;
        source[cell] = from;
    }
    add_move(self, source);
}

static int source_of(const lister *self, int row, int column)
{
    int from_row = self->lines[0][row], from_column = self->lines[1][column];
    return self->is_transposed ? self->rules->cell_at[from_column][from_row]
                               : self->rules->cell_at[from_row][from_column];
}

/* Whether a cell shares extra houses with just the same of the settled cells as its source does. */
static bool keeps_extras(const lister *self, int row, int column, const int settled[2])
{
    uint64_t here = self->extras[self->rules->cell_at[row][column]];
    uint64_t there = self->extras[source_of(self, row, column)];
    if (!here || !there)
        return here == there;
    for (int other_row = 0; other_row < settled[0]; other_row++)
        for (int other_column = 0; other_column < settled[1]; other_column++)
            if (!(here & self->extras[self->rules->cell_at[other_row][other_column]]) !=
                !(there & self->extras[source_of(self, other_row, other_column)]))
                return false;
    return true;
}

/* Whether the lines before `line` leave it free to come from `from`, with its band whole. */
static bool keeps_bands(const uint8_t *lines, int line, int from, int band_size)
{
    if (line % band_size && from / band_size != lines[line - 1] / band_size)
        return false;
    return !memchr(lines, from, line);
}

/* Settles rows and columns in turn, so that a wrong start is soon dropped. */
static void add_line_moves(lister *self, int depth)
{
    const gp_shape *shape = self->rules->shape;
    int axis = depth % 2, line = depth / 2, settled[2] = {line + 1, line + axis};
    if (line == shape->side) {
        uint16_t source[GP_MAX_CELLS];
        for (int cell = 0; cell < shape->cells; cell++) {
            gp_position at = self->rules->cells[cell].position;
            source[cell] = source_of(self, at.row, at.column);
        }
        add_move(self, source);
        return;
    }
    for (int from = 0; from < shape->side; from++) {
        if (!keeps_bands(self->lines[axis], line, from,
                         axis ? shape->box_width : shape->box_height))
            continue;
        self->lines[axis][line] = from;
        bool keeps = true;
        for (int across = 0; across < settled[!axis] && keeps; across++)
            keeps = keeps_extras(self, axis ? across : line, axis ? line : across, settled);
        if (keeps)
            add_line_moves(self, depth + 1);
    }
}

static void note_extras(lister *self)
{
    const gp_rules *rules = self->rules;
    for (const gp_house *house = rules->houses; house < rules->houses + rules->house_count; house++)
        for (int i = 0; i < rules->digits && house->kind == GP_HOUSE_EXTRA; i++)
            self->extras[house->cells[i]] |= UINT64_C(1) << house->number;
}

static void *list_moves(const gp_shape *shape)
{
    lister self = {gp_rules_of_shape(shape), .moves = gp_allocate(1, sizeof(gp_moves))};
    self.moves->cells = shape->cells;
    bool is_plain = shape->grid_count == 1 && !shape->kinds[0];
    bool keeps_houses = gp_shape_geometry(shape) == GP_CLASSIC && shape->kinds[0] &&
                        !shape->kinds[1] && gp_shape_keeps(shape, GP_KEEPS_LINE_MOVES);
    int turns = is_plain || keeps_houses                ? TRANSPOSE + 1
                : gp_shape_keeps(shape, GP_KEEPS_TURNS) ? TURNS
                                                        : 1;
    note_extras(&self);
    for (int turn = 0; turn < turns; turn++) {
        self.is_transposed = turn & TRANSPOSE;
        if (self.is_transposed && shape->box_height != shape->box_width)
            continue;
        if (keeps_houses)
            add_line_moves(&self, 0);
        else
            add_turn(&self, turn);
    }
    return self.moves;
}

const gp_moves *gp_moves_of_shape(const gp_shape *shape)
{
    return gp_shape_cached(shape, GP_CACHED_MOVES, list_moves);
}
