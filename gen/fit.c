/* With the cells fixed, only their digits can change. The search changes a few at a time, first
 * toward fewer solutions until one is left, then from one unique puzzle to a better. */
#include "gen/fit.h"

#include "grid/rules.h"

#include <glib.h>

enum {
    MOST_SOLUTIONS = 20000,    /* that are worth telling apart */
    MOST_SOLUTIONS_ASIDE = 50, /* on the way from one unique puzzle to the next */
    /* Changes in a row that may remove no solution, on the way to the first unique puzzle and to
     * later ones. Counting many solutions uses them up sooner. */
    FIRST_CHANGES = 3000,
    LATER_CHANGES = 100,
    SOLUTIONS_PER_CHANGE = 100,
    SOLUTIONS_PER_WORK = 30,
    CHANGES_PER_WORK = 4,
    PATIENCE = 3000,
    PERCENT_SINGLE_CHANGES = 60,
};

typedef struct {
    gp_puzzle puzzle;
    uint64_t solutions;
    uint8_t solution[GP_CLASSIC_CELLS]; /* if there is only one */
} filling;

typedef struct {
    const gp_rules *rules;
    uint8_t cells[GP_CLASSIC_CELLS];
    int cell_count;
    const uint8_t *fixed; /* the clues that may not change, which `cells` leaves out */
    gp_rng *rng;
    gp_ascent *ascent;
} fitting;

/* A random digit that no peer holds and that is not `old`, or `old` if there is none. */
static int other_digit(const fitting *f, const uint8_t *digits, int cell, int old)
{
    const gp_cell *at = &f->rules->cells[cell];
    unsigned taken = 1U << old;
    for (int i = 0; i < at->peer_count; i++)
        taken |= 1U << digits[at->peers[i]];
    uint8_t open[GP_MAX_DIGITS];
    int count = 0;
    for (int digit = 1; digit <= f->rules->digits; digit++)
        if (!(taken >> digit & 1))
            open[count++] = (uint8_t)digit;
    return count ? open[gp_rng_below(f->rng, count)] : old;
}

/* Changes one clue, or gives it a peer's digit and changes that peer, which is the only way forward
 * in a crowded house. */
static void change(const fitting *f, uint8_t *digits)
{
    int cell = f->cells[gp_rng_below(f->rng, f->cell_count)];
    int old = digits[cell];
    if (gp_rng_below(f->rng, 100) < PERCENT_SINGLE_CHANGES)
        digits[cell] = other_digit(f, digits, cell, old);
    if (digits[cell] != old)
        return;
    const gp_cell *at = &f->rules->cells[cell];
    int start = gp_rng_below(f->rng, at->peer_count);
    for (int i = 0; i < at->peer_count; i++) {
        int peer = at->peers[(start + i) % at->peer_count];
        if (digits[peer] && !f->fixed[peer]) {
            digits[cell] = digits[peer];
            digits[peer] = other_digit(f, digits, peer, digits[cell]);
            return;
        }
    }
}

static void count_solutions(fitting *f, filling *fill, uint64_t limit)
{
    fill->solutions = gp_solve(&fill->puzzle, limit, fill->solution).solutions;
    f->ascent->work +=
        (int)fill->solutions / SOLUTIONS_PER_WORK + !gp_rng_below(f->rng, CHANGES_PER_WORK);
}

/* Moves to a changed filling if that has from one to `most` solutions. */
static bool try_change(fitting *f, filling *fill, uint64_t most)
{
    filling changed = *fill;
    change(f, changed.puzzle.digits);
    count_solutions(f, &changed, most + 1);
    if (changed.solutions == 0 || changed.solutions > most)
        return false;
    *fill = changed;
    return true;
}

static bool make_unique(fitting *f, filling *fill, int changes)
{
    for (int idle = 0; fill->solutions > 1 && idle < changes; idle++) {
        uint64_t before = fill->solutions;
        if (try_change(f, fill, MIN(before, MOST_SOLUTIONS)) && fill->solutions < before)
            idle = 0;
        else
            idle += (int)(before / SOLUTIONS_PER_CHANGE);
    }
    return fill->solutions == 1;
}

static bool is_better(fitting *f, const filling *fill, gp_attempt *attempt)
{
    gp_attempt_set_puzzle(attempt, fill->puzzle.digits, fill->solution);
    return gp_ascent_judge(f->ascent, attempt);
}

void gp_fit(gp_ascent *ascent, const uint8_t *digits, gp_attempt *attempt)
{
    fitting f = {.rules = gp_rules_of_shape(GP_CLASSIC), .rng = &attempt->rng, .ascent = ascent};
    static const gp_pattern no_pattern;
    f.fixed = (ascent->goal->pattern ? ascent->goal->pattern : &no_pattern)->fixed;
    filling best;
    gp_puzzle_init(&best.puzzle, GP_CLASSIC);
    memcpy(best.puzzle.digits, digits, GP_CLASSIC_CELLS);
    for (int cell = 0; cell < GP_CLASSIC_CELLS; cell++)
        if (digits[cell] && !f.fixed[cell])
            f.cells[f.cell_count++] = (uint8_t)cell;
    count_solutions(&f, &best, MOST_SOLUTIONS + 1);
    if (!make_unique(&f, &best, FIRST_CHANGES))
        return;
    gp_ascent_restart(ascent);
    is_better(&f, &best, attempt);
    while (!attempt->found && gp_ascent_idle_work(ascent) < PATIENCE) {
        filling next = best;
        if (try_change(&f, &next, MOST_SOLUTIONS_ASIDE) && make_unique(&f, &next, LATER_CHANGES) &&
            !gp_puzzle_equal(&next.puzzle, &best.puzzle) && is_better(&f, &next, attempt))
            best = next;
    }
}

/* Gives the clues that are free the digits of the attempt's grid, or the next ones that leave a
 * solution beside the fixed clues. */
static void fill_pattern(const gp_pattern *pattern, const uint8_t *grid, uint8_t *digits)
{
    gp_puzzle puzzle;
    gp_puzzle_init(&puzzle, GP_CLASSIC);
    memcpy(puzzle.digits, pattern->fixed, GP_CLASSIC_CELLS);
    bool has_fixed = gp_puzzle_clues(&puzzle) > 0;
    uint8_t solution[GP_CLASSIC_CELLS];
    for (int cell = 0; cell < GP_CLASSIC_CELLS; cell++) {
        if (!pattern->is_clue[cell] || pattern->fixed[cell])
            continue;
        puzzle.digits[cell] = grid[cell];
        while (has_fixed && gp_solve(&puzzle, 1, solution).solutions == 0)
            puzzle.digits[cell] = puzzle.digits[cell] % GP_CLASSIC->digits + 1;
    }
    memcpy(digits, puzzle.digits, GP_CLASSIC_CELLS);
}

void gp_fit_pattern(const gp_goal *goal, gp_attempt *attempt)
{
    uint8_t digits[GP_CLASSIC_CELLS];
    fill_pattern(goal->pattern, attempt->grid, digits);
    gp_ascent ascent = gp_ascent_start(goal, &attempt->rng);
    gp_fit(&ascent, digits, attempt);
}
