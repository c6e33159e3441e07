/* What the engine's own files share. */
#pragma once

#include "grid/general/engine.h"

/* The houses' choices. An inner loop takes this as a value, or the compiler would read the rules
 * again after each store. */
typedef struct house_table {
    uint32_t *places;
    size_t digits;
} house_table;

static inline house_table table_of(const gp_engine *engine)
{
    return (house_table){engine->choices + engine->rules->cell_count, engine->rules->digits};
}

static inline uint32_t *places_in(house_table table, size_t house)
{
    return table.places + house * table.digits;
}

static inline void note_single(gp_engine *engine, int cell, int digit)
{
    engine->singles[engine->single_count++] = (gp_option){cell, digit};
}
