#include "rate/subsets.h"

/* The items that leave the union small enough. */
static inline uint32_t those_fitting(const uint32_t *items, uint32_t eligible, uint32_t members,
                                     int union_size)
{
    uint32_t fitting = 0;
    GP_FOR_BITS (item, eligible)
        fitting |= (uint32_t)gp_has_at_most(members | items[item], union_size) << item;
    return fitting;
}

/* Ascending masks have the highest item change most slowly, so it is chosen first. */
static bool extend(const gp_subset_search *search, uint32_t eligible, int count, uint32_t members,
                   uint32_t chosen)
{
    int size = search->union_size;
    if (count == 0)
        return gp_bits_count(members) == size && search->visit(chosen, members, search->context);
    /* The usual sizes are spelled out, for the compiler to unroll. */
    uint32_t fitting = size == 2   ? those_fitting(search->items, eligible, members, 2)
                       : size == 3 ? those_fitting(search->items, eligible, members, 3)
                                   : those_fitting(search->items, eligible, members, size);
    uint32_t highest = fitting;
    for (int i = 1; i < count; i++)
        highest &= highest - 1;
    GP_FOR_BITS (item, highest) {
        if (extend(search, fitting & ((1U << item) - 1), count - 1, members | search->items[item],
                   chosen | 1U << item))
            return true;
    }
    return false;
}

bool gp_subsets_search(const gp_subset_search *search, uint32_t eligible, int count,
                       uint32_t members)
{
    return extend(search, eligible, count, members, 0);
}
