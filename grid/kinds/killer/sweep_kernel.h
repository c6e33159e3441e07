/* The body of a gp_cage_sweep, compiled once for each path. The file that includes it defines
 * SWEEP_NAME, SWEEP_WIDTH and SWEEP_TARGET. */
#pragma once

#include "grid/classic/sweep_vectors.h"
#include "grid/kinds/killer/sweep.h"

enum { NINE = GP_MAX_MARK_CELLS, ALL_NINE = (1 << NINE) - 1, ROUNDS = 2 };

typedef struct block {
    lanes choices[GP_MAX_CAGE_CHOICES];
    lanes needed[GP_MAX_GROUPS]; /* the digits that each must hold */
    lanes culprit;
} block;

KERNEL lanes each(int value)
{
    return (lanes){0} + (uint16_t)value;
}

KERNEL lanes past_first(lanes set)
{
    return set & (set - 1);
}

KERNEL lanes if_single(lanes set)
{
    return if_zero(past_first(set), set, each(0));
}

KERNEL void fail_unless_zero(block *self, lanes fault, int culprit)
{
    self->culprit |= if_zero(fault, each(0), if_zero(self->culprit, each(culprit + 1), each(0)));
}

/* Naked and hidden singles among cells that must hold exactly these digits. Returns other than zero
 * where they cannot. */
KERNEL lanes share_out(lanes *cells, int size, lanes digits, lanes twice)
{
    lanes singles[NINE], settled = {0}, fault = {0};
    for (int i = 0; i < size; i++) {
        lanes only_here = cells[i] & digits & ~twice;
        cells[i] = if_zero(only_here, cells[i] & digits, only_here);
        singles[i] = if_single(cells[i]);
        fault |= past_first(only_here) | (settled & singles[i]);
        settled |= singles[i];
    }
    for (int i = 0; i < size; i++) {
        cells[i] = (cells[i] & ~settled) | singles[i];
        fault = if_zero(cells[i], digits, fault);
    }
    return fault;
}

/* Reads a run's candidates, less the digits that are settled in its other cells. Returns them all,
 * and in `twice` those that are in two cells or more. */
KERNEL lanes gather(const block *self, const gp_run *run, lanes *cells, lanes *twice)
{
    int size = run->size;
    lanes singles[NINE], settled = {0}, once = {0};
    for (int i = 0; i < size; i++) {
        singles[i] = if_single(self->choices[run->cells[i]]);
        settled |= singles[i];
    }
    *twice = each(0);
    for (int i = 0; i < size; i++) {
        cells[i] = (self->choices[run->cells[i]] & ~settled) | singles[i];
        *twice |= once & cells[i];
        once |= cells[i];
    }
    return once;
}

KERNEL void sweep_house(block *self, const gp_run *run, int house)
{
    int size = run->size;
    lanes cells[NINE], twice, once = gather(self, run, cells, &twice);
    lanes all = self->needed[house];
    fail_unless_zero(self, (all & ~once) | share_out(cells, size, all, twice), house);
    for (int i = 0; i < size; i++)
        self->choices[run->cells[i]] = cells[i];
}

KERNEL void sweep_cage(block *self, const gp_cage_plan *plan, int group)
{
    const gp_group *cage = &plan->groups[group];
    int size = cage->run.size;
    lanes *sets = &self->choices[gp_cage_choice(plan, group)];
    lanes cells[NINE], twice, once = gather(self, &cage->run, cells, &twice);
    lanes kept[NINE], needed = each(ALL_NINE), fitting = {0};
    for (int i = 0; i < size; i++)
        kept[i] = each(0);
    /* The lanes are near each other in the search, and have mostly lost the same sets. */
    uint16_t in_any_lane = 0;
    for (int lane = 0; lane < SWEEP_WIDTH; lane++)
        in_any_lane |= (*sets)[lane];
    GP_FOR_BITS (set, in_any_lane) {
        lanes digits = each(cage->sets[set]), bit = each(1 << set), shares[NINE];
        for (int i = 0; i < size; i++)
            shares[i] = cells[i];
        lanes fault = (bit & ~*sets) | (digits & ~once) | (self->needed[group] & ~digits) |
                      share_out(shares, size, digits, twice);
        lanes fits = (lanes)(fault == 0);
        for (int i = 0; i < size; i++)
            kept[i] |= shares[i] & fits;
        needed &= digits | ~fits;
        fitting |= bit & fits;
    }
    for (int i = 0; i < size; i++)
        self->choices[cage->run.cells[i]] = kept[i];
    *sets = fitting;
    self->needed[group] = needed;
    fail_unless_zero(self, (lanes)(fitting == 0), group);
}

/* Pointing and claiming, with cages as well as houses. */
KERNEL void sweep_overlap(block *self, const gp_overlap *overlap)
{
    lanes by_house = self->needed[overlap->house], by_other = self->needed[overlap->other];
    for (int i = 0; i < overlap->of_house.size; i++)
        by_house &= ~self->choices[overlap->of_house.cells[i]];
    for (int i = 0; i < overlap->of_other.size; i++) {
        by_other &= ~self->choices[overlap->of_other.cells[i]];
        self->choices[overlap->of_other.cells[i]] &= ~by_house;
    }
    for (int i = 0; i < overlap->of_house.size; i++)
        self->choices[overlap->of_house.cells[i]] &= ~by_other;
    self->needed[overlap->other] |= by_house;
}

KERNEL void sweep_loose_peers(block *self, const gp_rules *rules)
{
    for (int cell = 0; cell < rules->cell_count; cell++) {
        lanes single = if_single(self->choices[cell]);
        for (int i = 0; i < rules->cells[cell].loose_count; i++)
            self->choices[rules->cells[cell].loose[i]] &= ~single;
    }
}

