#include "rate/bareness.h"

bool gp_has_empty_line(const gp_puzzle *puzzle)
{
    enum { SIDE = 9, ALL_LINES = (1 << SIDE) - 1 };
    if (puzzle->shape != GP_CLASSIC)
        return false;
    unsigned rows = 0, columns = 0;
    for (int cell = 0; cell < GP_CLASSIC_CELLS; cell++) {
        unsigned is_given = puzzle->digits[cell] != 0;
        rows |= is_given << cell / SIDE;
        columns |= is_given << cell % SIDE;
    }
    return (rows & columns) != ALL_LINES;
}
