/* Diagnoses against every single change, counted by the plain solver. */
#include "tests/support/testing.h"

#include "base/rng.h"
#include "grid/diagnose.h"
#include "grid/plain.h"
#include "grid/text.h"
#include "tests/support/typed.h"
#include "tests/support/variants.h"

#define CLASSIC "459...3.....3....2.23..1..6..87...93..21.56..61...34..3..6..21.2....4.....4...769"
#define SMALL "6x6:.4.....2.1....6..22..6....5.3.....1."
#define EMPTY "................................................................................."
#define KILLER                                                                                    \
    "killer:" EMPTY                                                                               \
    ":abbcdeeffaggcddhiijjgkklhmmnnooklppqrsstttuuqrvvwxyyzzAABwxxCDDEEBFFGCCHIIJJFGKKH"          \
    ":11-14-5-20-11-8-10-17-6-10-13-7-11-9-15-10-10-15-5-10-14-8-14-24-7-7-12-11-10-5-9-13-6-17-" \
    "9-9-13"

static const gp_fix *find_fix(const gp_diagnosis *diagnosis, int cell, int value)
{
    for (int i = 0; i < diagnosis->fix_count; i++)
        if (diagnosis->fixes[i].cell == cell && diagnosis->fixes[i].value == value)
            return &diagnosis->fixes[i];
    return NULL;
}

static void assert_exact(const gp_puzzle *puzzle, gp_status status)
{
    gp_diagnosis *diagnosis = gp_diagnose(puzzle, status);
    int fixes = 0;
    for (int cell = 0; cell < puzzle->shape->cells; cell++) {
        if ((puzzle->digits[cell] != 0) != (status == GP_STATUS_NONE))
            continue;
        for (int digit = 0; digit <= puzzle->shape->digits; digit++) {
            gp_puzzle changed = *puzzle;
            changed.digits[cell] = digit;
            uint64_t count = gp_plain_count(&changed, 2, NULL);
            const gp_fix *fix = find_fix(diagnosis, cell, digit);
            assert_int_equal(fix != NULL, status == GP_STATUS_NONE ? count > 0 : count == 1);
            assert_true(!fix || (fix->status == GP_STATUS_UNIQUE) == (count == 1));
            fixes += fix != NULL;
            if (status == GP_STATUS_MULTIPLE && digit)
                assert_int_equal((diagnosis->digits[cell] & gp_digit_bit(digit)) != 0, count > 0);
        }
    }
    assert_int_equal(diagnosis->fix_count, fixes);
    assert_false(diagnosis->is_partial);
    gp_diagnosis_free(diagnosis);
}

static void test_every_fix_is_found_and_no_other(void **state)
{
    (void)state;
    gp_rng rng = gp_rng_make(1, 0);
    int met[GP_STATUS_UNKNOWN] = {0};
    for (int trial = 0; trial < 60; trial++) {
        gp_puzzle puzzle = typed_puzzle(trial % 3 ? SMALL : CLASSIC);
        for (int slips = 1 + trial % 4; slips > 0; slips--)
            puzzle.digits[gp_rng_below(&rng, puzzle.shape->cells)] =
                trial % 2 ? 0 : 1 + gp_rng_below(&rng, puzzle.shape->digits);
        gp_status status = gp_solve(&puzzle, 2, NULL).status;
        met[status]++;
        if (status != GP_STATUS_UNIQUE)
            assert_exact(&puzzle, status);
    }
    assert_true(met[GP_STATUS_NONE] >= 10 && met[GP_STATUS_MULTIPLE] >= 10);
}

static void test_too_many_solutions_to_list_are_still_diagnosed(void **state)
{
    (void)state;
    gp_puzzle puzzle = typed_puzzle("6x6:.4.....2.1....6.....................");
    assert_int_equal(gp_plain_count(&puzzle, 2000, NULL), 2000);
    assert_exact(&puzzle, GP_STATUS_MULTIPLE);

    gp_error error;
    gp_puzzle_init(&puzzle, gp_shape_find("12x12", &error));
    gp_diagnosis *diagnosis = gp_diagnose(&puzzle, GP_STATUS_MULTIPLE);
    assert_true(diagnosis->is_partial);
    assert_int_equal(diagnosis->fix_count, 0);
    gp_diagnosis_free(diagnosis);
}

static void test_a_mistyped_sum_is_found(void **state)
{
    (void)state;
    gp_puzzle puzzle = typed_puzzle(KILLER);
    variant_add_to_cage(&puzzle, 1, -2);
    gp_diagnosis *diagnosis = gp_diagnose(&puzzle, GP_STATUS_NONE);
    const gp_fix *fix = find_fix(diagnosis, 1, 14);
    assert_true(fix && fix->action == GP_FIX_SUM && fix->status == GP_STATUS_UNIQUE);
    gp_diagnosis_free(diagnosis);
}

static void assert_clash(const char *word, int cell, int other, int digit, const char *wanted)
{
    gp_puzzle puzzle = typed_puzzle(word);
    puzzle.digits[cell] = puzzle.digits[other] = digit;
    gp_clash clash;
    char text[GP_CLASH_TEXT_SIZE];
    assert_int_equal(gp_clashes_find(&puzzle, &clash, 1), 1);
    assert_string_equal(gp_clash_describe(&puzzle, &clash, text), wanted);
}

static void test_clashes_name_their_cells_and_house(void **state)
{
    (void)state;
    assert_clash(EMPTY, 0, 1, 5, "r1c1 and r1c2 are both 5 in row 1");
    assert_clash(EMPTY, 4, 76, 5, "r1c5 and r9c5 are both 5 in column 5");
    assert_clash(EMPTY, 70, 80, 5, "r8c8 and r9c9 are both 5 in box 9");
    assert_clash("x:" EMPTY, 0, 80, 5, "r1c1 and r9c9 are both 5 in extra house 1");
    assert_clash(KILLER, 22, 31, 5, "r3c5 and r4c5 are both 5 in column 5");
    assert_clash(KILLER, 3, 3, 9, "the digits in the cage at r1c4 cannot sum to 5");
}

static void test_redundant_clues_are_those_that_can_go(void **state)
{
    (void)state;
    gp_puzzle puzzle = typed_puzzle(CLASSIC);
    uint16_t cells[GP_MAX_CELLS];
    int count = gp_redundant_clues(&puzzle, cells), next = 0;
    assert_true(count > 0 && count < gp_puzzle_clues(&puzzle));
    for (int cell = 0; cell < GP_CLASSIC_CELLS; cell++) {
        gp_puzzle thinned = puzzle;
        thinned.digits[cell] = 0;
        if (puzzle.digits[cell] && gp_plain_count(&thinned, 2, NULL) == 1)
            assert_int_equal(cells[next++], cell);
    }
    assert_int_equal(next, count);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_every_fix_is_found_and_no_other),
        cmocka_unit_test(test_too_many_solutions_to_list_are_still_diagnosed),
        cmocka_unit_test(test_a_mistyped_sum_is_found),
        cmocka_unit_test(test_clashes_name_their_cells_and_house),
        cmocka_unit_test(test_redundant_clues_are_those_that_can_go),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
