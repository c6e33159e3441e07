#include "grid/variant_key/disguises.h"

#include "grid/variant_key/latin.h"
#include "grid/variant_key/lines.h"
#include "grid/variant_key/moves.h"
#include "grid/variant_key/refine.h"

static void reverse_digits(const gp_shape *shape, uint8_t *labels)
{
    for (int digit = 1; digit <= shape->digits; digit++)
        labels[digit] = shape->digits + 1 - digit;
}

static void offer_moves(gp_least *least)
{
    const gp_shape *shape = least->puzzle->shape;
    const gp_moves *moves = gp_moves_of_shape(shape);
    gp_transform same = gp_transform_identity(shape);
    uint8_t reversed[GP_MAX_DIGITS + 1] = {0};
    reverse_digits(shape, reversed);
    bool needs_numbers = gp_shape_needs_numbers(shape);
    for (int move = 0; move < moves->count; move++) {
        gp_least_offer(least, gp_move_source(moves, move), needs_numbers ? same.digit : NULL);
        if (needs_numbers && gp_shape_keeps(shape, GP_KEEPS_REVERSAL))
            gp_least_offer(least, gp_move_source(moves, move), reversed);
    }
}

gp_transform gp_variant_to_key(const gp_puzzle *puzzle, const uint8_t *solution)
{
    if (gp_variant_keys_are_literal(puzzle->shape))
        return gp_transform_identity(puzzle->shape);
    gp_least least = {.puzzle = puzzle, .solution = solution};
    if (puzzle->shape->kinds[0])
        offer_moves(&least);
    else if (gp_shape_is_latin(puzzle->shape))
        gp_latin_offer(&least);
    else
        gp_refine_offer(&least);
    return least.transform;
}

static void shuffle_lines(const gp_shape *shape, gp_rng *rng, uint16_t *source)
{
    gp_lines lines;
    gp_lines_init(&lines, shape);
    uint64_t ranks[GP_MAX_LINES];
    for (int line = 0; line < lines.count; line++)
        ranks[line] = gp_rng_next(rng);
    gp_lines_sort(&lines, ranks, source);
}

gp_transform gp_variant_transform_random(const gp_shape *shape, gp_rng *rng)
{
    gp_transform transform = gp_transform_identity(shape);
    if (!shape->kinds[0])
        shuffle_lines(shape, rng, transform.source);
    const gp_moves *moves = gp_moves_of_shape(shape);
    const uint16_t *move = gp_move_source(moves, gp_rng_below(rng, moves->count));
    for (int cell = 0; cell < shape->cells; cell++)
        transform.source[cell] = move[transform.source[cell]];
    if (!gp_shape_needs_numbers(shape))
        gp_rng_shuffle(rng, transform.digit + 1, shape->digits, sizeof *transform.digit);
    else if (gp_shape_keeps(shape, GP_KEEPS_REVERSAL) && gp_rng_below(rng, 2))
        reverse_digits(shape, transform.digit);
    return transform;
}
