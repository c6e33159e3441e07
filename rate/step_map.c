#include "rate/step_map.h"

#include "base/bits.h"
#include "rate/step_parts.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

static int house_holding(const gp_rules *rules, const uint16_t *cells)
{
    uint8_t hits[GP_MAX_HOUSES] = {0};
    int found = -1;
    for (int i = 0; i < rules->digits; i++) {
        const gp_cell *cell = &rules->cells[cells[i]];
        for (int slot = 0; slot < cell->house_count; slot++) {
            if (++hits[cell->houses[slot]] == rules->digits && found < 0)
                found = cell->houses[slot];
        }
    }
    assert(found >= 0);
    return found;
}

void gp_step_map_init(gp_step_map *map, const gp_transform *transform, const gp_rules *disguised,
                      const gp_rules *original)
{
    memcpy(map->cell, transform->source, original->cell_count * sizeof map->cell[0]);
    for (int digit = 0; digit <= original->digits; digit++)
        map->digit[transform->digit[digit]] = digit;
    for (int house = 0; house < disguised->house_count; house++) {
        uint16_t cells[GP_MAX_DIGITS];
        for (int place = 0; place < original->digits; place++)
            cells[place] = map->cell[disguised->houses[house].cells[place]];
        map->house[house] = house_holding(original, cells);
    }
    map->shape = original->shape;
    map->reverses = gp_transform_reverses(transform, original->shape);
}

static gp_candidate map_candidate(const gp_step_map *map, gp_candidate candidate)
{
    return (gp_candidate){map->cell[candidate.cell], map->digit[candidate.digit]};
}

static gp_digits map_digits(const gp_step_map *map, gp_digits digits)
{
    gp_digits mapped = 0;
    GP_FOR_BITS (bit, digits)
        mapped |= gp_digit_bit(map->digit[bit + 1]);
    return mapped;
}

static int compare_cells(const void *a, const void *b)
{
    return *(const uint16_t *)a - *(const uint16_t *)b;
}

static int compare_houses(const void *a, const void *b)
{
    return *(const uint8_t *)a - *(const uint8_t *)b;
}

static int compare_candidates(const void *a, const void *b)
{
    const gp_candidate *first = a, *second = b;
    return first->cell != second->cell ? first->cell - second->cell : first->digit - second->digit;
}

static void map_cells(const gp_step_map *map, gp_cell_list *cells, bool keep_order)
{
    for (int i = 0; i < cells->count; i++)
        cells->at[i] = map->cell[cells->at[i]];
    if (!keep_order)
        qsort(cells->at, cells->count, sizeof cells->at[0], compare_cells);
}

static void map_houses(const gp_step_map *map, gp_house_list *houses)
{
    for (int i = 0; i < houses->count; i++)
        houses->at[i] = map->house[houses->at[i]];
    qsort(houses->at, houses->count, sizeof houses->at[0], compare_houses);
}

/* By assumption. Those that share one, as the two sides of a contradiction do, keep their order. */
static void sort_branches(gp_chains *chains)
{
    for (int i = 1; i < chains->branch_count; i++) {
        gp_branch moved = chains->branches[i];
        int at = i;
        for (; at > 0 &&
               compare_candidates(&chains->statements[chains->branches[at - 1].first].candidate,
                                  &chains->statements[moved.first].candidate) > 0;
             at--)
            chains->branches[at] = chains->branches[at - 1];
        chains->branches[at] = moved;
    }
}

static void map_chains(const gp_step_map *map, gp_chains *chains)
{
    for (int i = 0; i < chains->statement_count; i++) {
        gp_statement *statement = &chains->statements[i];
        statement->candidate = map_candidate(map, statement->candidate);
        if (statement->cause == GP_CAUSE_HOUSE)
            statement->house = map->house[statement->house];
    }
    sort_branches(chains);
}

static void map_part(const gp_step_map *map, gp_part_type type, void *field)
{
    int *index = field;
    if (type == GP_PART_CELL)
        *index = map->cell[*index];
    else if (type == GP_PART_CELLS || type == GP_PART_CELL_TRAIL)
        map_cells(map, field, type == GP_PART_CELL_TRAIL);
    else if (type == GP_PART_HOUSE && *index != GP_NO_HOUSE)
        *index = map->house[*index];
    else if (type == GP_PART_HOUSES)
        map_houses(map, field);
    else if (type == GP_PART_DIGITS)
        *(gp_digits *)field = map_digits(map, *(gp_digits *)field);
}

static void map_mark(const gp_step_map *map, gp_marked *marked)
{
    gp_mark_move(&marked->mark, map->shape, map->cell, map->reverses);
    for (int i = 0; i < marked->mark.size && marked->mark.kind->is_ordered; i++)
        marked->cells.at[i] = marked->mark.cells[i];
}

void gp_step_map_apply(const gp_step_map *map, gp_step *step)
{
    step->placement = map_candidate(map, step->placement);
    for (int i = 0; i < step->removal_count; i++)
        step->removals[i] = map_candidate(map, step->removals[i]);
    qsort(step->removals, step->removal_count, sizeof step->removals[0], compare_candidates);

    for (const gp_step_part *part = gp_step_parts(step); part->type != GP_PART_END; part++)
        map_part(map, part->type, (char *)step + part->offset);
    if (gp_step_is(step, GP_FAMILY_CHAINS))
        map_chains(map, &step->chains);
    if (gp_step_is(step, GP_FAMILY_MARKED))
        map_mark(map, &step->marked);
    if (gp_step_is(step, GP_FAMILY_HOUSE_SUM) && map->reverses)
        step->house_sum.sum =
            step->house_sum.cells.count * (map->shape->digits + 1) - step->house_sum.sum;
    /* A grave's cells are no loop. */
    if (step->technique == GP_TECHNIQUE_BUG)
        qsort(step->deadly.cells.at, step->deadly.cells.count, sizeof(uint16_t), compare_cells);
}
