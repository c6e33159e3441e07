#include "rate/effort/breakthrough.h"

#include "base/bits.h"

#include <limits.h>

enum {
    ENDLESS = INT_MAX / 2,
    COST_OF_A_GUESS = 100, /* where singles refute no cell's wrong candidates */
};

/* The placements from a wrong digit to a contradiction, or ENDLESS if it takes more than
 * `limit`. */
static int refute(const gp_player *player, const gp_player_map *map, int candidate, int limit,
                  gp_rng *rng)
{
    gp_player trial = *player;
    int placements = 1;
    for (; gp_player_try(&trial, map, candidate); placements++) {
        if (placements >= limit)
            return ENDLESS;
        gp_open_move single = gp_player_choose(&trial, rng);
        if (single.empty_cell < 0)
            return ENDLESS;
        candidate = gp_player_candidate(&trial, map, single);
    }
    return placements;
}

/* Gives up as soon as the sum over the cell's `wrong_count` candidates cannot stay below `best`. */
static int refute_all(const gp_player *player, const gp_player_map *map, int cell, int wrong_count,
                      int best, gp_rng *rng)
{
    int sum = 0;
    for (int plane = 1; wrong_count > 0; plane++) {
        if (!(player->left.planes[plane].of[GP_CELL_VIEW] >> cell & 1))
            continue;
        int limit = best - sum - wrong_count--;
        if (limit < 1)
            return ENDLESS;
        sum += refute(player, map, map->members[GP_CELL_VIEW][cell][plane], limit, rng);
    }
    return sum;
}

gp_breakthrough gp_breakthrough_find(const gp_player *player, const gp_player_map *map, gp_rng *rng)
{
    /* Cells with few wrong candidates go first, since a low sum cuts all later trials short. */
    uint64_t with_at_least[GP_PLANES + 1] = {player->left.open.of[GP_CELL_VIEW]};
    for (int plane = 1; plane < map->plane_count; plane++) {
        for (int count = plane; count > 0; count--)
            with_at_least[count] |=
                with_at_least[count - 1] & player->left.planes[plane].of[GP_CELL_VIEW];
    }
    gp_breakthrough best = {-1, ENDLESS};
    for (int count = 1; count < GP_PLANES && count < best.cost; count++) {
        GP_FOR_BITS (cell, with_at_least[count] & ~with_at_least[count + 1]) {
            int cost = refute_all(player, map, cell, count, best.cost, rng);
            if (cost < best.cost)
                best = (gp_breakthrough){cell, cost};
            else if (best.empty_cell < 0)
                best.empty_cell = cell;
        }
    }
    if (best.cost == ENDLESS)
        best.cost = COST_OF_A_GUESS;
    return best;
}
