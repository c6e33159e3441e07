#include "grid/zones.h"

#include "base/memory.h"
#include "grid/sums.h"

#include <assert.h>

typedef struct zone_table {
    int count;
    gp_zone zones[GP_MAX_ZONES];
} zone_table;

/* `members` has a bit for each of the houses from `first_house`. */
static void add_zone(zone_table *table, const gp_rules *rules, int first_house, unsigned members)
{
    assert(table->count + 1 < GP_MAX_ZONES);
    gp_zone *zone = &table->zones[table->count++];
    zone->kind = rules->houses[first_house].kind;
    GP_FOR_BITS (member, members) {
        zone->houses[zone->house_count++] = first_house + member;
        zone->area |= gp_area_of_cells(rules->houses[first_house + member].cells, rules->digits);
    }
}

/* Boxes that touch, within a square of four. */
static bool is_clump(const gp_shape *shape, unsigned boxes)
{
    if (gp_bits_has_one(boxes) || gp_shape_has_regions(shape))
        return gp_bits_has_one(boxes);
    int across = shape->digits / shape->box_width;
    unsigned bands = 0, stacks = 0;
    GP_FOR_BITS (box, boxes) {
        bands |= 1U << box / across;
        stacks |= 1U << box % across;
    }
    bands >>= gp_bits_first(bands);
    stacks >>= gp_bits_first(stacks);
    return bands <= 3 && stacks <= 3 && (gp_bits_count(boxes) > 2 || bands == 1 || stacks == 1);
}

static void *list_zones(const gp_shape *shape)
{
    const gp_rules *rules = gp_rules_of_shape(shape);
    zone_table *table = gp_allocate(1, sizeof *table);
    int side = shape->digits;
    for (int size = 1; size <= GP_MAX_ZONE_HOUSES && 2 * size <= side; size++) {
        for (unsigned boxes = 1; boxes < 1U << side && !gp_shape_is_latin(shape); boxes++)
            if (gp_bits_count(boxes) == size && is_clump(shape, boxes))
                add_zone(table, rules, 0, boxes);
        for (int axis = 0; axis < 2; axis++)
            for (int line = 0; line + size <= side; line++)
                add_zone(table, rules, rules->lines[0][axis][0], ((1U << size) - 1) << line);
    }
    gp_zone *whole = &table->zones[table->count];
    whole->kind = GP_HOUSE_ROW;
    for (int cell = 0; cell < shape->cells; cell++)
        whole->area |= gp_area_of(cell);
    return table;
}

int gp_zones(const gp_shape *shape, const gp_zone **zones)
{
    const zone_table *table = gp_shape_cached(shape, GP_CACHED_ZONES, list_zones);
    *zones = table->zones;
    return table->count;
}

void gp_totals_init(gp_totals *totals, const gp_rules *rules, const gp_mark *marks, int mark_count,
                    const uint8_t *digits)
{
    totals->rules = rules;
    totals->uncaged = (gp_area){0};
    for (int house = 0; house < GP_LENGTH(totals->house_sums); house++)
        totals->house_sums[house] = rules->digits * (rules->digits + 1) / 2;
    for (int index = 0; index < rules->cell_count; index++) {
        const gp_cell *cell = &rules->cells[index];
        if (!digits[index])
            totals->uncaged |= gp_area_of(index);
        for (int i = 0; digits[index] && i < cell->house_count; i++)
            if (cell->houses[i] < GP_LENGTH(totals->house_sums))
                totals->house_sums[cell->houses[i]] -= digits[index];
    }
    totals->cage_count = 0;
    for (const gp_mark *mark = marks; mark < marks + mark_count; mark++) {
        if (mark->kind->reasoning != GP_BY_CAGE_SUMS)
            continue;
        gp_total cage = {.sum = mark->value};
        for (int i = 0; i < mark->size; i++) {
            cage.sum -= digits[mark->cells[i]];
            if (!digits[mark->cells[i]])
                cage.area |= gp_area_of(mark->cells[i]);
        }
        totals->uncaged &= ~cage.area;
        if (!gp_area_is_empty(cage.area))
            totals->cages[totals->cage_count++] = cage;
    }
}

gp_total gp_totals_of_zone(const gp_totals *totals, const gp_zone *zone)
{
    const gp_rules *rules = totals->rules;
    gp_total total = {zone->area, 0};
    if (zone->kind == GP_HOUSE_BOX && rules->has_regions)
        total.area = gp_area_of_cells(rules->houses[zone->houses[0]].cells, rules->digits);
    for (int i = 0; i < zone->house_count; i++)
        total.sum += totals->house_sums[zone->houses[i]];
    for (int row = 0; row < rules->digits && zone->house_count == 0; row++)
        total.sum += totals->house_sums[rules->lines[0][0][row]];
    return total;
}

void gp_totals_split(const gp_totals *totals, const gp_zone *zone, gp_total *inside,
                     gp_total *outside)
{
    gp_total all = gp_totals_of_zone(totals, zone);
    int whole_sum = 0, touching_sum = 0;
    gp_area crossing = {0}, uncaged = totals->uncaged & all.area;
    for (const gp_total *cage = totals->cages; cage < totals->cages + totals->cage_count; cage++) {
        /* Masks in place of branches, which no processor can predict here. */
        int64_t touches = -(int64_t)!gp_area_is_empty(cage->area & all.area);
        int64_t leaves = -(int64_t)!gp_area_is_empty(cage->area & ~all.area);
        touching_sum += cage->sum & touches;
        whole_sum += cage->sum & ~leaves;
        crossing |= cage->area & (uint64_t)(touches & leaves);
    }
    *inside = (gp_total){(crossing & all.area) | uncaged, all.sum - whole_sum};
    *outside = gp_area_is_empty(uncaged) ? (gp_total){crossing & ~all.area, touching_sum - all.sum}
                                         : (gp_total){0};
}

void gp_total_narrow(gp_digits *candidates, int count, int sum, bool are_distinct)
{
    if (are_distinct)
        gp_sum_narrow_distinct(candidates, count, sum);
    else
        gp_sum_narrow(candidates, count, sum);
}
