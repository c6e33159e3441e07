#include "grid/plain.h"

#include "base/bits.h"
#include "grid/rules.h"

#include <string.h>

typedef struct {
    const gp_rules *rules;
    uint8_t digits[GP_MAX_CELLS];
    gp_digits in_house[GP_MAX_HOUSES];
    uint64_t found, limit;
    uint8_t *solution;
} search;

/* What a mark leaves for one of its cells, given the others that are filled. */
static gp_digits mark_allows(const search *s, const gp_mark *mark, int cell)
{
    gp_digits sets[GP_MAX_MARK_CELLS];
    int own = 0;
    for (int i = 0; i < mark->size; i++) {
        int digit = s->digits[mark->cells[i]];
        sets[i] = digit ? gp_digit_bit(digit) : s->rules->all_digits;
        own = mark->cells[i] == cell ? i : own;
    }
    mark->kind->narrow(mark, s->rules->grid, sets);
    for (int i = 0; i < mark->size; i++)
        if (!sets[i])
            return 0;
    return sets[own];
}

static gp_digits candidates(const search *s, int index)
{
    const gp_cell *cell = &s->rules->cells[index];
    gp_digits allowed = s->rules->all_digits;
    for (int i = 0; i < cell->house_count; i++)
        allowed &= ~s->in_house[cell->houses[i]];
    for (int i = 0; i < cell->loose_count; i++)
        allowed &= ~(1U << s->digits[cell->loose[i]] >> 1);
    for (const gp_mark *mark = s->rules->marks; mark < s->rules->marks + s->rules->mark_count;
         mark++)
        if (memchr(mark->cells, index, mark->size))
            allowed &= mark_allows(s, mark, index);
    return allowed;
}

/* Places the digit, or takes it back. */
static void toggle(search *s, int index, int digit)
{
    const gp_cell *cell = &s->rules->cells[index];
    s->digits[index] ^= digit;
    for (int i = 0; i < cell->house_count; i++)
        s->in_house[cell->houses[i]] ^= gp_digit_bit(digit);
}

static void explore(search *s)
{
    int best = -1, fewest = GP_MAX_DIGITS + 1;
    for (int cell = 0; cell < s->rules->cell_count && fewest > 1; cell++) {
        int count = s->digits[cell] ? fewest : gp_bits_count(candidates(s, cell));
        if (count < fewest) {
            best = cell;
            fewest = count;
        }
    }
    if (best < 0) {
        if (s->found++ == 0 && s->solution)
            memcpy(s->solution, s->digits, s->rules->cell_count);
        return;
    }
    gp_digits allowed = candidates(s, best);
    for (int digit = 1; digit <= s->rules->digits && s->found < s->limit; digit++) {
        if (!(allowed & gp_digit_bit(digit)))
            continue;
        toggle(s, best, digit);
        explore(s);
        toggle(s, best, digit);
    }
}

static bool place_givens(search *s, const gp_puzzle *puzzle)
{
    for (int cell = 0; cell < s->rules->cell_count; cell++) {
        int digit = puzzle->digits[cell];
        if (digit && !(candidates(s, cell) & gp_digit_bit(digit)))
            return false;
        if (digit)
            toggle(s, cell, digit);
    }
    return true;
}

uint64_t gp_plain_count(const gp_puzzle *puzzle, uint64_t limit, uint8_t *solution)
{
    search s = {.rules = gp_rules_acquire(puzzle), .limit = limit, .solution = solution};
    if (place_givens(&s, puzzle))
        explore(&s);
    gp_rules_release(s.rules);
    return s.found;
}
