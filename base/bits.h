/* Small sets held as bit masks. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

static inline int gp_bits_count(uint64_t set)
{
#if defined(__x86_64__) && !defined(__POPCNT__)
    /* Without the instruction the builtin is a library call, which costs more than this. */
    set -= (set >> 1) & 0x5555555555555555U;
    set = (set & 0x3333333333333333U) + ((set >> 2) & 0x3333333333333333U);
    return (int)((((set + (set >> 4)) & 0x0F0F0F0F0F0F0F0FU) * 0x0101010101010101U) >> 56);
#else
    return __builtin_popcountll(set);
#endif
}

/* The least member of a set that is not empty. */
static inline int gp_bits_first(uint64_t set)
{
    return __builtin_ctzll(set);
}

static inline bool gp_bits_has_one(uint64_t set)
{
    return (set ^ (set - 1)) > set - 1; /* without a branch for the empty set */
}

/* Runs the statement that follows with `int member` at each member of `set`, ascending. */
#define GP_FOR_BITS(member, set)                                                             \
    for (uint64_t member##_rest = (set); member##_rest; member##_rest = 0)                   \
        for (int(member) = 0; member##_rest && ((member) = gp_bits_first(member##_rest), 1); \
             member##_rest &= member##_rest - 1)
