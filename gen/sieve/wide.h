/* The vector type of basics_kernel.h: the gp_bands of BASICS_WIDTH digits, side by side. */
#pragma once

#include "gen/sieve/position.h"

#define KERNEL static inline __attribute__((always_inline)) BASICS_TARGET

typedef uint32_t wide __attribute__((vector_size(BASICS_WIDTH * sizeof(gp_bands)), may_alias));
#define WIDE(sets, digit) (*(wide *)&(sets)[digit])
#define FOR_DIGITS(digit) for (int(digit) = 0; (digit) < GP_SIDE; (digit) += BASICS_WIDTH)

/* EACH lists the sources of a shuffle, as f(place, x) for each place in a vector. */
#define FOUR(f, x, first) f(first, x), f((first) + 1, x), f((first) + 2, x), f((first) + 3, x)
#if BASICS_WIDTH == 1
#define EACH(f, x) FOUR(f, x, 0)
#elif BASICS_WIDTH == 2
#define EACH(f, x) FOUR(f, x, 0), FOUR(f, x, 4)
#else
#define EACH(f, x) FOUR(f, x, 0), FOUR(f, x, 4), FOUR(f, x, 8), FOUR(f, x, 12)
#endif
#define FLIP(place, bit) (((place) ^ (bit)) % (4 * BASICS_WIDTH))
#define WRAP(place, size) ((place) % (size))

/* Each word joins the one whose place differs from its own in one bit. */
#define JOIN(words, bit) ((words) | __builtin_shufflevector(words, words, EACH(FLIP, bit)))

KERNEL wide for_each_digit(gp_bands cells)
{
    return __builtin_shufflevector(cells, cells, EACH(WRAP, 4));
}

/* The union of the digits' sets, in the place of each. */
KERNEL wide of_any_digit(wide cells)
{
    cells = JOIN(cells, 4);
    return JOIN(cells, 8);
}

KERNEL gp_bands of_first_digit(wide cells)
{
    return __builtin_shufflevector(cells, cells, 0, 1, 2, 3);
}

enum { FIRST_ROW = 0777, ROW_ENDS = 0400400400, ROWS_BUT_ENDS = 0377377377 };

/* The cells of each band, as the columns that they are in. */
KERNEL wide flatten(wide cells)
{
    return (cells | cells >> 9 | cells >> 18) & FIRST_ROW;
}

KERNEL wide unflatten(wide columns)
{
    return columns | columns << 9 | columns << 18;
}

/* Each of these three widens a set to the whole of every row, triad or column that it touches. A
 * flattened box is a triad. */
KERNEL wide whole_rows(wide cells)
{
    wide ends = (((cells & ROWS_BUT_ENDS) + ROWS_BUT_ENDS) | cells) & ROW_ENDS;
    return ends + ends - (ends >> 8);
}

KERNEL wide whole_triads(wide cells)
{
    wide firsts = (cells | cells >> 1 | cells >> 2) & GP_TRIAD_STARTS;
    return (firsts << 3) - firsts;
}

KERNEL wide whole_columns(wide columns)
{
    columns = JOIN(columns, 1);
    return JOIN(columns, 2);
}

KERNEL wide seen_by(wide cells)
{
    wide columns = flatten(cells);
    return whole_rows(cells) | unflatten(whole_columns(columns) | whole_triads(columns));
}
