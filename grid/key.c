#include "grid/key.h"

#include "grid/minlex.h"
#include "grid/rules.h"
#include "grid/variant_key/disguises.h"

#include <stdio.h>

enum { SIDE = 9 };

static void spell(const uint8_t *digits, char key[GP_TEXT_SIZE])
{
    for (int cell = 0; cell < GP_CLASSIC_CELLS; cell++)
        key[cell] = gp_digit_symbol(digits[cell]);
    key[GP_CLASSIC_CELLS] = '\0';
}

static bool fills_boxes(const gp_shape *shape, const uint8_t *solution)
{
    const gp_rules *rules = gp_rules_of_shape(shape);
    for (const gp_house *box = rules->houses; box->kind == GP_HOUSE_BOX; box++) {
        gp_digits digits = 0;
        for (int place = 0; place < rules->digits; place++)
            digits |= gp_digit_bit(solution[box->cells[place]]);
        if (digits != rules->all_digits)
            return false;
    }
    return true;
}

/* The shape whose disguises a solution is known by. That is the plainest one that it solves, so
 * that a killer never shares one with a classic puzzle. A small grid has too few solutions to
 * spare. */
static const gp_shape *shape_of_solution(const gp_shape *shape, const uint8_t *solution)
{
    const gp_shape *plain = gp_shape_geometry(shape);
    if (gp_variant_keys_are_literal(plain) && gp_shape_needs_numbers(shape))
        return shape;
    if (shape->cells == GP_CLASSIC_CELLS && fills_boxes(GP_CLASSIC, solution))
        return GP_CLASSIC;
    const gp_kind *regions = gp_shape_kind_at(shape, GP_SITE_REGIONS);
    gp_error never;
    return regions ? gp_shape_with(plain, regions, &never) : plain;
}

void gp_solution_key(const gp_puzzle *puzzle, const uint8_t *solution, char key[GP_TEXT_SIZE])
{
    const gp_shape *shape =
        puzzle->shape == GP_CLASSIC ? GP_CLASSIC : shape_of_solution(puzzle->shape, solution);
    if (shape == GP_CLASSIC) {
        gp_minlex least;
        gp_minlex_find(solution, NULL, &least);
        spell(least.solution, key);
        return;
    }
    gp_puzzle blank;
    gp_puzzle_init(&blank, shape);
    gp_transform to_key = gp_variant_to_key(&blank, solution);
    key += snprintf(key, GP_TEXT_SIZE, "%s:", shape->name);
    for (int cell = 0; cell < shape->cells; cell++)
        *key++ = gp_digit_symbol(to_key.digit[solution[to_key.source[cell]]]);
    *key = '\0';
}

static void compute_classic(const gp_puzzle *puzzle, const uint8_t *solution, gp_keys *keys,
                            gp_transform *to_key)
{
    gp_minlex least;
    gp_minlex_find(solution, puzzle->digits, &least);
    spell(least.solution, keys->solution_key);
    spell(least.givens, keys->puzzle_key);
    if (to_key)
        *to_key = gp_minlex_transform(&least);
}

static void compute_variant(const gp_puzzle *puzzle, const uint8_t *solution, gp_keys *keys,
                            gp_transform *to_key)
{
    gp_solution_key(puzzle, solution, keys->solution_key);
    gp_transform transform = gp_variant_to_key(puzzle, solution);
    gp_puzzle least = gp_transform_apply(&transform, puzzle);
    gp_puzzle_write(&least, keys->puzzle_key);
    if (to_key)
        *to_key = transform;
}

void gp_keys_compute(const gp_puzzle *puzzle, const uint8_t *solution, gp_keys *keys,
                     gp_transform *to_key)
{
    (puzzle->shape == GP_CLASSIC ? compute_classic : compute_variant)(puzzle, solution, keys,
                                                                      to_key);
    gp_id_make(keys->puzzle_key, keys->id);
}

static void random_lines(gp_rng *rng, uint8_t lines[SIDE])
{
    uint8_t bands[] = {0, 3, 6};
    gp_rng_shuffle(rng, bands, 3, 1);
    for (int line = 0; line < SIDE; line++)
        lines[line] = bands[line / 3] + line % 3;
    for (int first = 0; first < SIDE; first += 3)
        gp_rng_shuffle(rng, &lines[first], 3, 1);
}

gp_transform gp_transform_random(const gp_shape *shape, gp_rng *rng)
{
    if (shape != GP_CLASSIC)
        return gp_variant_transform_random(shape, rng);
    gp_transform transform = {.digit = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9}};
    gp_rng_shuffle(rng, &transform.digit[1], SIDE, 1);
    uint8_t rows[SIDE];
    uint8_t columns[SIDE];
    random_lines(rng, rows);
    random_lines(rng, columns);
    bool transposed = gp_rng_below(rng, 2);
    for (int row = 0; row < SIDE; row++)
        for (int column = 0; column < SIDE; column++)
            transform.source[row * SIDE + column] = transposed ? columns[column] * SIDE + rows[row]
                                                               : rows[row] * SIDE + columns[column];
    return transform;
}
