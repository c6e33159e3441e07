/* What one mark says about its empty cells. The solver and the techniques both learn it here, from
 * the kind's propagator, so what one can deduce the other can explain. */
#pragma once

#include "grid/area.h"

typedef struct gp_mark_reading {
    int count; /* of empty cells */
    uint8_t cells[GP_MAX_MARK_CELLS];
    gp_digits kept[GP_MAX_MARK_CELLS]; /* of their candidates */
    gp_digits needed;                  /* digits that must go in one of them */
} gp_mark_reading;

typedef enum {
    /* From the filled cells alone, as a reader without pencil marks can. A mark whose digits
     * differ then says no more than that until one cell is left. */
    GP_AT_A_GLANCE,
    GP_FROM_CANDIDATES,
} gp_care;

/* A cell is filled if it has no candidates. False if the mark cannot be satisfied. */
bool gp_mark_read(const gp_mark *mark, gp_one_grid grid, const uint8_t *digits,
                  const gp_digits *candidates, gp_care care, gp_mark_reading *reading);

/* The cells that cannot hold a needed digit, because they see all its places in the mark. */
static inline gp_area gp_mark_reading_bars(const gp_mark_reading *reading, const gp_rules *rules,
                                           int bit)
{
    gp_area seeing = ~(gp_area){0};
    for (int i = 0; i < reading->count; i++)
        if (reading->kept[i] >> bit & 1)
            seeing &= gp_area_peers(rules, reading->cells[i]);
    return seeing;
}
