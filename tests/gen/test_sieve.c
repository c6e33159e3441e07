#include "gen/sieve.h"

#include "gen/dig.h"
#include "gen/fresh.h"
#include "rate/ladder.h"
#include "tests/support/testing.h"

#include <math.h>

static gp_puzzle random_puzzle(int number, uint8_t grid[GP_CLASSIC_CELLS])
{
    gp_rng rng = gp_rng_make(1, number);
    gp_fresh_grid(&rng, grid);
    gp_dig_job job;
    gp_dig_job_init(&job, grid, GP_SYMMETRY_ROTATE180, &rng);
    gp_dig(&job, GP_SYMMETRY_ROTATE180);
    gp_puzzle puzzle;
    gp_puzzle_init(&puzzle, GP_CLASSIC);
    return gp_puzzle_with_digits(&puzzle, job.digits);
}

/* The bounds must hold, and for most puzzles be as narrow as they can be. */
static void the_ladder_agrees_with_the_bounds(void **state)
{
    (void)state;
    enum { PUZZLES = 3000, QUADS = 54 };
    int needing_sets = 0;
    int loose = 0;
    for (int number = 0; number < PUZZLES; number++) {
        uint8_t grid[GP_CLASSIC_CELLS];
        gp_puzzle puzzle = random_puzzle(number, grid);
        gp_difficulty difficulty;
        int rating = gp_ladder_rate(&puzzle, QUADS, &difficulty) ? difficulty.rating : INT_MAX;
        gp_sifting sifting = gp_sieve(puzzle.digits, grid, 0);
        assert_in_range(rating, sifting.rating.least, sifting.rating.most);
        if (rating <= gp_grades[GP_GRADE_EASY].most_rating)
            assert_int_equal(sifting.candidates, 0);
        if (rating > gp_grades[GP_GRADE_MEDIUM].most_rating)
            assert_true(sifting.candidates > 0);
        needing_sets += gp_grade_of_rating(rating) == GP_GRADE_HARD;
        loose += sifting.rating.most == QUADS;
    }
    assert_true(needing_sets > PUZZLES / 100);
    assert_true(loose < PUZZLES / 15);
}

static void chains_suffice_exactly_when_they_do_for_the_ladder(void **state)
{
    (void)state;
    enum { PUZZLES = 1500 };
    gp_techniques techniques = (GP_TECHNIQUE_BIT(GP_TECHNIQUE_FORCING_CHAIN + 1) - 1) &
                               ~GP_TECHNIQUES_ASSUMING_UNIQUENESS &
                               ~GP_TECHNIQUE_BIT(GP_TECHNIQUE_XYZ_WING) &
                               ~GP_TECHNIQUE_BIT(GP_TECHNIQUE_ALIGNED_PAIR);
    int ceiling = gp_technique_most_rating(GP_TECHNIQUE_FORCING_CHAIN);
    int needing_more = 0;
    for (int number = 0; number < PUZZLES; number++) {
        uint8_t grid[GP_CLASSIC_CELLS];
        gp_puzzle puzzle = random_puzzle(number, grid);
        gp_board *board = gp_board_new(&puzzle);
        gp_difficulty difficulty;
        bool solved = gp_ladder_climb(board, techniques, ceiling, &difficulty);
        gp_board_free(board);
        assert_int_equal(gp_sieve_further(puzzle.digits, grid, GP_SIEVE_CHAINS) == 0, solved);
        assert_true(!solved || gp_ladder_rate(&puzzle, ceiling, &difficulty));
        needing_more += !solved;
    }
    assert_true(needing_more > 5);
}

/* Neither decides what a puzzle is, but a search that they misled would be slow. */
static void patterns_and_estimates_are_good_guides(void **state)
{
    (void)state;
    enum { PUZZLES = 600 };
    int expert = 0, passed = 0, both = 0;
    double error = 0;
    for (int number = 0; number < PUZZLES; number++) {
        uint8_t grid[GP_CLASSIC_CELLS];
        gp_puzzle puzzle = random_puzzle(number, grid);
        double minutes = gp_effort_minutes(gp_effort_measure(&puzzle, grid, GP_EFFORT_RUNS));
        error += fabs(gp_effort_minutes(gp_sieve_effort(puzzle.digits, grid)) / minutes - 1);
        if (gp_sieve(puzzle.digits, grid, 0).rating.most < INT_MAX)
            continue;
        gp_difficulty unused;
        bool is_expert = gp_ladder_rate(&puzzle, gp_grades[GP_GRADE_EXPERT].most_rating, &unused);
        bool passes = gp_sieve_further(puzzle.digits, grid, GP_SIEVE_PATTERNS) == 0;
        expert += is_expert;
        passed += passes;
        both += is_expert && passes;
    }
    assert_true(error / PUZZLES < 0.06);
    assert_true(expert > PUZZLES / 15);
    assert_true(both > 0.75 * expert && both > 0.95 * passed);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_ladder_agrees_with_the_bounds),
        cmocka_unit_test(chains_suffice_exactly_when_they_do_for_the_ladder),
        cmocka_unit_test(patterns_and_estimates_are_good_guides),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
