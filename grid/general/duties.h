/* The engine's duties: a puzzle's marks, and the sums that follow from its cages. Each is looked at
 * again when one of its cells changes. */
#pragma once

#include "grid/mark_reading.h"
#include "grid/zones.h"

enum { GP_MAX_DUTIES = 512, GP_DUTY_WORDS = GP_MAX_DUTIES / 64 };

/* A few cells whose sum follows from the rule of 45. */
typedef struct gp_leftover {
    uint8_t cells[GP_MAX_LEFTOVER_CELLS];
    uint8_t size;
    bool are_distinct;
    int sum;
} gp_leftover;

/* Duties are numbered through the marks and then the leftovers: the cheapest first. */
typedef struct gp_duties {
    const gp_rules *rules;
    gp_one_grid grid;
    int mark_count, leftover_count;
    uint64_t pending[GP_DUTY_WORDS];
    uint64_t watching[GP_CLASSIC_CELLS][GP_DUTY_WORDS];
    gp_mark marks[GP_MAX_MARKS];
    gp_leftover leftovers[2 * GP_MAX_ZONES];
} gp_duties;

/* Starts again with the marks of a puzzle, all pending. */
void gp_duties_load(gp_duties *duties, const gp_rules *rules, const gp_puzzle *puzzle);

/* Replaces the leftovers with those of zones of at most `houses`, around these filled cells. */
void gp_duties_derive_leftovers(gp_duties *duties, const uint8_t *digits, int houses);

/* Makes pending the duties of some cells. */
static inline void gp_duties_wake(gp_duties *duties, gp_area cells)
{
    GP_FOR_AREA (cell, cells)
        for (int word = 0; word < GP_DUTY_WORDS; word++)
            duties->pending[word] |= duties->watching[cell][word];
}

/* Takes the first that is pending, or returns -1. */
static inline int gp_duties_take(gp_duties *duties)
{
    for (int word = 0; word < GP_DUTY_WORDS; word++) {
        uint64_t pending = duties->pending[word];
        if (pending) {
            duties->pending[word] &= pending - 1;
            return 64 * word + gp_bits_first(pending);
        }
    }
    return -1;
}

/* The cells of any duty. */
const uint8_t *gp_duty_cells(const gp_duties *duties, int duty, int *count);
