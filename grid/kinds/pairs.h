/* The propagator of any rule about two cells that see each other. */
#pragma once

#include "base/bits.h"
#include "grid/kind.h"

/* The digits that may stand beside `digit` under a mark of this type. */
typedef gp_digits gp_partners(const gp_mark *mark, int digit);

/* A digit's bit, or nothing for a number that is no digit. */
static inline gp_digits gp_bit_if_digit(int number)
{
    return number >= 1 && number <= GP_MAX_MARK_CELLS ? gp_digit_bit(number) : 0;
}

static inline gp_digits gp_pair_narrow(const gp_mark *mark, gp_partners *partners,
                                       gp_digits candidates[2])
{
    gp_digits firsts = 0, seconds = 0, needed = ~0U;
    GP_FOR_BITS (bit, candidates[0]) {
        gp_digits first = 1U << bit, fitting = partners(mark, bit + 1) & candidates[1] & ~first;
        if (!fitting)
            continue;
        firsts |= first;
        seconds |= fitting;
        needed &= gp_bits_has_one(fitting) ? first | fitting : first;
    }
    candidates[0] = firsts;
    candidates[1] = seconds;
    return needed & (firsts | seconds);
}
