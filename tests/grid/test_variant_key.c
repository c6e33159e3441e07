#include "grid/variant_key/disguises.h"

#include "base/memory.h"
#include "grid/variant_key/moves.h"
#include "tests/support/typed.h"
#include "tests/support/variants.h"

#include <stdio.h>

static gp_keys keys_of(const gp_puzzle *puzzle, const uint8_t *solution)
{
    gp_keys keys;
    gp_keys_compute(puzzle, solution, &keys, NULL);
    return keys;
}

static void assert_keys_survive(const gp_transform *shuffle, const gp_puzzle *puzzle,
                                const uint8_t *solution)
{
    gp_puzzle full = gp_puzzle_with_digits(puzzle, solution);
    gp_puzzle other = gp_transform_apply(shuffle, puzzle),
              other_full = gp_transform_apply(shuffle, &full);
    assert_int_equal(gp_solve(&other_full, 2, NULL).status, GP_STATUS_UNIQUE);
    gp_keys keys = keys_of(puzzle, solution), other_keys = keys_of(&other, other_full.digits);
    assert_string_equal(keys.solution_key, other_keys.solution_key);
    assert_string_equal(keys.puzzle_key, other_keys.puzzle_key);
}

static void keys_survive_shuffles_and_tell_puzzles_apart(void **state)
{
    (void)state;
    for (const gp_shape *shape = gp_shapes + 1; shape < gp_shapes + gp_shape_count(); shape++) {
        char target[GP_TARGET_TEXT_SIZE];
        snprintf(target, sizeof target, "%s/easy", shape->name);
        gp_keys last = {0};
        for (int seed = 0; seed < 3 && !gp_variant_keys_are_literal(shape); seed++) {
            gp_record record = variant_puzzle(target, seed);
            gp_rng rng = gp_rng_make(seed, 0);
            for (int round = 0; round < 6; round++) {
                gp_transform shuffle = gp_transform_random(shape, &rng);
                assert_keys_survive(&shuffle, &record.puzzle, record.solution);
            }
            gp_keys keys = keys_of(&record.puzzle, record.solution);
            assert_string_not_equal(keys.solution_key, last.solution_key);
            assert_string_not_equal(keys.puzzle_key, last.puzzle_key);
            last = keys;
        }
    }
}

/* The table of a cyclic group, or of a product of two, whose lines all look alike. */
static gp_puzzle regular_grid(const gp_shape *shape, bool is_cyclic)
{
    gp_puzzle grid;
    gp_puzzle_init(&grid, shape);
    int height = shape->box_height, width = shape->box_width;
    for (int cell = 0; cell < shape->cells; cell++) {
        int row = cell / shape->side, column = cell % shape->side;
        int coarse = (row % height + column / width) % height * width,
            fine = row / height + column % width;
        grid.digits[cell] =
            1 + (is_cyclic ? (coarse + fine) % shape->digits : coarse + fine % width);
    }
    return grid;
}

static void keys_survive_on_grids_with_many_automorphisms(void **state)
{
    (void)state;
    static const char *const shapes[] = {"8x8", "12x12", "16x16", "25x25"};
    gp_rng rng = gp_rng_make(1, 0);
    for (int round = 0; round < 4 * GP_LENGTH(shapes); round++) {
        const gp_shape *shape = typed_target(shapes[round / 4]).shape;
        gp_puzzle grid = regular_grid(shape, round % 2), puzzle = grid;
        for (int holes = 0; holes < round % 4; holes++)
            puzzle.digits[gp_rng_below(&rng, shape->cells)] = 0;
        gp_transform shuffle = gp_transform_random(shape, &rng);
        assert_keys_survive(&shuffle, &puzzle, grid.digits);
    }
}

/* Written out here, so that the test does not rest on the program's own idea of a samurai's
 * moves. */
static void a_samurai_corner_can_swap_its_outer_bands(void **state)
{
    (void)state;
    gp_record record = variant_puzzle("samurai/easy", 1);
    gp_transform swap = {.digit = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9}};
    enum { ROW = 18, BAND = 3 * ROW };
    for (int cell = 0; cell < record.puzzle.shape->cells; cell++)
        swap.source[cell] = cell < 2 * BAND && cell % ROW < 9 ? (cell + BAND) % (2 * BAND) : cell;
    assert_keys_survive(&swap, &record.puzzle, record.solution);
}

static void shapes_have_their_known_numbers_of_moves(void **state)
{
    (void)state;
    static const struct {
        const char *shape;
        int moves;
    } cases[] = {{"x", 96}, {"hyper", 128}, {"center-dot", 4608}, {"jigsaw", 8}, {"killer", 8}};
    for (int i = 0; i < GP_LENGTH(cases); i++)
        assert_int_equal(gp_moves_of_shape(typed_target(cases[i].shape).shape)->count,
                         cases[i].moves);
}

