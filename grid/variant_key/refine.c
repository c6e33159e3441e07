/* Colour refinement, as graph isomorphism programs use it. Each line and digit has a colour: a hash
 * of facts that no disguise can change. A round mixes in the colours of the lines and digits that
 * it meets. Once all lines differ, sorting them by colour gives the canonical form. Where some stay
 * alike, each of them in turn is given a colour of its own, and the least outcome wins.
 *
 * The hashes decide the keys that catalogues hold, so they must never change. */
#include "grid/variant_key/refine.h"

#include "base/bits.h"
#include "base/rng.h"
#include "grid/variant_key/lines.h"
#include "grid/variant_key/moves.h"

#include <limits.h>
#include <string.h>

enum { MOST_SEGMENTS = GP_MAX_CELLS / 2, FULLY_EXPLORED = GP_MAX_LINES + 1 };

typedef struct colours {
    uint64_t lines[GP_MAX_LINES], digits[GP_MAX_DIGITS + 1];
} colours;

typedef struct refiner {
    gp_least *least;
    gp_lines lines;
    const uint16_t *turn; /* the move that is made before the lines are sorted */
    uint8_t solution[GP_MAX_CELLS];
    uint64_t cell_colours[GP_MAX_CELLS];
    /* The turn, then each line that was singled out: on the way here, and to the least so far. */
    uint8_t path[GP_MAX_LINES + 1], least_path[GP_MAX_LINES + 1];
} refiner;

/* The cells that a line shares with a box. */
typedef struct segment {
    gp_digits digits;
    uint8_t band, crossing_band;
    uint64_t colour;
} segment;

/* Every line of a full grid holds the same digits, so rounds alone would tell none apart. How its
 * segments overlap with those beside and below them nearly always does. */
static void colour_segments(refiner *self, int axis)
{
    const gp_lines *lines = &self->lines;
    segment segments[MOST_SEGMENTS];
    uint16_t of_cell[GP_MAX_CELLS];
    int count = 0;
    for (int cell = 0; cell < lines->rules->cell_count; cell++) {
        gp_position at = lines->rules->cells[cell].position;
        const gp_shape *shape = lines->rules->shape;
        if (axis ? at.row % shape->box_height : at.column % shape->box_width) {
            of_cell[cell] = of_cell[lines->rules->cell_at[at.row - axis][at.column - !axis]];
        } else {
            segments[count] = (segment){.band = lines->band[lines->of_cell[axis][cell]],
                                        .crossing_band = lines->band[lines->of_cell[!axis][cell]]};
            of_cell[cell] = count++;
        }
        segments[of_cell[cell]].digits |= gp_digit_bit(self->solution[cell]);
    }
    for (segment *a = segments; a < segments + count; a++) {
        for (segment *b = segments; b < a; b++) {
            if ((a->band == b->band) == (a->crossing_band == b->crossing_band))
                continue;
            uint64_t overlap =
                gp_mix(2 * gp_bits_count(a->digits & b->digits) + (a->band == b->band));
            a->colour += overlap;
            b->colour += overlap;
        }
    }
    for (int cell = 0; cell < lines->rules->cell_count; cell++)
        self->cell_colours[cell] =
            gp_mix(self->cell_colours[cell] + segments[of_cell[cell]].colour);
}

static void mix_round(const refiner *self, colours *colour)
{
    const gp_lines *lines = &self->lines;
    colours met = {0};
    for (int cell = 0; cell < lines->rules->cell_count; cell++) {
        int row = lines->of_cell[0][cell], column = lines->of_cell[1][cell];
        uint64_t all = gp_mix(self->cell_colours[cell] + colour->lines[row] +
                              colour->lines[column] + colour->digits[self->solution[cell]]);
        met.lines[row] += all;
        met.lines[column] += all;
        met.digits[self->solution[cell]] += all;
    }
    uint64_t bands[GP_MAX_LINES] = {0};
    for (int line = 0; line < lines->count; line++)
        bands[lines->band[line]] += colour->lines[line];
    for (int line = 0; line < lines->count; line++)
        colour->lines[line] =
            gp_mix(colour->lines[line] + met.lines[line] + gp_mix(bands[lines->band[line]]));
    for (int digit = 1; digit <= lines->rules->digits; digit++)
        colour->digits[digit] = gp_mix(colour->digits[digit] + met.digits[digit]);
}

