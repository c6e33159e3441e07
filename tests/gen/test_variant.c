#include "gen/variant/variant.h"

#include "base/memory.h"
#include "gen/fresh.h"
#include "gen/variant/touching.h"
#include "tests/support/typed.h"
#include "tests/support/variants.h"

#include <stdio.h>

/* Solved and rated afresh from its word, with nothing taken from the generator. */
static void assert_meets(const char *text, int seed)
{
    gp_record made = variant_puzzle(text, seed), fresh;
    char word[GP_TEXT_SIZE];
    gp_puzzle puzzle;
    gp_error error;
    assert_ok(gp_puzzle_read(&puzzle, word, gp_puzzle_write(&made.puzzle, word), NULL, &error),
              error);
    gp_record_init(&fresh, &puzzle);
    gp_target target = typed_target(text);
    assert_that(gp_record_learn(&fresh, GP_FACT_SOLUTION), "%s is not unique", word);
    assert_memory_equal(fresh.solution, made.solution, puzzle.shape->cells);
    assert_that(gp_target_matches(&target, &fresh), "%s is not %s", word, text);
}

static void every_shape_reaches_the_grades_that_it_claims(void **state)
{
    (void)state;
    for (const gp_shape *shape = gp_shapes + 1; shape < gp_shapes + gp_shape_count(); shape++) {
        int hardest = shape->digits > 16 ? GP_GRADE_HARD : GP_GRADE_EXTREME;
        GP_FOR_BITS (grade, gp_variant_grades(shape) & ((2U << hardest) - 1)) {
            char text[GP_TARGET_TEXT_SIZE];
            snprintf(text, sizeof text, "%s/%s", shape->name, gp_grade_name(grade));
            assert_meets(text, 1);
        }
    }
}

static void other_targets_are_met(void **state)
{
    (void)state;
    static const char *const targets[] = {"x clues=30-33",
                                          "x clues=-18 symmetry=none",
                                          "6x6/beginner clues=20",
                                          "hyper rating=1.7-2.0",
                                          "jigsaw requires=law-of-leftovers",
                                          "jigsaw/easy symmetry=mirror",
                                          "8x8 symmetry=dihedral",
                                          "killer requires=extended-rule-of-45",
                                          "killer/medium clues=4-8",
                                          "killer symmetry=none",
                                          "killer/beyond",
                                          "samurai/medium symmetry=rotate90",
                                          "12x12/easy symmetry=diagonal"};
    for (int i = 0; i < GP_LENGTH(targets); i++)
        assert_meets(targets[i], 2);
}

static void with_no_target_no_more_clues_can_go(void **state)
{
    (void)state;
    static const char *const targets[] = {"6x6 symmetry=none", "x", "jigsaw symmetry=rotate90",
                                          "12x12"};
    for (int seed = 0; seed < 3 * GP_LENGTH(targets); seed++) {
        const char *text = targets[seed % GP_LENGTH(targets)];
        int symmetry = typed_target(text).symmetry;
        gp_record record = variant_puzzle(text, seed);
        assert_int_equal(gp_solve(&record.puzzle, 2, NULL).status, GP_STATUS_UNIQUE);
        for (int cell = 0; cell < record.puzzle.shape->cells; cell++) {
            gp_puzzle fewer = record.puzzle;
            uint16_t orbit[GP_MAX_ORBIT];
            int size = gp_symmetry_orbit(
                fewer.shape, symmetry == GP_ANY ? GP_SYMMETRY_ROTATE180 : symmetry, cell, orbit);
            while (size > 0)
                fewer.digits[orbit[--size]] = 0;
            if (record.puzzle.digits[cell])
                assert_int_equal(gp_solve(&fewer, 2, NULL).status, GP_STATUS_MULTIPLE);
        }
    }
}

static void assert_groups_look_right(const gp_puzzle *puzzle, int least_size, int most_size)
{
    gp_groups numbers = gp_marks_groups(puzzle, puzzle->shape->kinds[0]->site);
    gp_area groups[GP_CLASSIC_CELLS] = {0};
    for (int cell = 0; cell < GP_CLASSIC_CELLS; cell++)
        groups[numbers.of_cell[cell]] |= gp_area_of(cell);
    for (int cell = 0; cell < GP_CLASSIC_CELLS; cell++) {
        gp_area group = groups[numbers.of_cell[cell]];
        assert_in_range(gp_area_count(group), least_size, most_size);
        assert_true(gp_area_is_connected(group));
        assert_true(gp_area_is_empty(gp_area_turned(group, 9) ^
                                     groups[numbers.of_cell[gp_last_cell(9) - cell]]));
        assert_true(gp_area_count(group) < 9 || gp_area_reach(group) > 3);
    }
}

static void regions_and_cages_are_fit_to_print(void **state)
{
    (void)state;
    gp_puzzle last = {0};
    for (int seed = 0; seed < 40; seed++) {
        gp_record jigsaw = variant_puzzle("jigsaw/easy", seed),
                  killer = variant_puzzle("killer", seed);
        assert_groups_look_right(&jigsaw.puzzle, 9, 9);
        assert_memory_not_equal(jigsaw.puzzle.marks, last.marks, jigsaw.puzzle.marks_size);
        last = jigsaw.puzzle;
        assert_groups_look_right(&killer.puzzle, 2, 6);
        assert_int_equal(gp_puzzle_clues(&killer.puzzle), 0);
    }
}

