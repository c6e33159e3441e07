#include "grid/word.h"

#include "grid/rules.h"

#include <limits.h>

enum { SHORTEST_WORD = 2 };

bool gp_word_fits(const gp_shape *shape, int length, gp_error *error)
{
    if (gp_shape_needs_numbers(shape))
        return gp_fail_usage(error,
                             "a %s cannot hide a word, because its rules need digits: choose "
                             "another shape",
                             shape->name);
    if (length < SHORTEST_WORD || length > shape->digits)
        return gp_fail_usage(error,
                             "a %s puzzle hides a word of %d to %d different letters, not %d: "
                             "choose another word or shape",
                             shape->name, SHORTEST_WORD, shape->digits, length);
    return true;
}

typedef struct hider {
    const gp_puzzle *puzzle;
    const uint8_t *solution;
    int least_cost;
    gp_hidden_word best;
} hider;

/* Tries the line of one grid that starts at its left edge and climbs or falls by `slope`. The word
 * is centred on it. */
static void try_line(hider *self, gp_position start, int slope)
{
    const gp_rules *rules = gp_rules_of_shape(self->puzzle->shape);
    gp_hidden_word word = {.length = self->best.length, .on_diagonal = slope != 0};
    gp_digits seen = 0;
    int givens = 0;
    for (int i = 0; i < word.length; i++) {
        int along = (rules->digits - word.length) / 2 + i;
        int cell = rules->cell_at[start.row + slope * along][start.column + along];
        int digit = self->solution[cell];
        if (seen & gp_digit_bit(digit))
            return;
        seen |= gp_digit_bit(digit);
        givens += self->puzzle->digits[cell] != 0;
        word.cells[i] = cell;
        word.letter[digit] = i;
    }
    /* A diagonal looks better than any row, unless its givens spell most of the word. */
    int cost = word.on_diagonal && 2 * givens < word.length ? givens - GP_MAX_DIGITS : givens;
    if (cost >= self->least_cost)
        return;
    for (int digit = 1, spare = word.length; digit <= rules->digits; digit++)
        if (!(seen & gp_digit_bit(digit)))
            word.letter[digit] = spare++;
    self->least_cost = cost;
    self->best = word;
}

gp_hidden_word gp_word_hide(const gp_puzzle *puzzle, const uint8_t *solution, int length)
{
    const gp_shape *shape = puzzle->shape;
    hider self = {puzzle, solution, INT_MAX, {.length = length}};
    gp_position corner = shape->grid_corners[shape->grid_count / 2];
    for (int row = 0; row < shape->digits; row++)
        try_line(&self, (gp_position){corner.row + row, corner.column}, 0);
    try_line(&self, corner, 1);
    try_line(&self, (gp_position){corner.row + shape->digits - 1, corner.column}, -1);
    return self.best;
}