/* Counts the pairs of lines that are alike. `rarest` receives the colour that the fewest share,
 * among those that run along `axis` if there are any. */
static int count_alike(const refiner *self, const colours *colour, int axis, uint64_t *rarest)
{
    const gp_lines *lines = &self->lines;
    int pairs = 0, least_cost = INT_MAX;
    for (int line = 0; line < lines->count; line++) {
        int others = -1;
        for (int other = 0; other < lines->count; other++)
            others += colour->lines[other] == colour->lines[line];
        pairs += others;
        int cost = others + (lines->family[lines->band[line]] % 2 == axis ? 0 : GP_MAX_LINES);
        if (others &&
            (cost < least_cost || (cost == least_cost && colour->lines[line] < *rarest))) {
            least_cost = cost;
            *rarest = colour->lines[line];
        }
    }
    return pairs / 2;
}

static int offer(refiner *self, const colours *colour, int depth)
{
    uint16_t source[GP_MAX_CELLS];
    gp_lines_sort(&self->lines, colour->lines, source);
    for (int cell = 0; cell < self->lines.rules->cell_count; cell++)
        source[cell] = self->turn[source[cell]];
    int order = gp_least_offer(self->least, source, NULL);
    if (order < 0)
        memcpy(self->least_path, self->path, sizeof self->path);
    /* A tie is an automorphism: what is left below the fork has all been seen in another guise. */
    for (int fork = 0; fork < depth && order == 0; fork++)
        if (self->path[fork] != self->least_path[fork])
            return fork;
    return FULLY_EXPLORED;
}

/* Singles out columns and rows by turns: it takes one of each to name a digit, and so to tell other
 * lines apart. Returns the depth at which to go on. */
static int explore(refiner *self, colours colour, int depth)
{
    uint64_t rarest = 0;
    int alike = count_alike(self, &colour, depth % 2, &rarest);
    for (int before = -1; alike && alike != before;) {
        before = alike;
        /* It takes two rounds for news to pass from line to line through a digit. */
        mix_round(self, &colour);
        mix_round(self, &colour);
        alike = count_alike(self, &colour, depth % 2, &rarest);
    }
    if (!alike)
        return offer(self, &colour, depth);
    for (int line = 0; line < self->lines.count; line++) {
        if (colour.lines[line] != rarest)
            continue;
        colours singled_out = colour;
        singled_out.lines[line] = gp_mix(rarest + 1);
        self->path[depth] = line;
        int resume = explore(self, singled_out, depth + 1);
        if (resume < depth)
            return resume;
    }
    return FULLY_EXPLORED;
}

void gp_refine_offer(gp_least *least)
{
    const gp_shape *shape = least->puzzle->shape;
    refiner self = {.least = least};
    gp_lines_init(&self.lines, shape);
    colours start = {0};
    for (int line = 0; line < self.lines.count; line++)
        start.lines[line] = gp_mix(self.lines.family[self.lines.band[line]]);
    const gp_moves *turns = gp_moves_of_shape(shape);
    for (int turn = 0; turn < turns->count; turn++) {
        self.turn = gp_move_source(turns, turn);
        self.path[0] = turn;
        for (int cell = 0; cell < shape->cells; cell++) {
            self.solution[cell] = least->solution[self.turn[cell]];
            self.cell_colours[cell] = least->puzzle->digits[self.turn[cell]] != 0;
        }
        colour_segments(&self, 0);
        colour_segments(&self, 1);
        explore(&self, start, 1);
    }
}