static void no_outer_grid_of_a_samurai_solves_alone(void **state)
{
    (void)state;
    for (int seed = 0; seed < 12; seed++) {
        gp_record record =
            variant_puzzle(seed % 2 ? "samurai/beginner" : "samurai clues=150-170", seed);
        const gp_rules *rules = gp_rules_of_shape(record.puzzle.shape);
        for (int corner = 0; corner < 4; corner++) {
            gp_puzzle alone = {.shape = GP_CLASSIC};
            for (int cell = 0; cell < GP_CLASSIC_CELLS; cell++)
                alone.digits[cell] =
                    record.puzzle.digits[rules->cell_at[corner / 2 * 12 + cell / 9]
                                                       [corner % 2 * 12 + cell % 9]];
            assert_int_equal(gp_solve(&alone, 2, NULL).status, GP_STATUS_MULTIPLE);
        }
    }
}

static void a_killer_keeps_the_grid_that_it_is_given(void **state)
{
    (void)state;
    gp_target target = typed_target("killer");
    assert_true(gp_variant_takes_seed_grids(target.shape));
    assert_false(gp_variant_takes_seed_grids(typed_target("x").shape));
    gp_rng rng = gp_rng_make(1, 0);
    uint8_t grid[GP_CLASSIC_CELLS];
    gp_fresh_grid(&rng, grid);
    gp_record record;
    assert_true(gp_variant_attempt(&(gp_variant_order){&target, grid}, &rng, &record));
    assert_memory_equal(record.solution, grid, sizeof grid);
}

static void hopeless_targets_are_refused_with_the_reason(void **state)
{
    (void)state;
    static const struct {
        const char *target, *reason;
    } cases[] = {
        {"4x4/easy", "do not reach the grade easy; ask for beginner"},
        {"killer/beginner", "ask for easy, medium, hard, expert or extreme"},
        {"4x4 requires=x-wing", "do not reach the rating"},
        {"x/easy requires=x-wing", "at least 3.2 and at most 1.5"},
        {"x requires=rule-of-45", "no x puzzle requires rule-of-45"},
        {"killer requires=bug", "never takes that step"},
        {"x rating=2.1-2.2", "no technique is rated there"},
        {"jigsaw minutes=5-9", "classic puzzles only"},
        {"6x6 clues=7", "fewer than 8 clues"},
        {"6x6 clues=36", "at most 35 clues"},
        {"6x6 clues=13", "rotate180 symmetry"},
    };
    for (int i = 0; i < GP_LENGTH(cases); i++) {
        gp_target target = typed_target(cases[i].target);
        gp_error error;
        assert_that(!gp_variant_check_target(&target, &error), "%s was accepted", cases[i].target);
        assert_contains(error.message, cases[i].reason);
    }
}

static bool starts_with_1(const char *key, void *context)
{
    (void)context;
    return key[strlen("4x4:")] == '1';
}

static void small_shapes_know_what_they_have_left(void **state)
{
    (void)state;
    const gp_shape *small = typed_target("4x4").shape, *larger = typed_target("6x6").shape;
    assert_int_equal(gp_variant_solutions_left(small, 288, NULL, NULL), 288);
    assert_int_equal(gp_variant_solutions_left(small, 289, NULL, NULL), 288);
    assert_int_equal(gp_variant_solutions_left(small, 289, starts_with_1, NULL), 216);
    assert_int_equal(gp_variant_solutions_left(small, 5, starts_with_1, NULL), 5);
    assert_int_equal(gp_variant_solutions_left(larger, UINT64_MAX, NULL, NULL), 28200960);
    assert_int_equal(gp_variant_solutions_left(typed_target("x").shape, 1000000, NULL, NULL),
                     1000000);
}

static void large_shapes_get_fewer_attempts(void **state)
{
    (void)state;
    assert_int_equal(gp_variant_effort(typed_target("killer").shape, 1000), 1000);
    assert_int_equal(gp_variant_effort(typed_target("kropki+anti-king").shape, 1000), 100000);
    assert_int_equal(gp_variant_effort(typed_target("25x25").shape, 1000), 17);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_shape_reaches_the_grades_that_it_claims),
        cmocka_unit_test(other_targets_are_met),
        cmocka_unit_test(with_no_target_no_more_clues_can_go),
        cmocka_unit_test(regions_and_cages_are_fit_to_print),
        cmocka_unit_test(no_outer_grid_of_a_samurai_solves_alone),
        cmocka_unit_test(a_killer_keeps_the_grid_that_it_is_given),
        cmocka_unit_test(hopeless_targets_are_refused_with_the_reason),
        cmocka_unit_test(small_shapes_know_what_they_have_left),
        cmocka_unit_test(large_shapes_get_fewer_attempts),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
