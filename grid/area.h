/* A set of the cells of a grid of at most 9x9. Combine areas with &, | and ~. */
#pragma once

#include "base/bits.h"
#include "grid/rules.h"

/* Cell c is bit c % 64 of word c / 64. */
typedef uint64_t gp_area __attribute__((vector_size(16), aligned(8)));

static inline gp_area gp_area_of(int cell)
{
    uint64_t bit = UINT64_C(1) << (cell & 63);
    return (gp_area){cell < 64 ? bit : 0, cell < 64 ? 0 : bit};
}

static inline bool gp_area_is_empty(gp_area area)
{
    return !(area[0] | area[1]);
}

static inline bool gp_area_has(gp_area area, int cell)
{
    return !gp_area_is_empty(area & gp_area_of(cell));
}

static inline bool gp_area_has_several(gp_area area)
{
    return !gp_area_is_empty(area & (area - 1)) || (area[0] && area[1]);
}

static inline int gp_area_count(gp_area area)
{
    return gp_bits_count(area[0]) + gp_bits_count(area[1]);
}

/* Removes and returns the least cell, or -1 if there is none. */
static inline int gp_area_take(gp_area *area)
{
    uint64_t low = (*area)[0], high = (*area)[1];
    if (low) {
        *area = (gp_area){low & (low - 1), high};
        return gp_bits_first(low);
    }
    *area = (gp_area){0, high & (high - 1)};
    return high ? 64 + gp_bits_first(high) : -1;
}

/* Runs the statement that follows with `int cell` at each cell of `area`, ascending. */
#define GP_FOR_AREA(cell, area)                                                                    \
    for (gp_area cell##_rest = (area); !gp_area_is_empty(cell##_rest); cell##_rest = (gp_area){0}) \
        for (int(cell) = 0; ((cell) = gp_area_take(&cell##_rest)) >= 0;)

static inline gp_area gp_area_of_cells(const uint16_t *cells, int count)
{
    gp_area area = {0};
    for (int i = 0; i < count; i++)
        area |= gp_area_of(cells[i]);
    return area;
}

static inline gp_area gp_area_peers(const gp_rules *rules, int cell)
{
    return (gp_area){rules->cells[cell].peer_set[0], rules->cells[cell].peer_set[1]};
}

/* Whether the cells all see each other, so that no digit is there twice. */
static inline bool gp_area_is_distinct(const gp_rules *rules, gp_area area)
{
    GP_FOR_AREA (cell, area)
        if (!gp_area_is_empty(area & ~gp_area_peers(rules, cell) & ~gp_area_of(cell)))
            return false;
    return true;
}
