/* A puzzle: a plain value that owns nothing and may be copied. */
#pragma once

#include "grid/shape.h"

#include <stddef.h>

enum { GP_MARK_BYTES = 1024 };

typedef struct gp_puzzle {
    const gp_shape *shape;
    uint16_t marks_size;
    uint8_t digits[GP_MAX_CELLS]; /* the givens; only the shape's cells have meaning */
    uint8_t marks[GP_MARK_BYTES]; /* packed; read and change them through grid/marks.h */
} gp_puzzle;

/* An empty grid. The caller still has to give it its marks. */
void gp_puzzle_init(gp_puzzle *puzzle, const gp_shape *shape);

/* As `*to = *from` does, but it copies only what has meaning, which for most shapes is little. */
void gp_puzzle_copy(gp_puzzle *to, const gp_puzzle *from);

int gp_puzzle_clues(const gp_puzzle *puzzle);

/* The same rules with other digits in the cells, such as the solution. */
gp_puzzle gp_puzzle_with_digits(const gp_puzzle *puzzle, const uint8_t *digits);

/* Cell for cell, not up to equivalence. */
bool gp_puzzle_equal(const gp_puzzle *a, const gp_puzzle *b);
