#include "gen/generate.h"
#include "rate/path.h"
#include "rate/step_parts.h"
#include "tests/support/rated.h"
#include "tests/support/steps.h"
#include "tests/support/testing.h"

#define SINGLES \
    (GP_TECHNIQUE_BIT(GP_TECHNIQUE_HIDDEN_SINGLE) | GP_TECHNIQUE_BIT(GP_TECHNIQUE_NAKED_SINGLE))

/* A sum is that of the solution's digits in the step's cells, and a mark is true of it. */
static void assert_sum_holds(const gp_step *step, const gp_shape *shape, const uint8_t *solution)
{
    gp_cell_list cells = gp_step_cells(step, GP_ROLE_MAIN);
    int sum = 0;
    for (int i = 0; i < cells.count; i++)
        sum += solution[cells.at[i]];
    if (gp_step_is(step, GP_FAMILY_HOUSE_SUM))
        assert_int_equal(step->house_sum.sum, sum);
    if (gp_step_is(step, GP_FAMILY_MARKED))
        assert_true(gp_mark_allows(&step->marked.mark, shape, solution));
}

static void assert_branches_ascend(const gp_step *step)
{
    for (int i = 1; i < gp_step_chains(step)->branch_count; i++) {
        gp_candidate before =
            gp_step_chains(step)->statements[gp_step_chains(step)->branches[i - 1].first].candidate;
        gp_candidate after =
            gp_step_chains(step)->statements[gp_step_chains(step)->branches[i].first].candidate;
        assert_true(before.cell < after.cell ||
                    (before.cell == after.cell && before.digit <= after.digit));
    }
}

static void replay(const gp_puzzle *position, const uint8_t *solution, const gp_path *path)
{
    gp_board *board = gp_board_new(position);
    int candidates = gp_board_candidate_count(board), empty_count = board->empty_count;
    for (int i = 0; i < path->step_count; i++) {
        assert_step_holds(board, &path->steps[i], solution);
        assert_sum_holds(&path->steps[i], board->rules->shape, solution);
        assert_branches_ascend(&path->steps[i]);
        gp_board_apply(board, &path->steps[i]);
    }
    assert_memory_equal(board->digits, path->digits, position->shape->cells);
    assert_int_equal(path->solved, board->empty_count == 0);
    assert_int_equal(path->filled, empty_count - board->empty_count);
    assert_int_equal(path->filled + path->erased, candidates - gp_board_candidate_count(board));
    gp_board_free(board);
}

static void check_whole_solve(const gp_puzzle *puzzle)
{
    gp_record record;
    gp_path path;
    gp_record_init(&record, puzzle);
    gp_path_find(&path, &record, &(gp_path_request){0});
    replay(puzzle, record.solution, &path);
    assert_true(gp_record_learn(&record, GP_FACT_RATING));
    assert_int_equal(path.solved ? path.difficulty.rating : GP_UNMEASURED,
                     record.difficulty.rating);
    assert_int_equal(path.step_count, record.difficulty.steps);
    assert_memory_equal(path.difficulty.uses, record.difficulty.uses, sizeof path.difficulty.uses);
    gp_path_clear(&path);
}

static void steps_hold_in_the_puzzle_as_typed_and_are_those_of_its_rating(void **state)
{
    (void)state;
    rated_puzzle known[RATED_MOST];
    for (int i = 0, count = rated_read(known); i < count; i++)
        check_whole_solve(&known[i].puzzle);
}

static bool check_generated(void *context, gp_record *record, gp_error *error)
{
    (void)context;
    (void)error;
    check_whole_solve(&record->puzzle);
    return true;
}

static void steps_map_back_in_every_shape(void **state)
{
    (void)state;
    for (const gp_shape *shape = gp_shapes; shape < gp_shapes + gp_shape_count(); shape++) {
        gp_generation run = {.target = gp_target_any(), .seed = 2, .take = check_generated};
        run.target.shape = shape;
        run.count = shape->cells <= GP_CLASSIC_CELLS ? 6 : 1;
        run.target.rating.most = shape->digits > 12 ? 26 : run.target.rating.most;
        gp_error error;
        assert_ok(gp_generate(&run, &error), error);
    }
}

static void one_cell_at_a_time_reaches_the_solution(void **state)
{
    (void)state;
    rated_puzzle known[RATED_MOST];
    for (int i = 0, count = rated_read(known); i < count; i += 9) {
        gp_record record;
        gp_record_init(&record, &known[i].puzzle);
        gp_puzzle position = known[i].puzzle;
        while (gp_puzzle_clues(&position) < GP_CLASSIC_CELLS) {
            gp_path path;
            gp_path_find(&path, &record,
                         &(gp_path_request){.entries = position.digits, .one_cell = true});
            replay(&position, known[i].solution, &path);
            assert_int_equal(path.filled, 1);
            assert_true(path.steps[path.step_count - 1].placement.digit);
            position = gp_puzzle_with_digits(&position, path.digits);
            gp_path_clear(&path);
        }
    }
}

static void chosen_techniques_stall_where_they_must(void **state)
{
    (void)state;
    rated_puzzle known[RATED_MOST];
    for (int i = 0, count = rated_read(known); i < count; i++) {
        gp_record record;
        gp_path path, totals;
        gp_record_init(&record, &known[i].puzzle);
        gp_path_find(&path, &record, &(gp_path_request){.techniques = SINGLES});
        gp_path_find(&totals, &record,
                     &(gp_path_request){.techniques = SINGLES, .totals_only = true});
        replay(&known[i].puzzle, known[i].solution, &path);
        assert_true(known[i].rating <= 15 ? path.solved : known[i].rating <= 25 || !path.solved);
        assert_int_equal(path.filled, path.step_count);
        assert_int_equal(totals.step_count, 0);
        assert_int_equal(totals.erased, path.erased);
        gp_path_clear(&path);
        gp_path_clear(&totals);
    }
}

static void uniqueness_is_not_assumed_of_an_ambiguous_puzzle(void **state)
{
    (void)state;
    rated_puzzle known[RATED_MOST];
    for (int i = 0, count = rated_read(known); i < count; i++) {
        gp_puzzle puzzle = known[i].puzzle;
        int cell = 0;
        while (!puzzle.digits[cell])
            cell++;
        puzzle.digits[cell] = 0;
        gp_record record;
        gp_path path;
        gp_record_init(&record, &puzzle);
        gp_path_find(&path, &record,
                     &(gp_path_request){.techniques = SINGLES | GP_TECHNIQUES_ASSUMING_UNIQUENESS});
        assert_int_equal(record.count.status, GP_STATUS_MULTIPLE);
        assert_int_equal(path.filled, path.step_count);
        assert_false(path.solved);
        replay(&puzzle, known[i].solution, &path);
        gp_path_clear(&path);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(steps_hold_in_the_puzzle_as_typed_and_are_those_of_its_rating),
        cmocka_unit_test(steps_map_back_in_every_shape),
        cmocka_unit_test(one_cell_at_a_time_reaches_the_solution),
        cmocka_unit_test(chosen_techniques_stall_where_they_must),
        cmocka_unit_test(uniqueness_is_not_assumed_of_an_ambiguous_puzzle),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
