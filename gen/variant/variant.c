#include "gen/variant/variant.h"

#include "gen/fresh.h"
#include "gen/variant/caged.h"
#include "gen/variant/dig.h"
#include "gen/variant/marking.h"
#include "gen/variant/regions.h"
#include "grid/general/search.h"

#include <string.h>

enum {
    /* A fill that goes badly at first can go on for very long, so starting again is quicker. */
    FILL_GUESSES_FOR_EACH_CELL = 2,
    FILLS = 4,
    SMALL_GRIDS = 16,
};

typedef bool maker(const gp_variant_aim *aim, gp_engine *engine, const gp_puzzle *full, gp_rng *rng,
                   gp_record *record);

/* The sites whose marks are shaped to the target. Other puzzles are made by taking clues away. */
static maker *const makers[GP_SITE_COUNT] = {[GP_SITE_CAGES] = gp_caged_make};

bool gp_variant_takes_seed_grids(const gp_shape *shape)
{
    GP_FOR_KINDS (kind, shape)
        if (!kind->narrow)
            return false;
    return gp_shape_geometry(shape) == GP_CLASSIC;
}

static bool fill(gp_engine *engine, gp_puzzle *puzzle, gp_rng *rng)
{
    const gp_shape *shape = puzzle->shape;
    gp_search search = {.budget = FILL_GUESSES_FOR_EACH_CELL * shape->cells, .rng = rng};
    gp_logic logic = gp_search_needs_budget(shape) || engine->rules->has_regions ||
                             engine->rules->has_loose_peers
                         ? GP_LOGIC_ALL
                         : GP_LOGIC_NAKED_SINGLES;
    /* Any digits will do for one house, whatever the rules, so that one needs no guesses. */
    const gp_house *first = &engine->rules->houses[0];
    uint8_t digits[GP_MAX_DIGITS];
    for (int place = 0; place < shape->digits; place++)
        digits[place] = place + 1;
    gp_rng_shuffle(rng, digits, shape->digits, sizeof *digits);
    for (int place = 0; place < shape->digits; place++)
        puzzle->digits[first->cells[place]] = digits[place];
    for (int attempt = 0; attempt < FILLS; attempt++) {
        if (gp_engine_load(engine, puzzle, logic) &&
            gp_search_run(engine, &search) == GP_SEARCH_STOPPED) {
            gp_engine_read(engine, puzzle->digits);
            return true;
        }
    }
    return false;
}

static bool make(const gp_variant_aim *aim, const uint8_t *solution, gp_engine *engine,
                 gp_puzzle grid, gp_rng *rng, gp_record *record)
{
    if (solution)
        memcpy(grid.digits, solution, grid.shape->cells);
    else if (gp_variant_takes_seed_grids(grid.shape))
        gp_fresh_grid(rng, grid.digits);
    else if (!fill(engine, &grid, rng))
        return false;
    gp_marking_add(&grid, rng);
    GP_FOR_KINDS (kind, grid.shape)
        if (makers[kind->site])
            return makers[kind->site](aim, engine, &grid, rng, record);
    return gp_variant_dig(aim, engine, &grid, rng, record);
}

bool gp_variant_attempt(const gp_variant_order *order, gp_rng *rng, gp_record *record)
{
    const gp_shape *shape = order->target->shape;
    gp_variant_aim aim = gp_aim_of(order->target);
    gp_puzzle puzzle;
    gp_puzzle_init(&puzzle, shape);
    if (gp_shape_has_regions(shape))
        gp_regions_draw(&puzzle, gp_aim_turns_half(&aim), rng);
    const gp_rules *rules = gp_rules_acquire_houses(&puzzle);
    gp_engine *engine = gp_engine_new(rules);
    /* A small grid holds few puzzles and costs little, so one attempt has several. */
    bool made = false;
    for (int grids = shape->cells < GP_CLASSIC_CELLS ? SMALL_GRIDS : 1; grids > 0 && !made; grids--)
        made = make(&aim, order->solution, engine, puzzle, rng, record);
    gp_engine_free(engine);
    gp_rules_release(rules);
    /* A puzzle that `check` could not confirm within its budget is of no use to anyone. */
    return made && (!gp_search_needs_budget(shape) ||
                    gp_solve(&record->puzzle, 2, NULL).status == GP_STATUS_UNIQUE);
}
