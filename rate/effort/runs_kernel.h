/* The runs of the simulated player, compiled once for each vector path. The including file defines
 * RUNS_NAME, RUNS_TARGET and RUNS_WIDTH, the views in a vector. */
#include "rate/effort/breakthrough_kernel.h"
#include "rate/effort/runs.h"

#include <string.h>

enum { RUNS_ON_A_ROUTE = 10 };

/* Singles end in the same position in whatever order they are played, so one run's breakthroughs
 * serve another just as well. They are by far the dearest part to simulate and weigh least in the
 * result, so several runs share each route through them. */
typedef struct route {
    gp_player player; /* at the last breakthrough, on the map of the first stall */
    int count;
    breakthrough breakthroughs[GP_PLAYER_CELLS]; /* on the map of the givens */
} route;

typedef struct simulation {
    const uint8_t *solution;
    gp_player_map givens, later;
    /* One of those two, or NULL until a stall is met. It is the same on every route. */
    const gp_player_map *first_stall;
    uint8_t among_givens[GP_PLAYER_CELLS]; /* its empty cells, as the other map numbers them */
    gp_rng rng;
    gp_effort total;
} simulation;

KERNEL void map_first_stall(simulation *runs, uint64_t empty)
{
    uint8_t digits[GP_CLASSIC_CELLS];
    int count = 0;
    memcpy(digits, runs->solution, sizeof digits);
    GP_FOR_BITS (cell, empty) {
        digits[runs->givens.cells[cell]] = 0;
        runs->among_givens[count++] = cell;
    }
    runs->first_stall = runs->givens.has_false ? &runs->givens : &runs->later;
    if (!runs->givens.has_false)
        gp_player_map_init(&runs->later, digits, runs->solution, true);
}

static RUNS_TARGET __attribute__((noinline)) void extend_route(simulation *runs, route *way,
                                                               uint64_t empty)
{
    if (!runs->first_stall)
        map_first_stall(runs, empty);
    const gp_player_map *map = runs->first_stall;
    if (way->count == 0)
        way->player = start_on(map);
    GP_FOR_BITS (cell, way->player.left.open[GP_CELL_VIEW]) {
        if (!(empty >> runs->among_givens[cell] & 1))
            fill(&way->player, (ground){map, map->plane_count}, cell);
    }
    gp_rng rng = runs->rng;
    breakthrough found = ON_GROUND(find_breakthrough, map, &way->player, &rng);
    runs->rng = rng;
    found.empty_cell = runs->among_givens[found.empty_cell];
    way->breakthroughs[way->count++] = found;
}

/* The runs move in turn, which lets the processor work on several at once. */
KERNEL void run_route(ground on, simulation *runs, int run_count)
{
    route way;
    way.count = 0;
    gp_player players[RUNS_ON_A_ROUTE];
    int stalls[RUNS_ON_A_ROUTE] = {0};
    players[0] = start_on(&runs->givens);
    for (int run = 1; run < run_count; run++)
        players[run] = players[0];
    for (int empty_count = runs->givens.empty_count; empty_count > 0; empty_count--) {
        int cells[RUNS_ON_A_ROUTE];
        double shares = 0;
        for (int run = 0; run < run_count; run++) {
            open_move single = choose(&players[run], &runs->rng);
            shares += 1.0 / (1 + single.hidden_count);
            cells[run] = single.empty_cell;
        }
        runs->total.scanning += empty_count * shares;
        for (int run = 0; run < run_count; run++) {
            if (cells[run] < 0) {
                if (stalls[run] == way.count)
                    extend_route(runs, &way, players[run].left.open[GP_CELL_VIEW]);
                cells[run] = way.breakthroughs[stalls[run]].empty_cell;
                runs->total.refuting += way.breakthroughs[stalls[run]++].cost;
            }
            fill(&players[run], on, cells[run]);
        }
    }
}

RUNS_TARGET gp_effort RUNS_NAME(const uint8_t *digits, const uint8_t *solution, int runs,
                                bool is_stalled)
{
    simulation state; /* too large to clear whole */
    state.solution = solution;
    state.first_stall = NULL;
    state.total = (gp_effort){0};
    state.rng = gp_rng_make(gp_hash(digits, GP_CLASSIC_CELLS), 0);
    gp_player_map_init(&state.givens, digits, solution, is_stalled);
    for (int left = runs; left > 0; left -= RUNS_ON_A_ROUTE)
        ON_GROUND(run_route, &state.givens, &state,
                  left < RUNS_ON_A_ROUTE ? left : RUNS_ON_A_ROUTE);
    gp_player_map_clear(&state.givens);
    if (state.first_stall == &state.later)
        gp_player_map_clear(&state.later);
    return (gp_effort){state.total.scanning / runs, state.total.refuting / runs};
}