/* Each digit d becomes 10 - d. */
KERNEL lanes mirrored(lanes digits)
{
    digits = (digits & 0x007) << 6 | (digits & 0x038) | digits >> 6;
    return (digits & 0x049) << 2 | (digits & 0x092) | (digits >> 2 & 0x049);
}

/* Each product adds up every fourth digit in its top four bits. */
KERNEL lanes sum_of(lanes digits)
{
    return ((digits & 0x111) * 0x1590 >> 12) + ((digits >> 1 & 0x11) * 0x2600 >> 12) +
           ((digits >> 2 & 0x11) * 0x3700 >> 12) + ((digits >> 3 & 0x11) * 0x4800 >> 12);
}

KERNEL lanes lowest(lanes digits)
{
    return digits & -digits;
}

KERNEL lanes highest(lanes digits)
{
    UNROLLED
    for (int shift = 1; shift < NINE; shift *= 2)
        digits |= digits >> shift;
    return digits ^ digits >> 1;
}

/* A digit's bit times this, less one, is the digits that are at most `room` above it. */
KERNEL lanes reach_of(lanes room)
{
    lanes reach = if_zero(room >> 3, each(2), each(0));
    UNROLLED
    for (int shift = 1; shift < 8; shift *= 2)
        reach = if_zero(room & (uint16_t)shift, reach, reach << shift);
    return reach;
}

/* Keeps the digits that let the cells come to no more than `sum`. */
KERNEL void limit(block *self, const gp_equation *equation, lanes cells[][NINE], int sum, int index)
{
    lanes room = each(sum), tops[GP_MAX_RUNS], crowding[GP_MAX_RUNS];
    for (int run = 0; run < equation->run_count; run++) {
        lanes digits = {0}, apart = {0};
        for (int i = 0; i < equation->runs[run].size; i++) {
            digits |= cells[run][i];
            apart += sum_of(lowest(cells[run][i]));
        }
        /* Each cell takes the first free digit from its lowest up, which a carry finds. */
        lanes taken = digits ^ ALL_NINE;
        for (int i = 0; i < equation->runs[run].size; i++)
            taken |= taken + lowest(cells[run][i]);
        lanes least = sum_of(taken & digits);
        tops[run] = highest(taken & digits);
        crowding[run] = least - apart;
        room -= least;
    }
    fail_unless_zero(self, room & SIGN_BIT, index);
    lanes reach = reach_of(room);
    for (int run = 0; run < equation->run_count; run++) {
        lanes for_all = tops[run] * reach - 1, own_reach = reach_of(room + crowding[run]);
        for (int i = 0; i < equation->runs[run].size; i++)
            cells[run][i] &= for_all & (lowest(cells[run][i]) * own_reach - 1);
    }
}

/* Cells come to at least a sum if their mirror images come to at most another. */
KERNEL void sweep_equation(block *self, const gp_equation *equation, int index)
{
    lanes cells[GP_MAX_RUNS][NINE];
    int size = 0;
    for (int run = 0; run < equation->run_count; run++) {
        for (int i = 0; i < equation->runs[run].size; i++, size++) {
            lanes digits = self->choices[equation->runs[run].cells[i]];
            cells[run][i] = run < equation->added_runs ? digits : mirrored(digits);
        }
    }
    limit(self, equation, cells, equation->sum, index);
    for (int run = 0; run < equation->run_count; run++)
        for (int i = 0; i < equation->runs[run].size; i++)
            cells[run][i] = mirrored(cells[run][i]);
    limit(self, equation, cells, (NINE + 1) * size - equation->sum, index);
    for (int run = 0; run < equation->run_count; run++)
        for (int i = 0; i < equation->runs[run].size; i++)
            self->choices[equation->runs[run].cells[i]] =
                run < equation->added_runs ? mirrored(cells[run][i]) : cells[run][i];
}

KERNEL void sweep_once(block *self, const gp_cage_plan *plan)
{
    const gp_rules *rules = plan->rules;
    if (rules->has_loose_peers)
        sweep_loose_peers(self, rules);
    for (int house = 0; house < rules->house_count; house++)
        sweep_house(self, &plan->groups[house].run, house);
    for (int cage = rules->house_count; cage < plan->group_count; cage++)
        sweep_cage(self, plan, cage);
    for (int i = 0; i < plan->equation_count; i++)
        sweep_equation(self, &plan->equations[i], plan->group_count + i);
    for (int i = 0; i < plan->overlap_count; i++)
        sweep_overlap(self, &plan->overlaps[i]);
}

SWEEP_TARGET void SWEEP_NAME(const gp_cage_plan *plan, gp_cage_position *positions, int count)
{
    int choice_count = plan->choice_count;
    for (; count > 0; count -= SWEEP_WIDTH, positions += SWEEP_WIDTH) {
        block self;
        self.culprit = each(0);
        for (int group = 0; group < plan->group_count; group++)
            self.needed[group] = each(plan->groups[group].sets ? 0 : plan->rules->all_digits);
        for (int lane = 0; lane < SWEEP_WIDTH; lane++)
            for (int i = 0; i < choice_count; i++)
                self.choices[i][lane] = positions[lane < count ? lane : 0].choices[i];
        for (int round = 0; round < ROUNDS; round++)
            sweep_once(&self, plan);
        for (int lane = 0; lane < SWEEP_WIDTH && lane < count; lane++) {
            positions[lane].culprit = self.culprit[lane];
            for (int i = 0; i < choice_count && !self.culprit[lane]; i++)
                positions[lane].choices[i] = self.choices[i][lane];
        }
    }
}
