#include "grid/kinds/killer/plan.h"

#include "grid/sums.h"

/* An equation whose cells and runs come to more says too little to pay for its time. */
enum { LARGEST_EQUATION = 2 * GP_MAX_RUNS };

static gp_run run_of(gp_area area)
{
    gp_run run = {0};
    GP_FOR_AREA (cell, area)
        run.cells[run.size++] = cell;
    return run;
}

static gp_group *add_group(gp_cage_plan *plan, gp_area area)
{
    int index = plan->group_count++;
    for (int house = 0; house < index && house < plan->rules->house_count; house++) {
        gp_area other = plan->groups[house].area;
        if (gp_area_count(other & area) > 1 && plan->overlap_count < GP_MAX_OVERLAPS)
            plan->overlaps[plan->overlap_count++] =
                (gp_overlap){house, index, run_of(other & ~area), run_of(area & ~other)};
    }
    plan->groups[index] = (gp_group){area, .run = run_of(area)};
    return &plan->groups[index];
}

/* The largest run that a greedy choice from any one cell gives. `apart` has, for each cell, those
 * that must differ from it. */
static gp_area largest_run(gp_area cells, const gp_area *apart)
{
    gp_area best = {0};
    GP_FOR_AREA (seed, cells) {
        gp_area run = gp_area_of(seed), rest = cells & apart[seed];
        for (int cell; (cell = gp_area_take(&rest)) >= 0; rest &= apart[cell])
            run |= gp_area_of(cell);
        if (gp_area_count(run) > gp_area_count(best))
            best = run;
    }
    return best;
}

/* False if the equation grows too large. */
static bool add_runs(gp_equation *equation, gp_area cells, const gp_area *apart)
{
    while (!gp_area_is_empty(cells)) {
        if (gp_area_count(equation->area) + equation->run_count >= LARGEST_EQUATION)
            return false;
        gp_area run = largest_run(cells, apart);
        equation->runs[equation->run_count++] = run_of(run);
        cells &= ~run;
    }
    return true;
}

static void add_equation(gp_cage_plan *plan, gp_total added, gp_area subtracted,
                         const gp_area *apart)
{
    gp_equation equation = {added.area | subtracted,
                            .sum = added.sum + (GP_MAX_MARK_CELLS + 1) * gp_area_count(subtracted)};
    for (int i = 0; i < plan->equation_count; i++)
        if (gp_area_is_empty(plan->equations[i].area ^ equation.area))
            return;
    if (gp_area_is_empty(equation.area) || !add_runs(&equation, added.area, apart))
        return;
    equation.added_runs = equation.run_count;
    if (add_runs(&equation, subtracted, apart))
        plan->equations[plan->equation_count++] = equation;
}

/* Takes from each cage that the zone cuts whichever side is smaller. */
static void add_difference(gp_cage_plan *plan, const gp_totals *totals, const gp_zone *zone,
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
    add_equation(plan, within, beyond, apart);
}

void gp_cage_plan_init(gp_cage_plan *plan, const gp_rules *rules, const gp_mark *marks,
                       int mark_count)
{
    plan->rules = rules;
    plan->group_count = plan->overlap_count = plan->equation_count = 0;
    for (int house = 0; house < rules->house_count; house++)
        add_group(plan, gp_area_of_cells(rules->houses[house].cells, rules->digits));

    gp_area apart[GP_CLASSIC_CELLS];
    for (int cell = 0; cell < rules->cell_count; cell++)
        apart[cell] = gp_area_peers(rules, cell);
    gp_totals totals;
    gp_totals_init(&totals, rules, marks, mark_count, (const uint8_t[GP_CLASSIC_CELLS]){0});
    for (const gp_total *cage = totals.cages; cage < totals.cages + totals.cage_count; cage++) {
        gp_group *group = add_group(plan, cage->area);
        group->set_count = gp_sum_combinations(group->run.size, cage->sum, &group->sets);
        GP_FOR_AREA (cell, cage->area)
            apart[cell] |= cage->area & ~gp_area_of(cell);
    }
    plan->choice_count = rules->cell_count + totals.cage_count;

    const gp_zone *zones;
    int zone_count = gp_zones(rules->shape, &zones);
    for (int i = 0; i <= zone_count; i++) {
        gp_total inside, outside;
        gp_totals_split(&totals, &zones[i], &inside, &outside);
        add_equation(plan, inside, (gp_area){0}, apart);
        add_equation(plan, outside, (gp_area){0}, apart);
        add_difference(plan, &totals, &zones[i], apart);
    }
}
