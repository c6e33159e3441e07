/* The houses' part of an engine's choices. An inner loop takes it as a value, or the compiler would
 * read the rules again after each store. */
#pragma once

#include "grid/rules.h"

typedef struct house_table {
    uint32_t *places;
    size_t digits;
} house_table;

static inline house_table table_of(const gp_rules *rules, uint32_t *choices)
{
    return (house_table){choices + rules->cell_count, rules->digits};
}

static inline uint32_t *places_in(house_table table, size_t house)
{
    return table.places + house * table.digits;
}