static void classic_solutions_share_the_classic_key(void **state)
{
    (void)state;
    static const char *const targets[] = {"x/easy", "hyper/easy", "center-dot/easy", "killer"};
    for (int i = 0; i < GP_LENGTH(targets); i++) {
        gp_record record = variant_puzzle(targets[i], i);
        gp_puzzle classic = record.puzzle;
        classic.shape = GP_CLASSIC;
        gp_keys keys = keys_of(&record.puzzle, record.solution),
                plain = keys_of(&classic, record.solution);
        assert_string_equal(keys.solution_key, plain.solution_key);
        assert_contains(keys.puzzle_key, record.puzzle.shape->name);
    }
}

static void small_shapes_have_literal_keys(void **state)
{
    (void)state;
    gp_puzzle puzzle;
    gp_error error;
    assert_ok(gp_puzzle_read(&puzzle, "4..1.1...4.32...", 16, NULL, &error), error);
    gp_keys keys = keys_of(&puzzle, (uint8_t[]){4, 2, 3, 1, 3, 1, 4, 2, 1, 4, 2, 3, 2, 3, 1, 4});
    assert_string_equal(keys.puzzle_key, "4x4:4..1.1...4.32...");
    assert_string_equal(keys.solution_key, "4x4:4231314214232314");
}

/* Catalogues hold keys, so a new release must give the same. */
static void keys_never_change(void **state)
{
    (void)state;
    static const struct {
        const char *word, *id;
        uint64_t solution_key_hash;
    } cases[] = {
        {"8x8:7..81...1.2..6.5.2...7..5.1....64....1.2..7...5.2.4..5.7...13..4", "H6212JYE6FF2E",
         0x9A43045D54E71C90},
        {"16x16:.9G...B.648A..2..4.....5..3B...C....C.461......9.....9.....G..F8..C...215....E"
         "6...86..E....3.7CB4E3D.C7..G.......F.2438..6..9......3..D..1562.E.......1..7F.835D6A"
         "4.E....3..CG...71....4CB...A..AB..2.....D.....F......BG8.9....G...F4..3.....A..2..17"
         "GD.A...C4.",
         "W010330PZBV1Q", 0x055DC8E2E381529D},
        {"x:2....5.....1.4...78..9...5...9...3....7.9.5....3...7...9...6..26...2.9.....5....6",
         "JZCTX8VQ9BTK3", 0x9C6813050DD7E0CE},
        {"jigsaw:...8.....8.4..1.3...9...2...12.6......5...8......1.92...8...1...4.1..7.9....."
         "5...:aaabcccccaaabcbbccdaabbbbcedadbfffeedddfffeeeddfffgehedigggghheiiggighhhiiiiigh"
         "hh",
         "0G9YBPY0JRZWW", 0xEAAC982A32AF1A28},
        {"killer:............................................................................."
         "....:abbcdeeffaggcddhiijjgkklhmmnnooklppqrsstttuuqrvvwxyyzzAABwxxCDDEEBFFGCCHIIJJFGK"
         "KH:11-14-5-20-11-8-10-17-6-10-13-7-11-9-15-10-10-15-5-10-14-8-14-24-7-7-12-11-10-5-9"
         "-13-6-17-9-9-13",
         "M7JJFGKRHR20H", 0xCD6BA080BEC50911},
        {"samurai:.7.81.....7.6...91...64328.4...1.2..........1...52.4....2.59.7.18....3....5."
         "..92...5...68..93.........9.7....2.......6.........4..4.32..5...4.....5..8.69..4...9"
         "......9...53.........2.3.7.6.........53...6......9...4..89.6..5.....4...7..98.3..7.."
         ".......1.......6....7.1.........64..83...1...34...7....1....28.1.97.5....5.36...9..."
         ".......7.5...9.85249...46...8.3.....57.8.",
         "T5F1X7MFX6DN9", 0x9C6C3B022CC4A64D},
    };
    for (int i = 0; i < GP_LENGTH(cases); i++) {
        gp_puzzle puzzle;
        gp_error error;
        assert_ok(gp_puzzle_read(&puzzle, cases[i].word, strlen(cases[i].word), NULL, &error),
                  error);
        uint8_t solution[GP_MAX_CELLS];
        assert_int_equal(gp_solve(&puzzle, 2, solution).status, GP_STATUS_UNIQUE);
        gp_keys keys = keys_of(&puzzle, solution);
        assert_string_equal(keys.id, cases[i].id);
        assert_int_equal(gp_hash(keys.solution_key, strlen(keys.solution_key)),
                         cases[i].solution_key_hash);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(keys_survive_shuffles_and_tell_puzzles_apart),
        cmocka_unit_test(keys_survive_on_grids_with_many_automorphisms),
        cmocka_unit_test(a_samurai_corner_can_swap_its_outer_bands),
        cmocka_unit_test(shapes_have_their_known_numbers_of_moves),
        cmocka_unit_test(classic_solutions_share_the_classic_key),
        cmocka_unit_test(small_shapes_have_literal_keys),
        cmocka_unit_test(keys_never_change),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
