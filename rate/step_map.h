/* Carrying steps from a disguised puzzle back to the puzzle itself. */
#pragma once

#include "grid/transform.h"
#include "rate/step.h"

typedef struct gp_step_map {
    uint16_t cell[GP_MAX_CELLS];
    uint8_t digit[GP_MAX_DIGITS + 1];
    uint8_t house[GP_MAX_HOUSES];
    const gp_shape *shape;
    bool reverses; /* the digits, and so marks and sums */
} gp_step_map;

/* From the puzzle that `transform` makes, whose rules are `disguised`, to the original. */
void gp_step_map_init(gp_step_map *map, const gp_transform *transform, const gp_rules *disguised,
                      const gp_rules *original);

/* Lists whose order carries no meaning come out ascending, as a reader would name them. */
void gp_step_map_apply(const gp_step_map *map, gp_step *step);
