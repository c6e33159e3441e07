#include "grid/general/duties.h"

#include <stdlib.h>
#include <string.h>

enum { LARGEST_EQUATION = 8, MOST_RUNS = 3 };

static int duty_count(const gp_duties *duties)
{
    return duties->mark_count + duties->leftover_count + duties->equation_count;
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
    duties->mark_count = duties->leftover_count = duties->equation_count = 0;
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

static void forget_sums(gp_duties *duties)
{
    for (int duty = duties->mark_count; duty < duty_count(duties); duty++) {
        int count;
        const uint8_t *cells = gp_duty_cells(duties, duty, &count);
        uint64_t others = ~(UINT64_C(1) << duty % 64);
        duties->pending[duty / 64] &= others;
        for (int i = 0; i < count; i++)
            duties->watching[cells[i]][duty / 64] &= others;
    }
    duties->leftover_count = duties->equation_count = 0;
}

static void add_leftover(gp_duties *duties, const gp_total *total)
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

void gp_duties_derive_leftovers(gp_duties *duties, const uint8_t *digits, int houses)
{
    forget_sums(duties);
    gp_totals totals;
    gp_totals_init(&totals, duties->rules, duties->marks, duties->mark_count, digits);
    const gp_zone *zones;
    int zone_count = gp_zones(duties->rules->shape, &zones);
    for (int i = 0; i < zone_count && zones[i].house_count <= houses; i++) {
        gp_total inside, outside;
        gp_totals_split(&totals, &zones[i], &inside, &outside);
        add_leftover(duties, &inside);
        add_leftover(duties, &outside);
    }
}

static void add_equation(gp_duties *duties, gp_area added, gp_area subtracted, int sum,
                         const gp_area *apart)
{
    int size = gp_area_count(added | subtracted);
    bool is_leftover = gp_area_is_empty(subtracted) && size <= GP_MAX_LEFTOVER_CELLS;
    if (is_leftover || size > LARGEST_EQUATION || duty_count(duties) == GP_MAX_DUTIES)
        return;
    gp_equation equation = gp_equation_make(added, subtracted, sum, apart);
    if (equation.run_count > MOST_RUNS ||
        (size == duties->rules->digits && equation.run_count == 1))
        return;
    for (int i = 0; i < duties->equation_count; i++)
        if (memcmp(duties->equations[i].cells, equation.cells, sizeof equation.cells) == 0)
            return;
    duties->equations[duties->equation_count++] = equation;
    watch(duties, equation.cells, size);
}

/* Takes from each cage that the zone cuts whichever side is smaller. */
static void add_difference(gp_duties *duties, const gp_totals *totals, const gp_zone *zone,
                           const gp_area *apart)
{
    gp_total within = gp_totals_of_zone(totals, zone);
    gp_area beyond = {0}, zone_area = within.area;
    for (const gp_total *cage = totals->cages; cage < totals->cages + totals->cage_count; cage++) {
        if (2 * gp_area_count(cage->area & zone_area) > gp_area_count(cage->area)) {
            within.area &= ~cage->area;
            within.sum -= cage->sum;
            beyond |= cage->area & ~zone_area;
        }
    }
    if (!gp_area_is_empty(within.area) && !gp_area_is_empty(beyond))
        add_equation(duties, within.area, beyond, within.sum, apart);
}

void gp_duties_derive_equations(gp_duties *duties)
{
    const gp_rules *rules = duties->rules;
    gp_totals totals;
    gp_totals_init(&totals, rules, duties->marks, duties->mark_count,
                   (const uint8_t[GP_CLASSIC_CELLS]){0});
    gp_area apart[GP_CLASSIC_CELLS];
    for (int cell = 0; cell < rules->cell_count; cell++)
        apart[cell] = gp_area_peers(rules, cell);
    for (const gp_total *cage = totals.cages; cage < totals.cages + totals.cage_count; cage++)
        GP_FOR_AREA (cell, cage->area)
            apart[cell] |= cage->area & ~gp_area_of(cell);
    const gp_zone *zones;
    int zone_count = gp_zones(rules->shape, &zones);
    for (int i = 0; i <= zone_count && totals.cage_count; i++) {
        gp_total inside, outside;
        gp_totals_split(&totals, &zones[i], &inside, &outside);
        add_equation(duties, inside.area, (gp_area){0}, inside.sum, apart);
        add_equation(duties, outside.area, (gp_area){0}, outside.sum, apart);

        add_difference(duties, &totals, &zones[i], apart);
    }
}

const uint8_t *gp_duty_cells(const gp_duties *duties, int duty, int *count)
{
    int leftover = duty - duties->mark_count, equation = leftover - duties->leftover_count;
    if (equation >= 0) {
        *count = duties->equations[equation].size;
        return duties->equations[equation].cells;
    }
    *count = leftover >= 0 ? duties->leftovers[leftover].size : duties->marks[duty].size;
    return leftover >= 0 ? duties->leftovers[leftover].cells : duties->marks[duty].cells;
}

bool gp_duty_read_sum(const gp_duties *duties, int duty, const uint8_t *digits,
                      const gp_digits *candidates, gp_digits kept[GP_MAX_EQUATION_CELLS])
{
    int count, index = duty - duties->mark_count;
    const uint8_t *cells = gp_duty_cells(duties, duty, &count);
    for (int i = 0; i < count; i++)
        kept[i] = candidates[cells[i]] ? candidates[cells[i]] : gp_digit_bit(digits[cells[i]]);
    if (index >= duties->leftover_count)
        return gp_equation_narrow(&duties->equations[index - duties->leftover_count], kept);
    const gp_leftover *leftover = &duties->leftovers[index];
    gp_total_narrow(kept, count, leftover->sum, leftover->are_distinct);
    return kept[0];
}
