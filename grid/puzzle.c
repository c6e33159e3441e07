#include "grid/puzzle.h"

#include <string.h>

void gp_puzzle_init(gp_puzzle *puzzle, const gp_shape *shape)
{
    memset(puzzle, 0, offsetof(gp_puzzle, marks));
    puzzle->shape = shape;
}

void gp_puzzle_copy(gp_puzzle *to, const gp_puzzle *from)
{
    to->shape = from->shape;
    to->marks_size = from->marks_size;
    memmove(to->digits, from->digits, from->shape->cells);
    if (from->marks_size)
        memmove(to->marks, from->marks, from->marks_size);
}

int gp_puzzle_clues(const gp_puzzle *puzzle)
{
    int clues = 0;
    for (int cell = 0, cells = puzzle->shape->cells; cell < cells; cell++)
        clues += puzzle->digits[cell] != 0;
    return clues;
}

gp_puzzle gp_puzzle_with_digits(const gp_puzzle *puzzle, const uint8_t *digits)
{
    gp_puzzle filled;
    gp_puzzle_copy(&filled, puzzle);
    memcpy(filled.digits, digits, puzzle->shape->cells);
    return filled;
}

bool gp_puzzle_equal(const gp_puzzle *a, const gp_puzzle *b)
{
    return a->shape == b->shape && memcmp(a->digits, b->digits, a->shape->cells) == 0 &&
           a->marks_size == b->marks_size && memcmp(a->marks, b->marks, a->marks_size) == 0;
}
