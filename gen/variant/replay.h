/* Solving by singles when the solution is known. It only has to ask of each empty cell whether its
 * own digit is forced yet, so it needs no candidates and is many times quicker than a solver. */
#pragma once

#include "grid/rules.h"

/* Each includes those before it. */
typedef enum { GP_SINGLES_IN_BOXES, GP_SINGLES_HIDDEN, GP_SINGLES_ALL } gp_singles;

typedef struct gp_replay {
    const gp_rules *rules;
    const uint8_t *solution;
    gp_singles singles;
    uint64_t houses[GP_MAX_HOUSES][GP_CELL_WORDS];      /* as sets of cells */
    uint64_t holders[GP_MAX_DIGITS + 1][GP_CELL_WORDS]; /* of each digit, in the solution */
    uint64_t all[GP_CELL_WORDS];
} gp_replay;

/* `rules` and `solution` must outlive the replay. Marks play no part. */
void gp_replay_init(gp_replay *replay, const gp_rules *rules, const uint8_t *solution,
                    gp_singles singles);

/* Whether singles fill the `wanted` cells. If not, `stalled` receives every digit that they
 * give. */
bool gp_replay_fills(const gp_replay *replay, const uint8_t *givens, const uint16_t *wanted,
                     int wanted_count, uint8_t *stalled);
