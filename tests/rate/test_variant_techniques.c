/* The killer and jigsaw techniques, on grids drawn for them and on generated puzzles. */

#include "rate/ladder.h"
#include "rate/path.h"
#include "tests/support/typed.h"
#include "tests/support/variants.h"

static const char SOLUTION[] =
    "123456789456789123789123456234567891567891234891234567345678912678912345912345678";

/* `top` draws the first rows. Each row after those is one cage or region. Sums fit SOLUTION. */
static gp_board *board_of(const char *shape, const char *top)
{
    gp_puzzle puzzle;
    gp_puzzle_init(&puzzle, typed_target(shape).shape);
    gp_groups groups = {0};
    for (int cell = 0; cell < GP_CLASSIC_CELLS; cell++) {
        groups.of_cell[cell] = cell < (int)strlen(top) ? 9 + top[cell] - 'a' : cell / 9;
        groups.values[groups.of_cell[cell]] += SOLUTION[cell] - '0';
    }
    variant_regroup(&puzzle, &groups);
    return gp_board_new(&puzzle);
}

static bool finds(const gp_board *board, gp_technique technique, gp_step *step)
{
    return gp_ladder_next(board, GP_TECHNIQUE_BIT(technique), step);
}

static gp_digits removed_from(const gp_step *step, int cell)
{
    gp_digits digits = 0;
    for (int i = 0; i < step->removal_count; i++)
        digits |= step->removals[i].cell == cell ? gp_digit_bit(step->removals[i].digit) : 0;
    return digits;
}

static void a_remainder_needs_all_but_one_cell(void **state)
{
    (void)state;
    gp_board *board = board_of("killer", "aaabbbbbb");
    gp_step step;
    gp_board_place(board, 0, 1);
    assert_false(finds(board, GP_TECHNIQUE_CAGE_REMAINDER, &step));
    gp_board_place(board, 2, 3);
    assert_true(finds(board, GP_TECHNIQUE_CAGE_REMAINDER, &step));
    assert_int_equal(step.placement.cell, 1);
    assert_int_equal(step.placement.digit, 2);
    assert_int_equal(step.rating, 15);
    gp_board_free(board);
}

static void combinations_act_inside_a_cage_and_then_around_it(void **state)
{
    (void)state;
    gp_board *board = board_of("killer", "aabbbbbbb");
    gp_step step;
    for (int cage = 0; cage < 2; cage++) {
        assert_true(finds(board, GP_TECHNIQUE_CAGE_COMBINATIONS, &step));
        assert_int_equal(step.marked.needed, 0);
        assert_int_equal(step.marked.possible, cage ? 0x1FC : 0x003);
        gp_board_apply(board, &step);
    }
    assert_int_equal(board->candidates[0], 0x003);
    assert_true(finds(board, GP_TECHNIQUE_CAGE_COMBINATIONS, &step));
    assert_int_equal(step.marked.needed, 0x003);
    assert_int_equal(step.removal_count, 12);
    assert_int_equal(removed_from(&step, 20), 0x003);
    gp_board_apply(board, &step);
    assert_false(finds(board, GP_TECHNIQUE_CAGE_COMBINATIONS, &step));
    gp_board_free(board);
}

static void the_rule_of_45_finds_a_cell_that_sticks_in(void **state)
{
    (void)state;
    gp_board *board = board_of("killer", "aaaaaaaab"
                                         "cccccccbb");
    gp_step step;
    assert_true(finds(board, GP_TECHNIQUE_RULE_OF_45, &step));
    assert_false(step.house_sum.sticks_out);
    assert_int_equal(step.placement.cell, 8);
    assert_int_equal(step.placement.digit, 9);
    assert_int_equal(step.rating, 25);
    gp_board_free(board);
}

