/* Open positions wait on a stack, and the newest are swept together. Each failure blames the cells
 * of the cage or equation where it showed, and the next guess is where there is most blame for each
 * option. */
#include "grid/kinds/killer/search.h"

#include "base/memory.h"
#include "grid/kinds/killer/sweep.h"

#include <stdlib.h>
#include <string.h>

enum {
    BATCH = 32, /* on every path, so that all make the same guesses */
    MOST_OPTIONS = 12,
    /* The first guesses matter most and are made knowing least, so they are made again after so
     * many failures, and after twice as many, up to the last. */
    FIRST_PATIENCE = 1024,
    LAST_PATIENCE = 8192,
};

/* Each failure counts for a little more than the last, so old blame fades. */
static const double growth = 1.0001, heaviest = 1e100;
/* The part of its open cells' blame that a cage shares. */
static const double share = 0.35;

static gp_cage_sweep *const sweeps[GP_SIMD_COUNT] = {
    [GP_SIMD_PORTABLE] = gp_cage_sweep_portable,
#ifdef GP_SIMD_X86
    [GP_SIMD_AVX2] = gp_cage_sweep_avx2,
    [GP_SIMD_AVX512] = gp_cage_sweep_avx512,
#endif
};

typedef struct searcher {
    gp_engine *engine;
    const gp_search_listener *listener;
    uint32_t start[GP_CLASSIC_CELLS + GP_MAX_HOUSES * GP_MAX_MARK_CELLS]; /* the engine's choices */
    int open_cells;
    gp_cage_plan plan;
    int other_count;
    const gp_mark *others[GP_MAX_MARKS]; /* the marks that the plan leaves out */

    gp_cage_position *stack;
    int depth, capacity;
    uint64_t failures, solutions;
    double weight, blame[GP_CLASSIC_CELLS];
    float per_option[1 << MOST_OPTIONS]; /* by a choice's options; 0 once it is made */
} searcher;

static gp_cage_position *push(searcher *self, const gp_cage_position *position)
{
    if (self->depth == self->capacity) {
        self->capacity = 2 * self->capacity + BATCH;
        self->stack = gp_reallocate(self->stack, self->capacity, sizeof *self->stack);
    }
    self->stack[self->depth] = *position;
    return &self->stack[self->depth++];
}

static void blame_failure(searcher *self, gp_area cells)
{
    self->failures++;
    GP_FOR_AREA (cell, cells)
        self->blame[cell] += self->weight;
    self->weight *= growth;
    if (self->weight < heaviest)
        return;
    /* No cell's blame may fade to nothing, or it would never be guessed. */
    for (int cell = 0; cell < GP_CLASSIC_CELLS; cell++)
        self->blame[cell] = self->blame[cell] / heaviest + 1;
    self->weight /= heaviest;
}

/* A house is not blamed, since it has too many cells to tell anything. */
static gp_area cells_to_blame(const gp_cage_plan *plan, int culprit)
{
    if (culprit >= plan->group_count)
        return plan->equations[culprit - plan->group_count].area;
    return culprit < plan->rules->house_count ? (gp_area){0} : plan->groups[culprit].area;
}

/* True if the other marks have nothing to say. If not, the position has failed or waits again. */
static bool suits_other_marks(searcher *self, gp_cage_position *position)
{
    bool is_unchanged = true;
    for (int other = 0; other < self->other_count; other++) {
        const gp_mark *mark = self->others[other];
        gp_digits kept[GP_MAX_MARK_CELLS];
        gp_area cells = {0};
        for (int i = 0; i < mark->size; i++) {
            kept[i] = position->choices[mark->cells[i]];
            cells |= gp_area_of(mark->cells[i]);
        }
        mark->kind->narrow(mark, self->engine->duties->grid, kept);
        for (int i = 0; i < mark->size; i++) {
            uint16_t *candidates = &position->choices[mark->cells[i]];
            is_unchanged &= !(*candidates & ~kept[i]);
            *candidates &= kept[i];
            if (!*candidates) {
                blame_failure(self, cells);
                return false;
            }
        }
    }
    if (!is_unchanged)
        push(self, position);
    return is_unchanged;
}

