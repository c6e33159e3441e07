#include "gen/variant/judge.h"

#include "grid/general/search.h"

#include <string.h>

enum {
    BOX_SINGLE_RATING = 12,
    LINE_SINGLE_RATING = 15,
    /* Far below the budget of `check`, so that it can confirm whatever is proved here. */
    LARGE_GRID_GUESSES = 300,
};

void gp_judge_init(gp_judge *judge, gp_engine *engine, const uint8_t *solution, int ceiling)
{
    judge->engine = engine;
    judge->solution = solution;
    judge->ceiling = ceiling;
    judge->stand_in = gp_ladder_stand_in(engine->rules->shape, ceiling);
    gp_singles singles = ceiling < LINE_SINGLE_RATING ? GP_SINGLES_IN_BOXES : GP_SINGLES_HIDDEN;
    gp_replay_init(&judge->replay, engine->rules, solution,
                   judge->stand_in.logic >= GP_LOGIC_NAKED_SINGLES ? GP_SINGLES_ALL : singles);
}

int gp_judge_open_cells(gp_judge *judge, const gp_puzzle *puzzle)
{
    gp_engine_load_and_deduce(judge->engine, puzzle, judge->stand_in.logic);
    return judge->engine->open_cells;
}

/* A gp_visit that stops at a solution other than the judge's. */
static bool is_the_solution(const uint8_t *solution, void *context)
{
    const gp_judge *judge = context;
    for (int cell = 0; cell < judge->engine->rules->cell_count; cell++)
        if (solution[cell] != judge->solution[cell])
            return false;
    return true;
}

static bool has_no_other_solution(gp_judge *judge)
{
    bool is_large = gp_search_needs_budget(judge->engine->rules->shape);
    gp_search search = {is_the_solution, judge, is_large ? LARGE_GRID_GUESSES : 0,
                        .guide = judge->solution};
    return gp_search_run(judge->engine, &search) == GP_SEARCH_EXHAUSTED;
}

/* The puzzle was unique, so a second solution differs at a removed cell. The first of those at
 * which it does is each of them in turn. */
static bool stays_unique(gp_judge *judge, const uint16_t *removed, int count)
{
    gp_engine *engine = judge->engine;
    uint32_t choices[GP_MAX_CELLS + GP_MAX_HOUSES * GP_MAX_DIGITS];
    for (int i = 0; i < count; i++) {
        int cell = removed[i], digit = judge->solution[cell] - 1, open_cells = engine->open_cells;
        if (!engine->choices[cell])
            continue;
        memcpy(choices, engine->choices, engine->choice_count * sizeof *choices);
        if (gp_engine_strike(engine, cell, 1U << digit) && !has_no_other_solution(judge))
            return false;
        if (i + 1 < count) {
            gp_engine_restore(engine, choices, open_cells);
            gp_engine_place(engine, cell, digit);
            gp_engine_deduce(engine);
        }
    }
    return true;
}

static bool ladder_solves(gp_judge *judge, const gp_puzzle *position)
{
    gp_difficulty difficulty;
    if (!gp_ladder_rate(position, judge->ceiling, &difficulty))
        return false;
    judge->needed = difficulty.rating;
    return true;
}

/* With no removed cells, nothing is known about the puzzle. */
static bool passes(gp_judge *judge, gp_puzzle *position, const uint16_t *removed, int count)
{
    if (gp_judge_open_cells(judge, position) == 0)
        return true;
    if (judge->stand_in.is_whole)
        return false;
    gp_engine_read(judge->engine, position->digits);
    if (count ? !stays_unique(judge, removed, count) : !has_no_other_solution(judge))
        return false;
    judge->needed = INT_MAX;
    return judge->ceiling == GP_NO_CEILING || ladder_solves(judge, position);
}

bool gp_judge_removal(gp_judge *judge, const gp_puzzle *puzzle, const uint16_t *removed, int count)
{
    judge->needed = 0;
    uint8_t stalled[GP_MAX_CELLS];
    if (gp_replay_fills(&judge->replay, puzzle->digits, removed, count, stalled))
        return true;
    /* Without marks, an engine that has only singles can add nothing to the replay. */
    bool is_replayed = !judge->engine->duties && judge->stand_in.logic < GP_LOGIC_POINTING;
    if (is_replayed && judge->stand_in.is_whole)
        return false;
    gp_puzzle position = gp_puzzle_with_digits(puzzle, stalled);
    if (is_replayed)
        return ladder_solves(judge, &position);
    return passes(judge, &position, removed, count);
}

bool gp_judge_puzzle(gp_judge *judge, const gp_puzzle *puzzle)
{
    judge->needed = 0;
    gp_puzzle position;
    gp_puzzle_copy(&position, puzzle);
    return passes(judge, &position, NULL, 0);
}

bool gp_judge_finds_easy(gp_judge *judge, const gp_puzzle *puzzle)
{
    if (judge->ceiling <
        (gp_shape_is_latin(puzzle->shape) ? LINE_SINGLE_RATING : BOX_SINGLE_RATING))
        return false;
    if (judge->engine->duties ? judge->ceiling >= LINE_SINGLE_RATING
                              : judge->stand_in.logic >= GP_LOGIC_POINTING)
        return gp_judge_open_cells(judge, puzzle) == 0;
    uint16_t empty[GP_MAX_CELLS];
    int count = 0;
    for (int cell = 0; cell < puzzle->shape->cells; cell++) {
        empty[count] = cell;
        count += !puzzle->digits[cell];
    }
    uint8_t stalled[GP_MAX_CELLS];
    return gp_replay_fills(&judge->replay, puzzle->digits, empty, count, stalled);
}