static void the_rule_of_45_over_two_rows(void **state)
{
    (void)state;
    gp_board *board = board_of("killer", "aabbccdde"
                                         "aabbccdde"
                                         "ffffffffe");
    gp_step step;
    assert_true(finds(board, GP_TECHNIQUE_EXTENDED_RULE_OF_45, &step));
    assert_int_equal(step.house_sum.houses.count, 2);
    assert_true(step.house_sum.sticks_out);
    assert_int_equal(step.placement.cell, 26);
    assert_int_equal(step.placement.digit, 6);
    assert_int_equal(step.rating, 34);
    gp_board_free(board);
}

static void cages_that_are_rows_tell_nothing(void **state)
{
    (void)state;
    gp_board *board = board_of("killer", "");
    gp_step step;
    assert_false(gp_ladder_next(board, gp_techniques_of_shape(board->rules->shape), &step));
    gp_board_free(board);
}

/* r1c9 and r2c1 must hold the same digit. */
static void leftovers_share_their_candidates(void **state)
{
    (void)state;
    gp_board *board = board_of("jigsaw", "aaaaaaaab"
                                         "abbbbbbbb");
    gp_step step;
    assert_false(finds(board, GP_TECHNIQUE_LAW_OF_LEFTOVERS, &step));
    gp_board_place(board, 80, 7);
    assert_true(finds(board, GP_TECHNIQUE_LAW_OF_LEFTOVERS, &step));
    assert_int_equal(step.removal_count, 1);
    assert_int_equal(removed_from(&step, 9), gp_digit_bit(7));
    assert_int_equal(step.rating, 30);
    gp_board_free(board);
}

static int sum_of(const gp_cell_list *cells, const uint8_t *solution)
{
    int sum = 0;
    for (int i = 0; i < cells->count; i++)
        sum += solution[cells->at[i]];
    return sum;
}

/* Steps are found in the key's form, where a killer's sums may be other numbers. */
static void what_steps_claim_is_true_of_the_puzzle_as_printed(void **state)
{
    (void)state;
    gp_techniques met = 0;
    for (int seed = 0; seed < 40; seed++) {
        gp_record record = variant_puzzle(seed % 2 ? "killer/hard" : "jigsaw/hard", seed);
        gp_path path;
        gp_path_find(&path, &record, &(gp_path_request){0});
        for (const gp_step *step = path.steps; step < path.steps + path.step_count; step++) {
            met |= GP_TECHNIQUE_BIT(step->technique);
            for (int i = 0; i < step->removal_count; i++)
                assert_int_not_equal(record.solution[step->removals[i].cell],
                                     step->removals[i].digit);
            if (step->technique == GP_TECHNIQUE_CAGE_REMAINDER)
                assert_int_equal(step->placement.digit, record.solution[step->placement.cell]);
            else if (step->technique == GP_TECHNIQUE_LAW_OF_LEFTOVERS)
                assert_int_equal(sum_of(&step->leftovers.in_lines, record.solution),
                                 sum_of(&step->leftovers.in_regions, record.solution));
            else if (gp_step_is(step, GP_FAMILY_MARKED))
                assert_int_equal(step->marked.mark.value,
                                 sum_of(&step->marked.cells, record.solution));
            else if (gp_step_is(step, GP_FAMILY_HOUSE_SUM))
                assert_int_equal(step->house_sum.sum,
                                 sum_of(&step->house_sum.cells, record.solution));
        }
        gp_path_clear(&path);
    }
    for (int own = GP_TECHNIQUE_CAGE_REMAINDER; own <= GP_TECHNIQUE_EXTENDED_RULE_OF_45; own++)
        assert_true(met & GP_TECHNIQUE_BIT(own));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_remainder_needs_all_but_one_cell),
        cmocka_unit_test(combinations_act_inside_a_cage_and_then_around_it),
        cmocka_unit_test(the_rule_of_45_finds_a_cell_that_sticks_in),
        cmocka_unit_test(the_rule_of_45_over_two_rows),
        cmocka_unit_test(cages_that_are_rows_tell_nothing),
        cmocka_unit_test(leftovers_share_their_candidates),
        cmocka_unit_test(what_steps_claim_is_true_of_the_puzzle_as_printed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
