/* The digits in a cage differ, and add up to its value. */
#include "base/bits.h"
#include "grid/kind.h"
#include "grid/kinds/killer/search.h"
#include "grid/sums.h"

static gp_digits narrow(const gp_mark *cage, gp_one_grid grid, gp_digits *candidates)
{
    (void)grid;
    gp_digits settled = 0, repeated = 0, open[GP_MAX_MARK_CELLS];
    int count = 0, rest = cage->value, places[GP_MAX_MARK_CELLS];
    for (int i = 0; i < cage->size; i++) {
        if (!gp_bits_has_one(candidates[i])) {
            places[count++] = i;
            continue;
        }
        repeated |= settled & candidates[i];
        settled |= candidates[i];
        rest -= gp_bits_first(candidates[i]) + 1;
    }
    if (repeated || (count == 0 && rest != 0))
        return candidates[0] = 0;
    if (count == 0)
        return settled;
    for (int i = 0; i < count; i++)
        open[i] = candidates[places[i]] & ~settled;
    gp_digits needed = gp_sum_narrow_distinct(open, count, rest);
    for (int i = 0; i < count; i++)
        candidates[places[i]] = open[i];
    return needed | settled;
}

static bool check(const gp_mark *cage, gp_one_grid grid, gp_error *error)
{
    int size = cage->size, least = size * (size + 1) / 2, most = size * (grid.digits + 1) - least;
    if (size > grid.digits)
        return gp_fail(error, "has %d cells, more than there are digits", size);
    if (cage->value < least || cage->value > most)
        return gp_fail(error, "sums to %d, but %d different digits make %d to %d", cage->value,
                       size, least, most);
    return true;
}

static void reverse(gp_mark *cage, gp_one_grid grid)
{
    cage->value = (grid.digits + 1) * cage->size - cage->value;
}

/* The rule of 45. */
static void derive_sums(gp_duties *duties, const uint8_t *digits, int houses)
{
    gp_totals totals;
    gp_totals_init(&totals, duties->rules, duties->marks, duties->mark_count, digits);
    const gp_zone *zones;
    int zone_count = gp_zones(duties->rules->shape, &zones);
    for (int i = 0; i < zone_count && zones[i].house_count <= houses; i++) {
        gp_total inside, outside;
        gp_totals_split(&totals, &zones[i], &inside, &outside);
        gp_duties_add_leftover(duties, &inside);
        gp_duties_add_leftover(duties, &outside);
    }
}

static void measure(gp_mark *cage, gp_one_grid grid, const uint8_t *digits, uint64_t luck)
{
    (void)grid, (void)luck;
    for (int i = 0; i < cage->size; i++)
        cage->value += digits[i];
}

const gp_kind gp_kind_killer = {
    .name = "killer",
    .keeps = GP_KEEPS_TURNS | GP_KEEPS_REVERSAL | GP_KEEPS_LOOPS,
    .reasoning = GP_BY_CAGE_SUMS,
    .site = GP_SITE_CAGES,
    .types = {{"cage", .glyph = GP_GLYPH_DASHED_CAGE}},
    .is_distinct = true,
    .fills_corners = true,
    .narrow = narrow,
    .check = check,
    .reverse = reverse,
    .derive_sums = derive_sums,
    .take_over = gp_cage_search,
    .measure = measure,
};
