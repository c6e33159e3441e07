#include "rate/minutes.h"

#include "base/bits.h"
#include "rate/effort/breakthrough.h"

#include <math.h>
#include <string.h>

const gp_minutes_model gp_minutes_fitted = {.base = 2.360, .scanning = 0.700, .refuting = 0.154};

enum { RUNS_ON_A_ROUTE = 10 };

/* Singles end in the same position in whatever order they are played, so one run's breakthroughs
 * serve another just as well. They are by far the dearest part to simulate and weigh least in the
 * result, so several runs share each route through them. */
typedef struct route {
    gp_player player; /* at the last breakthrough, on the map of the first stall */
    int count;
    gp_breakthrough breakthroughs[GP_PLAYER_CELLS]; /* on the map of the givens */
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

static void map_first_stall(simulation *runs, uint64_t empty)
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

static void extend_route(simulation *runs, route *way, uint64_t empty)
{
    if (!runs->has_stalled)
        map_first_stall(runs, empty);
    if (way->count == 0)
        way->player = runs->first_stall.start;
    GP_FOR_BITS (cell, way->player.left.open.of[GP_CELL_VIEW]) {
        if (!(empty >> runs->among_givens[cell] & 1))
            gp_player_fill(&way->player, &runs->first_stall, cell);
    }
    gp_breakthrough found = gp_breakthrough_find(&way->player, &runs->first_stall, &runs->rng);
    found.empty_cell = runs->among_givens[found.empty_cell];
    way->breakthroughs[way->count++] = found;
}

/* The runs move in turn, which lets the processor work on several at once. */
static void run_route(simulation *runs, int run_count)
{
    route way;
    way.count = 0;
    gp_player players[RUNS_ON_A_ROUTE];
    int stalls[RUNS_ON_A_ROUTE] = {0};
    for (int run = 0; run < run_count; run++)
        players[run] = runs->givens.start;
    for (int empty_count = runs->givens.empty_count; empty_count > 0; empty_count--) {
        int cells[RUNS_ON_A_ROUTE];
        double shares = 0;
        for (int run = 0; run < run_count; run++) {
            gp_open_move single = gp_player_choose(&players[run], &runs->rng);
            shares += 1.0 / (1 + single.hidden_count);
            cells[run] = single.empty_cell;
        }
        runs->total.scanning += empty_count * shares;
        for (int run = 0; run < run_count; run++) {
            if (cells[run] < 0) {
                if (stalls[run] == way.count)
                    extend_route(runs, &way, players[run].left.open.of[GP_CELL_VIEW]);
                cells[run] = way.breakthroughs[stalls[run]].empty_cell;
                runs->total.refuting += way.breakthroughs[stalls[run]++].cost;
            }
            gp_player_fill(&players[run], &runs->givens, cells[run]);
        }
    }
}

gp_effort gp_effort_measure(const gp_puzzle *puzzle, const uint8_t *solution, int runs)
{
    simulation state = {.solution = solution};
    state.rng = gp_rng_make(gp_hash(puzzle->digits, GP_CLASSIC_CELLS), 0);
    gp_player_map_init(&state.givens, puzzle->digits, solution, false);
    for (int left = runs; left > 0; left -= RUNS_ON_A_ROUTE)
        run_route(&state, left < RUNS_ON_A_ROUTE ? left : RUNS_ON_A_ROUTE);
    gp_player_map_clear(&state.givens);
    gp_player_map_clear(&state.first_stall);
    return (gp_effort){state.total.scanning / runs, state.total.refuting / runs};
}

int gp_effort_minutes(gp_effort effort)
{
    if (effort.scanning == 0)
        return 0;
    const gp_minutes_model *model = &gp_minutes_fitted;
    double seconds = exp(model->base + model->scanning * log(effort.scanning) +
                         model->refuting * log1p(effort.refuting));
    return (int)lround(seconds * 100 / 60);
}
