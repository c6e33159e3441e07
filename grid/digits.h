/* Sets of digits, places in a drawing, and the limits of both. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum { GP_MAX_DIGITS = 25, GP_MAX_CELLS = 625, GP_MAX_SIDE = 25, GP_CLASSIC_CELLS = 81 };

/* A set of digits: digit d is bit d - 1. */
typedef uint32_t gp_digits;

static inline gp_digits gp_digit_bit(int digit)
{
    return 1U << (digit - 1);
}

/* The digits from 1 to `last`. */
static inline gp_digits gp_digits_to(int last)
{
    return (1U << last) - 1;
}

typedef struct gp_position {
    uint8_t row, column; /* from 0 at the top left */
} gp_position;
