/* Each failure blames the guess that led to it, and the cells where it showed. The next guess is
 * where there is most blame for each option. */
#include "grid/general/cage_search.h"

#include "base/memory.h"
#include "grid/sums.h"

#include <string.h>

enum { MOST_SETS = 12, GUESS_BLAME = 4, FEWEST_OPEN_CELLS = 3 };

/* Each failure counts for a little more than the last, so old blame fades. */
static const double growth = 1.0001, heaviest = 1e100;
/* The part of its cells' blame that a cage shares. */
static const double share = 0.3;

typedef struct cage {
    int size, set_count;
    uint8_t cells[GP_MAX_MARK_CELLS];
    const uint16_t *sets; /* of digits that make its sum */
    double blame;
} cage;

struct gp_cage_search {
    gp_engine *engine;
    gp_cage_listener listener;
    double weight;
    double blame[GP_CLASSIC_CELLS];
    int cage_count;
    cage cages[GP_CLASSIC_CELLS];
};

/* Each option keeps one set of digits in all of the cells. */
typedef struct branch {
    const uint8_t *cells;
    int size, option_count;
    uint16_t options[MOST_SETS];
    double *blame;
} branch;

gp_cage_search *gp_cage_search_new(gp_engine *engine, gp_cage_listener listener)
{
    gp_cage_search *self = gp_allocate(1, sizeof *self);
    *self = (gp_cage_search){.engine = engine, .listener = listener, .weight = 1};
    const gp_duties *duties = engine->duties;
    gp_totals totals;
    gp_totals_init(&totals, engine->rules, duties->marks, duties->mark_count,
                   (const uint8_t[GP_CLASSIC_CELLS]){0});
    for (int i = 0; i < totals.cage_count; i++) {
        cage *next = &self->cages[self->cage_count++];
        GP_FOR_AREA (cell, totals.cages[i].area)
            next->cells[next->size++] = (uint8_t)cell;
        next->set_count = gp_sum_combinations(next->size, totals.cages[i].sum, &next->sets);
    }
    for (int cell = 0; cell < engine->rules->cell_count; cell++) {
        self->blame[cell] = 1;
        for (int word = 0; word < GP_DUTY_WORDS; word++)
            self->blame[cell] += gp_bits_count(duties->watching[cell][word]);
    }
    return self;
}

static void blame_failure(gp_cage_search *self, const branch *guessed)
{
    const gp_engine *engine = self->engine;
    *guessed->blame += GUESS_BLAME * self->weight;
    if (engine->failed_choice < 0) {
        int count;
        const uint8_t *cells = gp_duty_cells(engine->duties, engine->failed_duty, &count);
        for (int i = 0; i < count; i++)
            self->blame[cells[i]] += self->weight;
    } else if (engine->failed_choice < engine->rules->cell_count) {
        self->blame[engine->failed_choice] += self->weight;
    }
    self->weight *= growth;
    if (self->weight < heaviest)
        return;
    for (int cell = 0; cell < GP_CLASSIC_CELLS; cell++)
        self->blame[cell] /= heaviest;
    for (int i = 0; i < self->cage_count; i++)
        self->cages[i].blame /= heaviest;
    self->weight /= heaviest;
}

/* Becomes the best branch if its blame for each option beats `*most`. */
static void weigh_cage(const gp_cage_search *self, cage *it, branch *best, double *most)
{
    const gp_engine *engine = self->engine;
    gp_digits held[GP_MAX_MARK_CELLS], all = 0;
    double blame = it->blame;
    int open = 0;
    for (int i = 0; i < it->size; i++) {
        int cell = it->cells[i];
        gp_digits candidates = engine->choices[cell];
        held[i] = candidates ? candidates : gp_digit_bit(engine->digits[cell]);
        all |= held[i];
        open += candidates != 0;
        blame += candidates ? share * self->blame[cell] : 0;
    }
    if (open < FEWEST_OPEN_CELLS || blame <= 2 * *most)
        return;
    branch sets = {it->cells, it->size, .blame = &it->blame};
    for (int set = 0; set < it->set_count; set++) {
        bool fits = !(it->sets[set] & ~all);
        for (int i = 0; i < it->size && fits; i++)
            fits = it->sets[set] & held[i];
        if (fits)
            sets.options[sets.option_count++] = it->sets[set];
    }
    if (sets.option_count > 1 && blame > sets.option_count * *most) {
        *best = sets;
        *most = blame / sets.option_count;
    }
}

/* `cell` is room for the branch to point at. */
static branch choose(gp_cage_search *self, uint8_t *cell)
{
    const uint32_t *candidates = self->engine->choices;
    double most = -1;
    for (int i = 0; i < self->engine->rules->cell_count; i++) {
        if (candidates[i] && self->blame[i] > most * gp_bits_count(candidates[i])) {
            most = self->blame[i] / gp_bits_count(candidates[i]);
            *cell = (uint8_t)i;
        }
    }
    uint16_t lowest = 1U << gp_bits_first(candidates[*cell]);
    branch best = {cell, 1, 2, {lowest, candidates[*cell] & ~lowest}, &self->blame[*cell]};
    for (int i = 0; i < self->cage_count; i++)
        weigh_cage(self, &self->cages[i], &best, &most);
    return best;
}

static bool keep(gp_engine *engine, const branch *it, gp_digits digits)
{
    for (int i = 0; i < it->size; i++)
        if (!gp_engine_strike(engine, it->cells[i], engine->rules->all_digits & ~digits))
            return false;
    return gp_engine_deduce(engine);
}

bool gp_cage_search_run(gp_cage_search *search)
{
    gp_engine *engine = search->engine;
    int open_cells = engine->open_cells;
    if (open_cells == 0)
        return search->listener.solved(search->listener.context);
    if (!search->listener.guessing(search->listener.context))
        return false;
    uint32_t position[GP_CLASSIC_CELLS + GP_MAX_HOUSES * GP_MAX_MARK_CELLS];
    memcpy(position, engine->choices, engine->choice_count * sizeof *position);
    uint8_t cell = 0;
    branch it = choose(search, &cell);
    for (int i = 0; i < it.option_count; i++) {
        if (i > 0)
            gp_engine_restore(engine, position, open_cells);
        if (!keep(engine, &it, it.options[i]))
            blame_failure(search, &it);
        else if (!gp_cage_search_run(search))
            return false;
    }
    return true;
}
