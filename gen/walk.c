#include "gen/walk.h"

#include "base/memory.h"
#include "grid/key.h"

#include <string.h>

enum { SIDE = 9 };

/* Enough that even from the most regular grid there is, walks collide as rarely as fresh grids. */
enum { MOVES = 160 };

/* The grid by rows or by columns, so that each move is written once. */
typedef struct {
    uint8_t *grid;
    int row_step, column_step;
} view;

static uint8_t *at(view v, int row, int column)
{
    return &v.grid[row * v.row_step + column * v.column_step];
}

static void exchange(uint8_t *a, uint8_t *b)
{
    uint8_t held = *a;
    *a = *b;
    *b = held;
}

static int column_with(view v, int row, int digit)
{
    int column = 0;
    while (*at(v, row, column) != digit)
        column++;
    return column;
}

static gp_digits upright_triad(view v, int top, int column)
{
    return gp_digit_bit(*at(v, top, column)) | gp_digit_bit(*at(v, top + 1, column)) |
           gp_digit_bit(*at(v, top + 2, column));
}

/* In one band, two columns that hold the same three digits change places. */
static void exchange_triads(view v, gp_rng *rng)
{
    int top = 3 * gp_rng_below(rng, 3);
    int first = gp_rng_below(rng, SIDE);
    gp_digits digits = upright_triad(v, top, first);
    for (int step = 1; step < SIDE; step++) {
        int second = (first + step) % SIDE;
        if (upright_triad(v, top, second) != digits)
            continue;
        for (int row = top; row < top + 3; row++)
            exchange(at(v, row, first), at(v, row, second));
        return;
    }
}

/* Two rows of one band exchange their digits along one cycle of columns. */
static void exchange_cycle(view v, gp_rng *rng)
{
    int upper = gp_rng_below(rng, SIDE);
    int lower = upper / 3 * 3 + (upper + 1) % 3;
    uint8_t column_of[SIDE + 1] = {0};
    for (int column = 0; column < SIDE; column++)
        column_of[*at(v, upper, column)] = (uint8_t)column;
    int start = gp_rng_below(rng, SIDE);
    int column = start;
    do {
        exchange(at(v, upper, column), at(v, lower, column));
        column = column_of[*at(v, upper, column)];
    } while (column != start);
}

/* Two digits change places in a set of rows that no column or box ties to any other row. */
static void exchange_chain(view v, gp_rng *rng)
{
    int digit = 1 + gp_rng_below(rng, SIDE);
    int other = 1 + (digit + gp_rng_below(rng, SIDE - 1)) % SIDE;
    uint8_t *cells[SIDE][2];
    uint32_t houses[SIDE] = {0}; /* nine bits of columns, then nine of boxes */
    for (int row = 0; row < SIDE; row++) {
        for (int i = 0; i < 2; i++) {
            int column = column_with(v, row, i ? other : digit);
            cells[row][i] = at(v, row, column);
            houses[row] |= 1U << column | 1U << (SIDE + row / 3 * 3 + column / 3);
        }
    }
    uint32_t chain = houses[gp_rng_below(rng, SIDE)];
    for (uint32_t before = 0; before != chain;) {
        before = chain;
        for (int row = 0; row < SIDE; row++)
            chain |= houses[row] & chain ? houses[row] : 0;
    }
    for (int row = 0; row < SIDE; row++)
        if (houses[row] & chain)
            exchange(cells[row][0], cells[row][1]);
}

void gp_walk(uint8_t grid[GP_CLASSIC_CELLS], gp_rng *rng)
{
    static void (*const moves[])(view, gp_rng *) = {exchange_triads, exchange_cycle, exchange_cycle,
                                                    exchange_chain};
    const view views[] = {{grid, SIDE, 1}, {grid, 1, SIDE}};
    for (int move = 0; move < MOVES; move++) {
        view v = views[gp_rng_below(rng, GP_LENGTH(views))];
        moves[move % GP_LENGTH(moves)](v, rng);
    }
    uint8_t walked[GP_CLASSIC_CELLS];
    memcpy(walked, grid, sizeof walked);
    gp_transform shuffle = gp_transform_random(GP_CLASSIC, rng);
    for (int cell = 0; cell < GP_CLASSIC_CELLS; cell++)
        grid[cell] = shuffle.digit[walked[shuffle.source[cell]]];
}
