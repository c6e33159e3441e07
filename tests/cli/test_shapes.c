/* Every shape, as users get it. SHAPE_SAMPLE=100 checks that many puzzles of each in place of a
 * few. */
#include "base/bits.h"
#include "gen/variant/variant.h"
#include "rate/path.h"
#include "tests/support/sat.h"
#include "tests/support/shell.h"
#include "tests/support/variants.h"

#include <glib.h>
#include <stdlib.h>

enum { FEW = 2, LARGEST_SAMPLED_IN_FULL = 16 };

static json_t *parse(const char *line)
{
    json_error_t error;
    json_t *object = json_loads(line, 0, &error);
    assert_that(object, "%s in %s", error.text, line);
    return object;
}

static void assert_steps_are_true(const char *word)
{
    gp_puzzle puzzle;
    gp_error error;
    assert_ok(gp_puzzle_read(&puzzle, word, strlen(word), NULL, &error), error);
    gp_record record;
    gp_record_init(&record, &puzzle);
    gp_path path;
    gp_path_find(&path, &record, &(gp_path_request){0});
    assert_that(path.solved, "the ladder does not solve %s", word);
    for (const gp_step *step = path.steps; step < path.steps + path.step_count; step++) {
        bool is_true = !step->placement.digit ||
                       record.solution[step->placement.cell] == step->placement.digit;
        for (int i = 0; i < step->removal_count; i++)
            is_true &= record.solution[step->removals[i].cell] != step->removals[i].digit;
        assert_that(is_true, "%s is wrong in %s", gp_technique_name(step->technique), word);
    }
    gp_path_clear(&path);
}

static void check_sample(const gp_shape *shape, int grade, int count)
{
    int made;
    const char *const *lines =
        shell_lines(shell_ok("gridpress gen --seed 8 -n %d --shape %s --grade %s --format jsonl "
                             "--columns puzzle,shape,cells,houses,marks",
                             count, shape->name, gp_grade_name(grade)),
                    &made);
    assert_int_equal(made, count);
    for (; *lines; lines++) {
        json_t *puzzle = parse(*lines);
        const char *word = json_string_value(json_object_get(puzzle, "puzzle"));
        assert_that(sat_count(puzzle) == 1, "%s is not unique", word);
        assert_steps_are_true(word);
        json_decref(puzzle);
    }
}

static void every_shape_is_unique_by_sat_and_truly_explained(void **state)
{
    (void)state;
    const char *asked = getenv("SHAPE_SAMPLE");
    for (int i = 1; variant_shape_at(i); i++) {
        const gp_shape *shape = variant_shape_at(i);
        unsigned grades = gp_variant_grades(shape) & ~(1U << GP_GRADE_BEYOND);
        int count = asked ? (int)strtol(asked, NULL, 10) : FEW;
        if (shape->digits > LARGEST_SAMPLED_IN_FULL)
            count = (count + 9) / 10;
        /* Shared out among the grades, the easiest getting what does not divide. */
        if (!asked && grades >> GP_GRADE_EXPERT)
            grades = 1U << GP_GRADE_MEDIUM | 1U << GP_GRADE_EXPERT;
        for (; count > 0; grades &= grades - 1) {
            int share = (count + gp_bits_count(grades) - 1) / gp_bits_count(grades);
            check_sample(shape, gp_bits_first(grades), share);
            count -= share;
        }
    }
}

static void the_sat_check_can_fail(void **state)
{
    (void)state;
    json_t *killer = parse(shell_ok("gridpress gen --seed 1 --shape killer --format jsonl "
                                    "--columns shape,cells,houses,marks"));
    json_t *cages = json_object_get(killer, "marks");
    json_object_set_new(json_array_get(cages, 0), "value", json_integer(2));
    assert_int_equal(sat_count(killer), 0);
    json_array_clear(cages);
    assert_int_equal(sat_count(killer), 2);
    json_decref(killer);
}

static void the_4x4_runs_out_after_288(void **state)
{
    (void)state;
    assert_contains(shell_fails(1, "gridpress gen --seed 101 --shape 4x4 -n 289"),
                    "--allow-repeats");
    assert_int_equal(
        shell_number("gridpress gen --shape 4x4 -n 288 --seed 1 --store --columns solution "
                     "| sort -u | wc -l"),
        288);
    assert_contains(shell_fails(1, "gridpress gen --seed 102 --shape 4x4 --store"),
                    "--allow-repeats");
    assert_int_equal(shell_number("gridpress gen --shape 4x4 -n 600 --seed 1 --allow-repeats "
                                  "| sort -u | wc -l"),
                     600);
}

static void a_seed_gives_the_same_puzzles_on_any_threads(void **state)
{
    (void)state;
    shell_ok("for shape in 6x6 jigsaw killer samurai; do for j in 1 3; do "
             "gridpress gen --shape $shape --grade medium -n 4 --seed 5 -j $j >>on$j || exit; "
             "done; done; cmp on1 on3");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        shell_test(every_shape_is_unique_by_sat_and_truly_explained),
        shell_test(the_sat_check_can_fail),
        shell_test(the_4x4_runs_out_after_288),
        shell_test(a_seed_gives_the_same_puzzles_on_any_threads),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
