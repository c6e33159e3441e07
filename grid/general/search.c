/* Each guess is one option of one choice: first it is taken, then it is struck. The search takes a
 * choice that has few options and has lately run out of them. That keeps it at the hard part of a
 * large grid, rather than failing there afresh under each guess made elsewhere. */
#include "grid/general/search.h"

#include "base/memory.h"
#include "base/progress.h"

#include <stdlib.h>
#include <string.h>

/* A quarter of all blame is forgiven every so many failures. */
enum { BLAME = 64, FAILURES_BETWEEN_PARDONS = 64 };

/* In failures: when to start again for the first time, and when a kind may take over. */
enum { FIRST_PATIENCE = 128, FAILURES_BEFORE_TAKE_OVER = 64 };

enum { GUESSES_BETWEEN_REPORTS = 1 << 15 };

typedef struct guess {
    gp_option option;
    int open_cells;
} guess;

typedef struct searcher {
    gp_engine *engine;
    const gp_search *search;
    int depth, capacity;
    guess *guesses;
    uint32_t *positions; /* the choices before each guess */
    uint32_t *blame;     /* by choice */
    uint64_t guess_count, failures, solutions;
    uint64_t patience;        /* the count of failures at which to start again */
    const gp_kind *successor; /* the kind that has taken over */
    gp_search_end end;
} searcher;

static bool may_guess(void *context)
{
    searcher *self = context;
    if (++self->guess_count != self->search->budget &&
        (self->guess_count % GUESSES_BETWEEN_REPORTS || gp_progress_searching(self->guess_count)))
        return true;
    self->end = GP_SEARCH_OVER_BUDGET;
    return false;
}

static bool visit_solution(void *context)
{
    searcher *self = context;
    self->solutions++;
    if (self->search->visit && self->search->visit(self->engine->digits, self->search->context))
        return true;
    self->end = GP_SEARCH_STOPPED;
    return false;
}

static void hand_over(searcher *self)
{
    GP_FOR_KINDS (kind, self->engine->rules->shape) {
        if (kind->take_over) {
            self->successor = kind;
            self->patience = 0;
        }
    }
}

static void blame_failure(searcher *self)
{
    const gp_engine *engine = self->engine;
    if (engine->failed_choice >= 0) {
        self->blame[engine->failed_choice] += BLAME;
    } else {
        int count;
        const uint8_t *cells = gp_duty_cells(engine->duties, engine->failed_duty, &count);
        for (int i = 0; i < count; i++)
            self->blame[cells[i]] += BLAME / 4;
    }
    if (self->failures == FAILURES_BEFORE_TAKE_OVER)
        hand_over(self);
    if (++self->failures % FAILURES_BETWEEN_PARDONS == 0)
        for (int choice = 0; choice < self->engine->choice_count; choice++)
            self->blame[choice] -= self->blame[choice] / 4;
}

static gp_option option_of(const gp_rules *rules, int choice, int bit)
{
    if (choice < rules->cell_count)
        return (gp_option){choice, bit};
    choice -= rules->cell_count;
    return (gp_option){rules->houses[choice / rules->digits].cells[bit], choice % rules->digits};
}

/* Blame is weighed against the number of options. -1 if no open choice has enough. */
static int most_blamed(const searcher *self)
{
    int best = -1;
    uint32_t most = 0;
    for (int choice = 0; choice < self->engine->choice_count; choice++) {
        if (self->blame[choice] <= most || !self->engine->choices[choice])
            continue;
        int count = gp_bits_count(self->engine->choices[choice]);
        uint32_t blame = self->blame[choice] / (count * count);
        if (blame > most) {
            best = choice;
            most = blame;
        }
    }
    return best;
}

static int fewest_options(const uint32_t *choices, int choice_count)
{
    int best = -1, fewest = GP_MAX_DIGITS + 1;
    for (int choice = 0; choice < choice_count && fewest > 2; choice++) {
        int count = choices[choice] ? gp_bits_count(choices[choice]) : fewest;
        if (count < fewest) {
            best = choice;
            fewest = count;
        }
    }
    return best;
}

