/* The engine's duties: a puzzle's marks, and the sums that follow from them. Each is looked at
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
struct gp_duties {
    const gp_rules *rules;
    gp_one_grid grid;
    int mark_count, leftover_count;
    uint64_t pending[GP_DUTY_WORDS];
    uint64_t watching[GP_CLASSIC_CELLS][GP_DUTY_WORDS];
    gp_mark marks[GP_MAX_MARKS];
    gp_leftover leftovers[2 * GP_MAX_ZONES];
};

/* Starts again with the marks of a puzzle, all pending. */
void gp_duties_load(gp_duties *duties, const gp_rules *rules, const gp_puzzle *puzzle);

void gp_duties_forget_leftovers(gp_duties *duties);
/* Does nothing for a total of no cells, or of too many. */
void gp_duties_add_leftover(gp_duties *duties, const gp_total *total);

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
