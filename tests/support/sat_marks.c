#include "tests/support/sat_marks.h"

#include "base/memory.h"
#include "tests/support/testing.h"

#include <stdlib.h>

enum { BROKEN = -1, CRUST = 100 };

static bool is(const sat_mark *mark, const char *type)
{
    return strcmp(mark->type, type) == 0;
}

static bool pair_holds(const sat_mark *mark, int a, int b)
{
    bool are_next = abs(a - b) == 1, is_double = a == 2 * b || b == 2 * a;
    const struct {
        const char *type;
        bool holds;
    } pairs[] = {
        {"bar", are_next},
        {"no-bar", !are_next},
        {"white-dot", are_next},
        {"black-dot", is_double},
        {"no-dot", !are_next && !is_double},
        {"x", a + b == 10},
        {"v", a + b == 5},
        {"no-letter", a + b != 10 && a + b != 5},
        {"difference", abs(a - b) == mark->value},
        {"quotient", a == b * mark->value || b == a * mark->value},
    };
    for (int i = 0; i < GP_LENGTH(pairs); i++)
        if (is(mark, pairs[i].type))
            return pairs[i].holds;
    assert_that(false, "the SAT check does not know the mark '%s'", mark->type);
}

/* The state counts the crusts so far in hundreds, and the sum between them in units. */
static int sandwich_step(const sat_mark *mark, int state, int digit)
{
    if (digit != 1 && digit != mark->digits)
        state += state / CRUST == 1 ? digit : 0;
    else if (state < CRUST || state == CRUST + mark->value)
        state += CRUST;
    else
        return BROKEN;
    return state % CRUST <= mark->value ? state : BROKEN;
}

int sat_mark_step(const sat_mark *mark, int state, int place, int digit)
{
    bool is_last = place == mark->size - 1;
    if (is(mark, "odd") || is(mark, "even"))
        return digit % 2 == is(mark, "odd") ? 0 : BROKEN;
    if (is(mark, "sign") || is(mark, "thermometer"))
        return digit > state ? digit : BROKEN;
    if (is(mark, "sandwich"))
        return sandwich_step(mark, state, digit);
    if (is(mark, "arrow")) {
        state = place ? state - digit : digit;
        return is_last && state ? BROKEN : state;
    }
    if (is(mark, "sum") || is(mark, "cage") || is(mark, "product")) {
        state = is(mark, "product") && place ? state * digit : state + digit;
        return state > mark->value || (is_last && state != mark->value) ? BROKEN : state;
    }
    return !place ? digit : pair_holds(mark, state, digit) ? 0 : BROKEN;
}