static int choose(const searcher *self)
{
    const gp_engine *engine = self->engine;
    /* While guesses keep working, or keep leading to solutions, any cell will do. */
    if (self->failures <= self->solutions)
        return fewest_options(engine->choices, engine->rules->cell_count);
    int choice = most_blamed(self);
    return choice >= 0 ? choice : fewest_options(engine->choices, engine->choice_count);
}

static gp_option pick_option(const searcher *self, int choice)
{
    const gp_rules *rules = self->engine->rules;
    uint32_t options = self->engine->choices[choice];
    if (self->search->guide) {
        GP_FOR_BITS (bit, options) {
            gp_option option = option_of(rules, choice, bit);
            if (self->search->guide[option.cell] == option.digit + 1)
                return option;
        }
    }
    if (self->search->rng)
        for (int skip = gp_rng_below(self->search->rng, gp_bits_count(options)); skip > 0; skip--)
            options &= options - 1;
    return option_of(rules, choice, gp_bits_first(options));
}

static uint32_t *position_at(const searcher *self, int depth)
{
    return self->positions + (size_t)depth * self->engine->choice_count;
}

static bool go_deeper(searcher *self)
{
    gp_engine *engine = self->engine;
    size_t position_size = engine->choice_count * sizeof *engine->choices;
    if (self->depth == self->capacity) {
        self->capacity = 2 * self->capacity + 16;
        self->guesses = gp_reallocate(self->guesses, self->capacity, sizeof *self->guesses);
        self->positions = gp_reallocate(self->positions, self->capacity, position_size);
    }
    gp_option option = pick_option(self, choose(self));
    memcpy(position_at(self, self->depth), engine->choices, position_size);
    self->guesses[self->depth++] = (guess){option, engine->open_cells};
    return gp_engine_place(engine, option.cell, option.digit);
}

static gp_digits still_alike(const searcher *self)
{
    gp_digits alike = self->search->alike;
    for (int cell = 0; cell < self->engine->rules->cell_count; cell++)
        if (!self->engine->choices[cell])
            alike &= ~gp_digit_bit(self->engine->digits[cell]);
    return alike;
}

static bool go_back(searcher *self)
{
    guess last = self->guesses[--self->depth];
    gp_engine_restore(self->engine, position_at(self, self->depth), last.open_cells);
    gp_digits failed = 1U << last.option.digit;
    gp_digits alike =
        self->solutions == 0 && (self->search->alike & failed) ? still_alike(self) : 0;
    return gp_engine_strike(self->engine, last.option.cell, alike & failed ? alike : failed);
}

/* A poor guess near the top can take for ever to refute. So until there is a solution to lose, the
 * search now and then drops its guesses and keeps only the blame, which makes better ones. */
static bool start_again(searcher *self)
{
    if (self->solutions > 0 || self->failures < self->patience)
        return false;
    self->patience += self->patience / 2;
    self->depth = 0;
    gp_engine_restore(self->engine, position_at(self, 0), self->guesses[0].open_cells);
    return true;
}

/* Returns when the solutions have run out, or with `end` set. */
static void explore(searcher *self)
{
    gp_engine *engine = self->engine;
    for (bool holds = true;;) {
        if (!holds || !gp_engine_deduce(engine)) {
            if (self->depth > 0)
                blame_failure(self);
        } else if (self->successor && engine->open_cells > 0) {
            if (!self->successor->take_over(engine,
                                            &(gp_search_listener){may_guess, visit_solution, self}))
                return;
        } else if (engine->open_cells > 0) {
            if (!may_guess(self))
                return;
            holds = go_deeper(self);
            continue;
        } else if (!visit_solution(self)) {
            return;
        }
        if (self->depth == 0)
            return;
        holds = start_again(self) || go_back(self);
    }
}

gp_search_end gp_search_run(gp_engine *engine, const gp_search *search)
{
    searcher self = {.engine = engine, .search = search, .patience = FIRST_PATIENCE};
    self.blame = gp_allocate(engine->choice_count, sizeof *self.blame);
    self.end = GP_SEARCH_EXHAUSTED;
    explore(&self);
    free(self.blame);
    free(self.guesses);
    free(self.positions);
    return self.end;
}
