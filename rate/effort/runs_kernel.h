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
    gp_player_map givens;
    gp_player_map first_stall;             /* made when one is met; the same on every route */
    uint8_t among_givens[GP_PLAYER_CELLS]; /* its empty cells, as the other map numbers them */
    bool has_stalled;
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
    gp_player_map_init(&runs->first_stall, digits, runs->solution, true);
    runs->has_stalled = true;
}

KERNEL void extend_route(simulation *runs, route *way, uint64_t empty)
{
    if (!runs->has_stalled)
        map_first_stall(runs, empty);
    if (way->count == 0)
        way->player = start_on(&runs->first_stall);
    GP_FOR_BITS (cell, way->player.left.open[GP_CELL_VIEW]) {
        if (!(empty >> runs->among_givens[cell] & 1))
            fill(&way->player, &runs->first_stall, cell);
    }
    breakthrough found = find_breakthrough(&way->player, &runs->first_stall, &runs->rng);
    found.empty_cell = runs->among_givens[found.empty_cell];
    way->breakthroughs[way->count++] = found;
}

/* The runs move in turn, which lets the processor work on several at once. */
KERNEL void run_route(simulation *runs, int run_count)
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
            fill(&players[run], &runs->givens, cells[run]);
        }
    }
}

RUNS_TARGET gp_effort RUNS_NAME(const gp_puzzle *puzzle, const uint8_t *solution, int runs)
{
    simulation state; /* too large to clear whole */
    state.solution = solution;
    state.has_stalled = false;
    state.total = (gp_effort){0};
    state.rng = gp_rng_make(gp_hash(puzzle->digits, GP_CLASSIC_CELLS), 0);
    gp_player_map_init(&state.givens, puzzle->digits, solution, false);
    for (int left = runs; left > 0; left -= RUNS_ON_A_ROUTE)
        run_route(&state, left < RUNS_ON_A_ROUTE ? left : RUNS_ON_A_ROUTE);
    gp_player_map_clear(&state.givens);
    if (state.has_stalled)
        gp_player_map_clear(&state.first_stall);
    return (gp_effort){state.total.scanning / runs, state.total.refuting / runs};
}
