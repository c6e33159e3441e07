/* What the simulated player does when no single is open: tries wrong candidates until singles show
 * them up, and fills the cell in which that takes the fewest placements. */
#pragma once

#include "rate/effort/player_kernel.h"

#include <limits.h>

enum {
    ENDLESS = INT_MAX / 2,
    COST_OF_A_GUESS = 100, /* where singles refute no cell's wrong candidates */
};

typedef struct breakthrough {
    int empty_cell, cost;
} breakthrough;

/* The placements from a wrong digit to a contradiction, or ENDLESS if it takes more than
 * `limit`. */
KERNEL int refute(ground on, const gp_player *player, int candidate, int limit, gp_rng *rng)
{
    gp_player trial;
    int placements = 1;
    for (; try_candidate(player, on, candidate, &trial); placements++, player = &trial) {
        if (placements >= limit)
            return ENDLESS;
        open_move single = choose(&trial, rng);
        if (single.empty_cell < 0)
            return ENDLESS;
        candidate = candidate_of(&trial, on, single);
    }
    return placements;
}

/* Gives up as soon as the sum over the cell's `wrong_count` candidates cannot stay below `best`. */
KERNEL int refute_all(ground on, const gp_player *player, int cell, int wrong_count, int best,
                      gp_rng *rng)
{
    int sum = 0;
    for (int plane = 1; wrong_count > 0; plane++) {
        if (!(player->left.planes[plane][GP_CELL_VIEW] >> cell & 1))
            continue;
        int limit = best - sum - wrong_count--;
        if (limit < 1)
            return ENDLESS;
        sum += refute(on, player, on.map->members[GP_CELL_VIEW][cell][plane], limit, rng);
    }
    return sum;
}

/* The map is one with false candidates. The player has empty cells, but no single. */
KERNEL breakthrough find_breakthrough(ground on, const gp_player *player, gp_rng *rng)
{
    /* Cells with few wrong candidates go first, since a low sum cuts all later trials short. */
    uint64_t with_at_least[GP_PLANES + 1] = {player->left.open[GP_CELL_VIEW]};
    for (int plane = 1; plane < on.plane_count; plane++) {
        for (int count = plane; count > 0; count--)
            with_at_least[count] |=
                with_at_least[count - 1] & player->left.planes[plane][GP_CELL_VIEW];
    }
    breakthrough best = {-1, ENDLESS};
    for (int count = 1; count < GP_PLANES && count < best.cost; count++) {
        GP_FOR_BITS (cell, with_at_least[count] & ~with_at_least[count + 1]) {
            int cost = refute_all(on, player, cell, count, best.cost, rng);
            if (cost < best.cost)
                best = (breakthrough){cell, cost};
            else if (best.empty_cell < 0)
                best.empty_cell = cell;
        }
    }
    if (best.cost == ENDLESS)
        best.cost = COST_OF_A_GUESS;
    return best;
}
