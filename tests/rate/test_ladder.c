#include "base/bits.h"
#include "base/memory.h"
#include "gen/generate.h"
#include "rate/chains/branch.h"
#include "rate/ladder.h"
#include "tests/support/rated.h"
#include "tests/support/steps.h"
#include "tests/support/testing.h"

static void ratings_and_step_counts_are_the_known_ones(void **state)
{
    (void)state;
    rated_puzzle known[RATED_MOST];
    for (int i = 0, count = rated_read(known); i < count; i++) {
        gp_difficulty difficulty;
        assert_true(gp_ladder_rate(&known[i].puzzle, GP_NO_CEILING, &difficulty));
        assert_int_equal(difficulty.rating, known[i].rating);
        assert_string_equal(gp_technique_name(difficulty.hardest), known[i].hardest);
        assert_int_equal(difficulty.steps, known[i].steps);
        int uses = 0;
        for (int technique = 0; technique < GP_TECHNIQUE_COUNT; technique++)
            uses += difficulty.uses[technique];
        assert_int_equal(uses, difficulty.steps);
    }
}

static void a_ceiling_passes_exactly_the_puzzles_under_it(void **state)
{
    (void)state;
    rated_puzzle known[RATED_MOST];
    for (int i = 0, count = rated_read(known); i < count; i++) {
        gp_difficulty difficulty;
        assert_true(gp_ladder_rate(&known[i].puzzle, known[i].rating, &difficulty));
        assert_int_equal(difficulty.rating, known[i].rating);
        assert_false(gp_ladder_rate(&known[i].puzzle, known[i].rating - 1, &difficulty));
        assert_int_equal(difficulty.rating, GP_UNMEASURED);
    }
}

static void length_adds_tenths_as_the_scale_lists(void **state)
{
    (void)state;
    static const int LONGEST[] = {6, 8, 10, 14, 18, 26, 34, 50, 66, 98, 130, 194, 258};
    for (int tenths = 0; tenths < GP_LENGTH(LONGEST); tenths++) {
        assert_int_equal(gp_length_increment(LONGEST[tenths]), tenths);
        assert_int_equal(gp_length_increment(LONGEST[tenths] + 1), tenths + 1);
    }
    assert_int_equal(gp_technique_least_rating(GP_TECHNIQUE_NISHIO) +
                         gp_length_increment(GP_MAX_STATEMENTS),
                     gp_technique_most_rating(GP_TECHNIQUE_NISHIO));
}

static void assert_board_is_consistent(const gp_board *board)
{
    const gp_rules *rules = board->rules;
    for (int house = 0; house < rules->house_count; house++) {
        for (int bit = 0; bit < rules->digits; bit++) {
            gp_places places = 0;
            bool missing = true;
            for (int place = 0; place < rules->digits; place++) {
                int cell = rules->houses[house].cells[place];
                places |= (board->candidates[cell] >> bit & 1) << place;
                missing &= board->digits[cell] != bit + 1;
            }
            assert_int_equal(board->places[house][bit], places);
            assert_int_equal(board->missing[house] >> bit & 1, missing);
            assert_int_equal(board->lone[house] >> bit & 1, missing && gp_bits_count(places) < 2);
        }
    }
}

/* Checks the ladder's steps and, at the first positions without a hidden single, each technique's
 * step on its own. A climb, which remembers what it has searched, must take the same steps.
 * Returns the techniques that found any. */
