/* The search behind naked and hidden sets and fish: some items, each a small set, whose union is
 * no larger than it has to be. */
#pragma once

#include "base/bits.h"

static inline bool gp_has_at_most(uint32_t set, int count)
{
#pragma GCC unroll 3
    for (int i = 0; i < count; i++)
        set &= set - 1;
    return !set;
}

static inline bool gp_has_several(uint32_t set)
{
    return set & (set - 1);
}

static inline bool gp_has_two(uint32_t set)
{
    return gp_bits_has_one(set & (set - 1));
}

/* Told the chosen items, as a mask, and their union. Returns true to end the search. */
typedef bool gp_subset_visitor(uint32_t chosen, uint32_t members, void *context);

typedef struct gp_subset_search {
    const uint32_t *items;
    int union_size;
    gp_subset_visitor *visit;
    void *context;
} gp_subset_search;

/* Visits each choice of `count` of the `eligible` items whose union with `members` has exactly
 * union_size members, in ascending order of the choice's mask. Returns whether a visit ended it. */
bool gp_subsets_search(const gp_subset_search *search, uint32_t eligible, int count,
                       uint32_t members);
