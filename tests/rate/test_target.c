#include "rate/target.h"

#include "base/memory.h"
#include "tests/support/testing.h"
#include "tests/support/typed.h"

static void ranges_are_read_in_their_units(void **state)
{
    (void)state;
    static const struct {
        const char *text;
        int decimals;
        gp_range range;
    } cases[] = {
        {"24", 0, {24, 24}},        {"28-32", 0, {28, 32}},
        {" 28 – 32 ", 0, {28, 32}}, {"7-", 1, {70, INT_MAX}},
        {"-4.5", 1, {0, 45}},       {"2.60", 1, {26, 26}},
        {".5-9.05", 2, {50, 905}},  {"7-9.5", 2, {700, 950}},
        {"30.0", 0, {30, 30}},      {"999999.99", 2, {99999999, 99999999}},
    };
    for (int i = 0; i < GP_LENGTH(cases); i++) {
        gp_range range;
        gp_error error;
        assert_ok(gp_range_read(&range, cases[i].text, cases[i].decimals, &error), error);
        assert_memory_equal(&range, &cases[i].range, sizeof range);
        char text[GP_RANGE_TEXT_SIZE];
        gp_range_write(range, cases[i].decimals, text);
        assert_ok(gp_range_read(&range, text, cases[i].decimals, &error), error);
        assert_memory_equal(&range, &cases[i].range, sizeof range);
    }
}

static void targets_are_written_in_one_way(void **state)
{
    (void)state;
    static const char *const cases[][2] = {
        {"", "any"},
        {"any", "any"},
        {" Hard\tkiller ", "killer/hard"},
        {"shape=9x9", "classic"},
        {"minutes=9.00-11.50 grade=medium", "medium minutes=9-11.5"},
        {"symmetry=mirror requires=xy-wing requires=pointing clues=-30 rating=4.2-",
         "rating=4.2- clues=0-30 requires=pointing,xy-wing symmetry=mirror"},
        {"x/easy clues=30 requires=bug clues=any requires=any grade=any shape=any", "any"},
    };
    for (int i = 0; i < GP_LENGTH(cases); i++) {
        for (int form = 0; form < 2; form++) {
            gp_target target = typed_target(cases[i][form]);
            char text[GP_TARGET_TEXT_SIZE];
            gp_target_write(&target, text);
            assert_string_equal(text, cases[i][1]);
        }
    }
}

static void the_longest_target_reads_back(void **state)
{
    (void)state;
    gp_target target =
        typed_target("center-dot/beginner rating=999998.9-999999.9 clues=999998-999999 "
                     "minutes=999998.99-999999.99 symmetry=rotate180");
    target.requires = (GP_TECHNIQUE_BIT(GP_TECHNIQUE_COUNT) - 1) & ~GP_TECHNIQUES_FOR_TEACHING;
    target.teaches = GP_TECHNIQUES_FOR_TEACHING;
    target.lesson = GP_TECHNIQUE_BIT(GP_TECHNIQUE_DYNAMIC_FORCING_CHAIN);
    char text[GP_TARGET_TEXT_SIZE];
    gp_target_write(&target, text);
    gp_target again = typed_target(text);
    assert_int_equal(again.requires, target.requires);
    assert_int_equal(again.teaches, target.teaches);
    assert_int_equal(again.lesson, target.lesson);
    assert_int_equal(again.symmetry, GP_SYMMETRY_ROTATE180);
}

static void assert_refused(const char *text, const char *reason)
{
    gp_target target = gp_target_any();
    gp_error error;
    assert_that(!gp_target_parse(&target, text, &error), "'%s' was accepted", text);
    assert_int_equal(error.kind, GP_ERROR_USAGE);
    assert_contains(error.message, reason);
}

static void faults_are_named(void **state)
{
    (void)state;
    static const char *const cases[][2] = {
        {"eazy", "'easy'"},
        {"kiler/hard", "'killer'"},
        {"killer/hrad", "'hard'"},
        {"minuets=3", "'minutes'"},
        {"symmetry=miror", "'mirror'"},
        {"requires=xwing", "'x-wing'"},
        {"clues=", "not a range"},
        {"clues=-", "not a range"},
        {"clues=1-2-3", "not a range"},
        {"rating=1e1", "not a range"},
        {"rating=3.", "not a range"},
        {"minutes=7,5", "a point before decimals"},
        {"clues=30-20", "backwards"},
        {"clues=30.5", "whole numbers"},
        {"rating=3-3.25", "at most 1 decimal"},
        {"minutes=99999999999999999999", "too large"},
    };
    for (int i = 0; i < GP_LENGTH(cases); i++)
        assert_refused(cases[i][0], cases[i][1]);
    char endless[2 * GP_TARGET_TEXT_SIZE] = {0};
    memset(endless, 'x', sizeof endless - 1);
    assert_refused(endless, "limit");
}

static gp_record rated_record(void)
{
    static const char text[] =
        "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
    gp_puzzle puzzle;
    gp_error error;
    assert_ok(gp_puzzle_read(&puzzle, text, strlen(text), NULL, &error), error);
    gp_record record;
    gp_record_init(&record, &puzzle);
    assert_true(gp_record_learn(&record, GP_FACT_ALL));
    record.difficulty = (gp_difficulty){.rating = 32,
                                        .uses = {[GP_TECHNIQUE_X_WING] = 1},
                                        .minutes = 1500,
                                        .grade = GP_GRADE_HARD,
                                        .on_grade = true};
    return record;
}

static bool matches(const char *text, gp_record *record)
{
    gp_target target = typed_target(text);
    return gp_target_matches(&target, record);
}

static void every_key_takes_part_in_a_match(void **state)
{
    (void)state;
    gp_record record = rated_record();
    assert_true(matches(
        "classic/hard rating=3.2 minutes=15 clues=30 requires=x-wing symmetry=rotate180", &record));
    static const char *const misses[] = {
        "killer",    "medium",    "rating=3.3-",     "rating=-3.1",         "minutes=15.01-",
        "clues=31-", "clues=-29", "symmetry=mirror", "requires=x-wing,bug", "minutes=-14.99"};
    for (int i = 0; i < GP_LENGTH(misses); i++)
        assert_that(!matches(misses[i], &record), "'%s' matched", misses[i]);

    record.difficulty.on_grade = false;
    assert_false(matches("hard", &record));
    record.difficulty.rating = GP_UNMEASURED;
    record.difficulty.grade = GP_GRADE_BEYOND;
    assert_false(matches("rating=-9", &record));
    assert_true(matches("beyond", &record));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(ranges_are_read_in_their_units),
        cmocka_unit_test(targets_are_written_in_one_way),
        cmocka_unit_test(the_longest_target_reads_back),
        cmocka_unit_test(faults_are_named),
        cmocka_unit_test(every_key_takes_part_in_a_match),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
