/* How many solutions a small shape has left. */
#include "gen/variant/variant.h"
#include "grid/general.h"
#include "grid/key.h"
#include "grid/variant_key/disguises.h"

typedef struct census {
    gp_puzzle empty;
    gp_variant_is_taken *is_taken;
    void *context;
    uint64_t found, wanted;
} census;

static bool count_if_free(const uint8_t *solution, void *context)
{
    census *self = context;
    char key[GP_TEXT_SIZE];
    gp_solution_key(&self->empty, solution, key);
    self->found += !self->is_taken(key, self->context);
    return self->found < self->wanted;
}

/* Relabelling makes digits! different grids of each one whose first row is in order. */
static uint64_t count_grids(const gp_shape *shape, uint64_t limit)
{
    gp_puzzle first_row;
    gp_puzzle_init(&first_row, shape);
    uint64_t relabellings = 1;
    for (int digit = 1; digit <= shape->digits; digit++) {
        first_row.digits[digit - 1] = digit;
        relabellings *= digit;
    }
    return relabellings * gp_general_solve(&first_row, limit / relabellings + 1, NULL).solutions;
}

uint64_t gp_variant_solutions_left(const gp_shape *shape, uint64_t wanted,
                                   gp_variant_is_taken *is_taken, void *context)
{
    if (!gp_variant_keys_are_literal(shape) || gp_shape_has_regions(shape) || wanted == 0)
        return wanted;
    uint64_t grids = count_grids(shape, wanted);
    /* Asking about each of millions of grids would not be a quick refusal. */
    if (!is_taken || (grids < wanted && grids > UINT16_MAX))
        return grids < wanted ? grids : wanted;
    census self = {.is_taken = is_taken, .context = context, .wanted = wanted};
    gp_puzzle_init(&self.empty, shape);
    gp_general_visit(&self.empty, count_if_free, &self);
    return self.found;
}
