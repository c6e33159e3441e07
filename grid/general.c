#include "grid/general.h"

#include "grid/general/search.h"

#include <string.h>

enum {
    BUDGET = 200000, /* guesses */
    /* Grids with fewer digits are searched sooner than pointing and claiming can help. */
    LEAST_DIGITS_FOR_LOCKING = 9,
};

static gp_digits digits_not_given(const gp_puzzle *puzzle)
{
    gp_digits digits = gp_rules_of_shape(puzzle->shape)->all_digits;
    for (int cell = 0; cell < puzzle->shape->cells; cell++)
        if (puzzle->digits[cell])
            digits &= ~gp_digit_bit(puzzle->digits[cell]);
    return digits;
}

bool gp_general_visit(const gp_puzzle *puzzle, gp_visit *visit, void *context)
{
    const gp_shape *shape = puzzle->shape;
    const gp_rules *rules = gp_rules_acquire_houses(puzzle);
    gp_engine *engine = gp_engine_new(rules);
    gp_search search = {visit, context, .budget = gp_search_needs_budget(shape) ? BUDGET : 0};
    search.alike = gp_shape_needs_numbers(shape) ? 0 : digits_not_given(puzzle);
    gp_logic logic = shape->digits < LEAST_DIGITS_FOR_LOCKING && !shape->kinds[0]
                         ? GP_LOGIC_NAKED_SINGLES
                         : GP_LOGIC_ALL;
    bool is_finished = !gp_engine_load(engine, puzzle, logic) ||
                       gp_search_run(engine, &search) != GP_SEARCH_OVER_BUDGET;
    gp_engine_free(engine);
    gp_rules_release(rules);
    return is_finished;
}

typedef struct tally {
    uint64_t count, limit;
    uint8_t *solution;
    int cells;
} tally;

static bool count_solution(const uint8_t *solution, void *context)
{
    tally *so_far = context;
    if (so_far->count == 0 && so_far->solution)
        memcpy(so_far->solution, solution, so_far->cells);
    return ++so_far->count < so_far->limit;
}

gp_count gp_general_solve(const gp_puzzle *puzzle, uint64_t limit, uint8_t *solution)
{
    /* Telling unique from multiple takes two, whatever the limit. */
    tally found = {0, limit < 2 ? 2 : limit, solution, puzzle->shape->cells};
    bool is_finished = gp_general_visit(puzzle, count_solution, &found);
    gp_count count = {.solutions = found.count < limit ? found.count : limit};
    if (found.count > 1)
        count.status = GP_STATUS_MULTIPLE;
    else if (!is_finished)
        count.status = GP_STATUS_UNKNOWN;
    else
        count.status = found.count ? GP_STATUS_UNIQUE : GP_STATUS_NONE;
    return count;
}
