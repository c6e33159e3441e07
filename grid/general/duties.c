#include "grid/general/duties.h"

#include <stdlib.h>
#include <string.h>

static int duty_count(const gp_duties *duties)
{
    return duties->mark_count + duties->leftover_count;
}

/* For the duty that was added last. */
static void watch(gp_duties *duties, const uint8_t *cells, int count)
{
    int duty = duty_count(duties) - 1;
    uint64_t bit = UINT64_C(1) << duty % 64;
    duties->pending[duty / 64] |= bit;
    for (int i = 0; i < count; i++)
        duties->watching[cells[i]][duty / 64] |= bit;
}

void gp_duties_load(gp_duties *duties, const gp_rules *rules, const gp_puzzle *puzzle)
{
    duties->rules = rules;
    duties->grid = gp_shape_grid(puzzle->shape);
    duties->mark_count = duties->leftover_count = 0;
    memset(duties->pending, 0, sizeof duties->pending);
    memset(duties->watching, 0, rules->cell_count * sizeof duties->watching[0]);
    gp_mark *mark = duties->marks;
    for (int at = 0; gp_marks_next(puzzle, &at, mark); mark = &duties->marks[duties->mark_count]) {
        if (mark->kind->narrow) {
            duties->mark_count++;
            watch(duties, mark->cells, mark->size);
        }
    }
}

void gp_duties_forget_leftovers(gp_duties *duties)
{
    for (int duty = duties->mark_count; duty < duty_count(duties); duty++) {
        int count;
        const uint8_t *cells = gp_duty_cells(duties, duty, &count);
        uint64_t others = ~(UINT64_C(1) << duty % 64);
        duties->pending[duty / 64] &= others;
        for (int i = 0; i < count; i++)
            duties->watching[cells[i]][duty / 64] &= others;
    }
    duties->leftover_count = 0;
}

void gp_duties_add_leftover(gp_duties *duties, const gp_total *total)
{
    int size = gp_area_count(total->area);
    if (size == 0 || size > GP_MAX_LEFTOVER_CELLS || duty_count(duties) == GP_MAX_DUTIES)
        return;
    gp_leftover *added = &duties->leftovers[duties->leftover_count++];
    *added = (gp_leftover){.are_distinct = gp_area_is_distinct(duties->rules, total->area),
                           .sum = total->sum};
    GP_FOR_AREA (cell, total->area)
        added->cells[added->size++] = cell;
    watch(duties, added->cells, size);
}

const uint8_t *gp_duty_cells(const gp_duties *duties, int duty, int *count)
{
    int leftover = duty - duties->mark_count;
    *count = leftover >= 0 ? duties->leftovers[leftover].size : duties->marks[duty].size;
    return leftover >= 0 ? duties->leftovers[leftover].cells : duties->marks[duty].cells;
}
