/* The teaching path, and the list of every step that is open. */
#include "base/bits.h"
#include "base/memory.h"
#include "gen/generate.h"
#include "rate/path.h"
#include "rate/teaching.h"
#include "tests/support/steps.h"
#include "tests/support/typed.h"
#include "tests/support/variants.h"

#include <stdlib.h>

typedef void record_check(gp_record *record, void *context);

typedef struct visit {
    record_check *check;
    void *context;
} visit;

static bool take(void *context, gp_record *record, gp_error *error)
{
    (void)error;
    const visit *self = context;
    self->check(record, self->context);
    return true;
}

static void for_puzzles(const char *target, int count, record_check *check, void *context)
{
    visit self = {check, context};
    gp_generation run = {typed_target(target), count,        .seed = 1,
                         .facts = GP_FACT_ALL, .take = take, .context = &self};
    gp_error error;
    assert_ok(gp_generate(&run, &error), error);
}

typedef struct tally {
    int ladder, teaching; /* steps past singles */
} tally;

static int count_past_singles(const gp_path *path)
{
    int count = 0;
    for (int i = 0; i < path->step_count; i++)
        count += !gp_step_is(&path->steps[i], GP_FAMILY_SINGLE);
    return count;
}

static void check_path(gp_record *record, void *context)
{
    tally *steps = context;
    gp_path ladder, teaching;
    gp_path_find(&ladder, record, &(gp_path_request){0});
    gp_path_find(&teaching, record, &(gp_path_request){.is_for_teaching = true});
    assert_true(teaching.solved);
    assert_in_range(teaching.difficulty.rating, 0, gp_grades[record->difficulty.grade].most_rating);
    gp_board *board = gp_board_new(&record->puzzle);
    for (int i = 0; i < teaching.step_count; i++) {
        assert_step_holds(board, &teaching.steps[i], record->solution);
        gp_board_apply(board, &teaching.steps[i]);
    }
    assert_int_equal(board->empty_count, 0);
    steps->ladder += count_past_singles(&ladder);
    steps->teaching += count_past_singles(&teaching);
    gp_board_free(board);
    gp_path_clear(&ladder);
    gp_path_clear(&teaching);
}

static void the_path_solves_within_the_grade_and_in_fewer_steps(void **state)
{
    (void)state;
    static const char *const others[] = {
        "easy",          "medium",   "hard",        "killer/hard",
        "jigsaw/expert", "x/expert", "thermo/hard", "anti-knight/expert",
        "twodoku/expert"};
    tally steps = {0};
    for_puzzles("expert", 30, check_path, &steps);
    assert_in_range(steps.teaching, 30, 3 * steps.ladder / 4);
    for (int i = 0; i < GP_LENGTH(others); i++)
        for_puzzles(others[i], 4, check_path, &steps);
}

static void check_taught(gp_record *record, void *technique)
{
    gp_path path;
    gp_path_find(&path, record, &(gp_path_request){.is_for_teaching = true});
    assert_true(path.difficulty.uses[*(int *)technique] > 0);
    assert_int_equal(record->difficulty.uses[*(int *)technique], 0);
    gp_path_clear(&path);
}

static void a_named_technique_can_be_required(void **state)
{
    (void)state;
    for_puzzles("requires=skyscraper", 2, check_taught, &(int){GP_TECHNIQUE_SKYSCRAPER});
    for_puzzles("expert requires=w-wing", 1, check_taught, &(int){GP_TECHNIQUE_W_WING});
}

static void check_list(gp_record *record, void *listed)
{
    gp_board *board = gp_board_new(&record->puzzle);
    gp_difficulty difficulty;
    gp_ladder_climb(board, GP_TECHNIQUE_BIT(GP_TECHNIQUE_HIDDEN_SINGLE), GP_NO_CEILING,
                    &difficulty);
    GP_FOR_BITS (technique, gp_techniques_sound_for(record->puzzle.shape)) {
        gp_step next;
        gp_step_list all = {0};
        gp_ladder_list(board, GP_TECHNIQUE_BIT(technique), &all);
        assert_true(all.count > 0 || !gp_ladder_next(board, GP_TECHNIQUE_BIT(technique), &next));
        for (int i = 0; i < all.count; i++) {
            assert_int_equal(all.at[i].technique, technique);
            assert_step_holds(board, &all.at[i], record->solution);
        }
        *(gp_techniques *)listed |= all.count > 1 ? GP_TECHNIQUE_BIT(technique) : 0;
        free(all.at);
    }
    gp_board_free(board);
}

static void every_listed_step_holds(void **state)
{
    (void)state;
    gp_techniques several = 0;
    for_puzzles("expert", 6, check_list, &several);
    for_puzzles("6x6+killer", 1, check_list, &several);
    assert_in_range(gp_bits_count(several), 25, GP_TECHNIQUE_COUNT);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_path_solves_within_the_grade_and_in_fewer_steps),
        cmocka_unit_test(a_named_technique_can_be_required),
        cmocka_unit_test(every_listed_step_holds),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