/* -1 if no cell has a choice. */
static int choose(const searcher *self, const uint16_t *choices)
{
    const gp_cage_plan *plan = &self->plan;
    double most = 0, open_blame[GP_CLASSIC_CELLS];
    int best = -1;
    for (int cell = 0; cell < plan->rules->cell_count; cell++) {
        double merit = self->blame[cell] * self->per_option[choices[cell]];
        open_blame[cell] = self->blame[cell] * ((choices[cell] & (choices[cell] - 1)) != 0);
        best = merit > most ? cell : best;
        most = merit > most ? merit : most;
    }
    for (int group = plan->rules->house_count; group < plan->group_count; group++) {
        const gp_run *run = &plan->groups[group].run;
        int choice = gp_cage_choice(plan, group);
        double merit = 0;
        for (int i = 0; i < run->size; i++)
            merit += open_blame[run->cells[i]];
        merit *= share * self->per_option[choices[choice]];
        best = merit > most ? choice : best;
        most = merit > most ? merit : most;
    }
    return best;
}

/* Only the engine, with every kind's own propagator, can call a grid a solution. */
static bool is_solution(const searcher *self, const uint16_t *choices)
{
    gp_engine *engine = self->engine;
    gp_engine_restore(engine, self->start, self->open_cells);
    for (int cell = 0; cell < engine->rules->cell_count; cell++)
        if (!choices[cell] || !gp_engine_place(engine, cell, gp_bits_first(choices[cell])))
            return false;
    return gp_engine_deduce(engine);
}

/* Takes a position that has been swept. False if the listener ends the search. */
static bool go_on_from(searcher *self, gp_cage_position *position)
{
    if (position->culprit) {
        blame_failure(self, cells_to_blame(&self->plan, position->culprit - 1));
        return true;
    }
    if (!suits_other_marks(self, position))
        return true;
    int choice = choose(self, position->choices);
    if (choice < 0) {
        if (!is_solution(self, position->choices))
            return true;
        self->solutions++;
        return self->listener->solved(self->listener->context);
    }
    /* A cage takes each set in turn. A cell takes its lowest digit, and then loses it. */
    for (unsigned rest = position->choices[choice]; rest;) {
        bool takes_all =
            choice < self->engine->rules->cell_count && rest != position->choices[choice];
        unsigned taken = takes_all ? rest : rest & -rest;
        push(self, position)->choices[choice] = taken;
        rest &= ~taken;
    }
    return self->listener->guessing(self->listener->context);
}

static bool explore(searcher *self, const gp_cage_position *root)
{
    gp_cage_sweep *sweep = sweeps[gp_simd_chosen()];
    push(self, root);
    for (uint64_t patience = FIRST_PATIENCE; self->depth > 0;) {
        if (self->failures > patience && patience <= LAST_PATIENCE && self->solutions == 0) {
            patience *= 2;
            self->depth = 0;
            push(self, root);
        }
        gp_cage_position batch[BATCH];
        int count = self->depth < BATCH ? self->depth : BATCH;
        self->depth -= count;
        memcpy(batch, self->stack + self->depth, count * sizeof *batch);
        sweep(&self->plan, batch, count);
        for (int i = 0; i < count; i++)
            if (!go_on_from(self, &batch[i]))
                return false;
    }
    return true;
}

bool gp_cage_search(gp_engine *engine, const gp_search_listener *listener)
{
    searcher *self = gp_allocate(1, sizeof *self);
    self->engine = engine;
    self->listener = listener;
    memcpy(self->start, engine->choices, engine->choice_count * sizeof *engine->choices);
    self->open_cells = engine->open_cells;
    self->weight = 1;
    for (unsigned options = 1; options < 1U << MOST_OPTIONS; options++)
        self->per_option[options] = gp_bits_has_one(options) ? 0 : 1.0F / gp_bits_count(options);

    const gp_duties *duties = engine->duties;
    const gp_cage_plan *plan = &self->plan;
    gp_cage_plan_init(&self->plan, engine->rules, duties->marks, duties->mark_count);
    for (const gp_mark *mark = duties->marks; mark < duties->marks + duties->mark_count; mark++)
        if (mark->kind->take_over != gp_cage_search)
            self->others[self->other_count++] = mark;

    gp_cage_position root = {0};
    for (int cell = 0; cell < engine->rules->cell_count; cell++) {
        gp_digits candidates = engine->choices[cell];
        root.choices[cell] = candidates ? candidates : gp_digit_bit(engine->digits[cell]);
        self->blame[cell] = 1;
        for (int i = 0; i < plan->equation_count; i++)
            self->blame[cell] += gp_area_has(plan->equations[i].area, cell);
    }
    for (int group = engine->rules->house_count; group < plan->group_count; group++)
        root.choices[gp_cage_choice(plan, group)] = (1U << plan->groups[group].set_count) - 1;

    bool is_finished = explore(self, &root);
    free(self->stack);
    free(self);
    return is_finished;
}
