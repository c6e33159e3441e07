/* Ways to disguise a puzzle that keep its shape's rules. */
#pragma once

#include "grid/marks.h"

typedef struct gp_transform {
    uint16_t source[GP_MAX_CELLS];    /* the result's cell c shows the original's source[c] */
    uint8_t digit[GP_MAX_DIGITS + 1]; /* the original's d becomes digit[d]; digit[0] is 0 */
} gp_transform;

gp_transform gp_transform_identity(const gp_shape *shape);

/* Moves and relabels the givens, and carries the marks along. */
gp_puzzle gp_transform_apply(const gp_transform *transform, const gp_puzzle *puzzle);

/* Whether marks must change with the digits. Reversal is the only relabelling that they allow. */
bool gp_transform_reverses(const gp_transform *transform, const gp_shape *shape);

/* Carries one mark along: its cell c becomes to[c]. */
void gp_mark_move(gp_mark *mark, const gp_shape *shape, const uint16_t *to, bool reverses);