static gp_techniques check_solve(const gp_puzzle *puzzle, const uint8_t *solution, int positions)
{
    gp_board *board = gp_board_new(puzzle);
    gp_techniques fired = 0;
    gp_step step, alone;
    gp_difficulty afresh, climbed;
    gp_ladder_begin_tally(&afresh);
    while (gp_ladder_next(board, gp_techniques_of_shape(puzzle->shape), &step)) {
        assert_step_holds(board, &step, solution);
        fired |= GP_TECHNIQUE_BIT(step.technique);
        if (step.technique != GP_TECHNIQUE_HIDDEN_SINGLE && positions-- > 0) {
            assert_board_is_consistent(board);
            for (int technique = 0; technique < GP_TECHNIQUE_COUNT; technique++) {
                if (!gp_ladder_next(board, GP_TECHNIQUE_BIT(technique), &alone))
                    continue;
                assert_int_equal(alone.technique, technique);
                assert_step_holds(board, &alone, solution);
                fired |= GP_TECHNIQUE_BIT(technique);
            }
        }
        gp_ladder_tally(&afresh, &step);
        gp_board_apply(board, &step);
    }
    gp_ladder_rate(puzzle, GP_NO_CEILING, &climbed);
    assert_memory_equal(climbed.uses, afresh.uses, sizeof afresh.uses);
    gp_board_free(board);
    return fired;
}

static void every_classic_technique_is_sound(void **state)
{
    (void)state;
    rated_puzzle known[RATED_MOST];
    gp_techniques fired = 0;
    for (int i = 0, count = rated_read(known); i < count; i++)
        fired |= check_solve(&known[i].puzzle, known[i].solution, 4);
    assert_int_equal(fired, gp_techniques_sound_for(GP_CLASSIC));
}

static bool check_generated(void *context, gp_record *record, gp_error *error)
{
    (void)error;
    *(gp_techniques *)context |= check_solve(&record->puzzle, record->solution, 2);
    return true;
}

static void every_technique_is_sound_in_every_shape(void **state)
{
    (void)state;
    gp_techniques fired = 0;
    for (const gp_shape *shape = gp_shapes; shape < gp_shapes + gp_shape_count(); shape++) {
        gp_generation run = {
            .target = gp_target_any(), .seed = 1, .take = check_generated, .context = &fired};
        run.target.shape = shape;
        run.count = shape->cells <= GP_CLASSIC_CELLS ? 12 : 1;
        run.target.rating.most = shape->digits > 12 ? 26 : run.target.rating.most;
        gp_error error;
        assert_ok(gp_generate(&run, &error), error);
    }
    assert_true(fired & GP_TECHNIQUE_BIT(GP_TECHNIQUE_CAGE_COMBINATIONS));
    assert_true(fired & GP_TECHNIQUE_BIT(GP_TECHNIQUE_LAW_OF_LEFTOVERS));
}

static void broken_and_ambiguous_puzzles_come_to_an_end(void **state)
{
    (void)state;
    rated_puzzle known[RATED_MOST];
    gp_rng rng = gp_rng_make(1, 0);
    for (int i = 0, count = rated_read(known); i < count; i += 2) {
        gp_puzzle puzzle = known[i].puzzle;
        int cell = gp_rng_below(&rng, GP_CLASSIC_CELLS);
        puzzle.digits[cell] = known[i].solution[cell] % 9 + 1;
        gp_board *board = gp_board_new(&puzzle);
        gp_difficulty difficulty;
        int candidates = gp_board_candidate_count(board);
        gp_ladder_climb(board, gp_techniques_sound_for(GP_CLASSIC), GP_NO_CEILING, &difficulty);
        assert_in_range(difficulty.steps, 0, candidates - gp_board_candidate_count(board));
        gp_board_free(board);
    }
    for (const gp_shape *shape = gp_shapes; shape < gp_shapes + gp_shape_count(); shape++) {
        if (gp_shape_has_marks(shape) || shape->cells > GP_CLASSIC_CELLS)
            continue;
        gp_puzzle empty;
        gp_puzzle_init(&empty, shape);
        gp_difficulty difficulty;
        assert_false(gp_ladder_rate(&empty, GP_NO_CEILING, &difficulty));
        assert_int_equal(difficulty.steps, 0);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(ratings_and_step_counts_are_the_known_ones),
        cmocka_unit_test(a_ceiling_passes_exactly_the_puzzles_under_it),
        cmocka_unit_test(length_adds_tenths_as_the_scale_lists),
        cmocka_unit_test(every_classic_technique_is_sound),
        cmocka_unit_test(every_technique_is_sound_in_every_shape),
        cmocka_unit_test(broken_and_ambiguous_puzzles_come_to_an_end),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
