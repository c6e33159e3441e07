/* Suppose that a base cell holds the candidate that it is to lose. The small cells that it sees are
 * then left with one digit or two. Those with one take it from every cell that they see, which is
 * at least as much as an excluder does. So the rest of the base is among the cells that this leaves
 * with nothing, or with too little. */
#include "rate/techniques/aligned_suspects.h"

#include "grid/area.h"
#include "rate/subsets.h"

#include <string.h>

enum { MOST_DIGITS = 9 };

typedef struct places {
    gp_area of[MOST_DIGITS];
} places;

typedef struct screen {
    const gp_board *board;
    places all;
    gp_area empty, small, triples;
} screen;

/* The cells with at least so many digits. */
typedef struct tally {
    gp_area one, two, three, four;
} tally;

static inline tally tally_of(const places *left)
{
    tally t = {0};
#pragma GCC unroll 9
    for (int bit = 0; bit < MOST_DIGITS; bit++) {
        t.four |= t.three & left->of[bit];
        t.three |= t.two & left->of[bit];
        t.two |= t.one & left->of[bit];
        t.one |= left->of[bit];
    }
    return t;
}

static gp_area peers(const screen *s, int cell)
{
    return gp_area_peers(s->board->rules, cell);
}

/* Puts a digit in a cell, and in any of `excluders` what that and `used` leave it. */
static inline void suppose(const screen *s, int cell, int bit, gp_area excluders, gp_digits used,
                           places *left)
{
    left->of[bit] &= ~peers(s, cell);
    GP_FOR_AREA (excluder, excluders) {
        gp_digits rest = s->board->candidates[excluder] & ~used & ~(1U << bit);
        left->of[gp_bits_first(rest ? rest : 1)] &=
            ~peers(s, excluder) | ((uint64_t)gp_bits_has_one(rest) - 1);
    }
}

static gp_digits digits_left(const places *left, int cell)
{
    gp_digits digits = 0;
#pragma GCC unroll 9
    for (int bit = 0; bit < MOST_DIGITS; bit++)
        digits |= (gp_digits)(left->of[bit][cell / 64] >> cell % 64 & 1) << bit;
    return digits;
}

/* A second cell has one digit left, and that leaves a third with none. */
static gp_area with_a_single(const screen *s, gp_area excluders, int bit, const places *left,
                             gp_area singles, gp_area others)
{
    gp_area suspects = {0};
    GP_FOR_AREA (second, singles) {
        int digit = gp_bits_first(digits_left(left, second));
        places then = *left;
        gp_area shared = excluders & peers(s, second) & s->all.of[digit];
        suppose(s, second, digit, shared, 1U << bit, &then);
        gp_area thirds = others & ~tally_of(&then).one;
        if (!gp_area_is_empty(thirds))
            suspects |= thirds | gp_area_of(second);
    }
    return suspects;
}

/* Whether every way of filling two cells takes the two digits that an excluder has left. */
static bool have_no_way(const screen *s, gp_area excluders, int bit, const places *left, int second,
                        int third)
{
    gp_digits barred[MOST_DIGITS] = {0}, ways = 0, thirds = digits_left(left, third);
    GP_FOR_AREA (excluder, excluders & peers(s, second) & peers(s, third)) {
        gp_digits rest = s->board->candidates[excluder] & ~(1U << bit);
        barred[gp_bits_first(rest)] |= rest & (rest - 1);
        barred[gp_bits_first(rest & (rest - 1))] |= rest & -rest;
    }
    gp_digits clash = gp_rules_sees(s->board->rules, second, third);
    GP_FOR_BITS (digit, digits_left(left, second))
        ways |= thirds & ~barred[digit] & ~(clash << digit);
    return !ways;
}

/* Both have a choice. Then either they have just the two digits of one excluder, or each of their
 * digits is in two excluders. */
static gp_area with_choices(const screen *s, gp_area excluders, int bit, const places *left,
                            gp_area several, gp_area crowded)
{
    gp_area likely = {0}, suspects = {0}, scarce = {0};
    places once = {0}, twice = {0};
    excluders &= (s->triples & s->all.of[bit]) | ~(s->triples | s->all.of[bit]);
    GP_FOR_AREA (excluder, excluders) {
        gp_digits rest = s->board->candidates[excluder] & ~(1U << bit);
        int low = gp_bits_first(rest), high = gp_bits_first(rest & (rest - 1));
        gp_area seen = peers(s, excluder), alike = seen & left->of[low] & left->of[high] & ~crowded;
        twice.of[low] |= once.of[low] & seen;
        twice.of[high] |= once.of[high] & seen;
        once.of[low] |= seen;
        once.of[high] |= seen;
        likely |= alike & -(uint64_t)gp_area_has_several(alike);
    }
    for (int digit = 0; digit < MOST_DIGITS; digit++)
        scarce |= left->of[digit] & ~twice.of[digit];
    likely = (likely | ~scarce) & several;
    for (int second; (second = gp_area_take(&likely)) >= 0;) {
        GP_FOR_AREA (third, likely)
            if (have_no_way(s, excluders, bit, left, second, third))
                suspects |= gp_area_of(second) | gp_area_of(third);
    }
    return suspects;
}

static gp_area suspects_with(const screen *s, int size, int cell, int bit)
{
    gp_area excluders = s->small & peers(s, cell), others = s->empty & ~gp_area_of(cell);
    places left = s->all;
    suppose(s, cell, bit, excluders & s->all.of[bit] & ~s->triples, 0, &left);
    tally t = tally_of(&left);
    gp_area suspects = others & ~t.one;
    if (size == 3 && !gp_area_is_empty(suspects))
        return s->empty; /* any third cell would do */
    if (size == 3)
        suspects = with_a_single(s, excluders, bit, &left, others & ~t.two, others) |
                   with_choices(s, excluders, bit, &left, others & t.two, t.three);
    return gp_area_is_empty(suspects) ? suspects : suspects | gp_area_of(cell);
}

gp_cell_set gp_aligned_suspects(const gp_board *board, int size)
{
    gp_cell_set everything;
    memset(&everything, 0xFF, sizeof everything);
    if (board->rules->cell_count > GP_CLASSIC_CELLS)
        return everything;
    screen s = {.board = board};
    for (int cell = 0; cell < board->rules->cell_count; cell++) {
        GP_FOR_BITS (bit, board->candidates[cell])
            s.all.of[bit] |= gp_area_of(cell);
    }
    tally counts = tally_of(&s.all);
    s.empty = counts.one;
    s.triples = counts.three & ~counts.four;
    s.small = counts.two & ~(size == 3 ? counts.four : counts.three);
    gp_area suspects = {0};
    for (int bit = 0; bit < MOST_DIGITS; bit++) {
        gp_area exposed = size == 3 ? s.empty : (gp_area){0};
        GP_FOR_AREA (excluder, s.small & s.all.of[bit] & ~exposed)
            exposed |= peers(&s, excluder);
        GP_FOR_AREA (cell, s.all.of[bit] & exposed)
            suspects |= suspects_with(&s, size, cell, bit);
    }
    return (gp_cell_set){{suspects[0], suspects[1]}};
}
