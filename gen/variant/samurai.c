#include "gen/variant/samurai.h"

#include "grid/rules.h"
#include "grid/solver.h"

static bool solves_alone(const gp_puzzle *puzzle, gp_position corner)
{
    const gp_rules *rules = gp_rules_of_shape(puzzle->shape);
    gp_puzzle alone;
    gp_puzzle_init(&alone, GP_CLASSIC);
    int side = GP_CLASSIC->side;
    for (int cell = 0; cell < GP_CLASSIC_CELLS; cell++)
        alone.digits[cell] =
            puzzle->digits[rules->cell_at[corner.row + cell / side][corner.column + cell % side]];
    return gp_solve(&alone, 2, NULL).status == GP_STATUS_UNIQUE;
}

int gp_samurai_grids_alone(const gp_puzzle *puzzle)
{
    const gp_shape *shape = puzzle->shape;
    int count = 0;
    for (int grid = 0; grid < shape->grid_count; grid++)
        if (2 * grid + 1 != shape->grid_count)
            count += solves_alone(puzzle, shape->grid_corners[grid]);
    return count;
}
