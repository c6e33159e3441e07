#include "base/memory.h"
#include "rate/ladder.h"
#include "rate/record.h"
#include "tests/support/rated.h"
#include "tests/support/testing.h"
#include "tests/support/typed.h"

#define FULL "123456789456789123789123456234567891567891234891234567345678912678912345912345678"

static void grades_follow_the_table(void **state)
{
    (void)state;
    static const struct {
        int rating, minutes;
        const char *grade;
        bool on_grade;
    } cases[] = {
        {12, 299, "beginner", true},
        {12, 300, "easy", true},
        {15, 299, "easy", false},
        {15, 699, "easy", true},
        {15, 700, "medium", false},
        {17, 699, "medium", false},
        {17, 700, "medium", true},
        {26, 1399, "medium", true},
        {26, 1400, "hard", false},
        {28, 1399, "hard", false},
        {28, 1400, "hard", true},
        {12, 9000, "hard", false},
        {40, 9000, "hard", true},
        {42, 1699, "expert", false},
        {42, 1700, "expert", true},
        {70, 9000, "expert", true},
        {71, 2099, "extreme", false},
        {71, 2100, "extreme", true},
        {90, 2100, "extreme", true},
        {91, 2100, "beyond", false},
        {GP_UNMEASURED, 500, "beyond", false},
    };
    gp_puzzle full = typed_puzzle(FULL);
    for (int i = 0; i < GP_LENGTH(cases); i++) {
        gp_difficulty difficulty = {.rating = cases[i].rating, .minutes = cases[i].minutes};
        gp_grade_assign(&difficulty, &full);
        assert_string_equal(gp_grade_name(difficulty.grade), cases[i].grade);
        assert_that(difficulty.on_grade == cases[i].on_grade, "case %d", i);
    }
    assert_null(gp_grade_name(GP_GRADE_COUNT));
}

static void the_lowest_grades_have_rules_about_clues(void **state)
{
    (void)state;
    gp_puzzle few = typed_puzzle(FULL), rare_digit = few, bare_box = few;
    for (int cell = 0; cell < GP_CLASSIC_CELLS; cell++) {
        few.digits[cell] *= cell % 9 % 2 == 1;
        rare_digit.digits[cell] *= rare_digit.digits[cell] != 9 || cell < 27;
        bare_box.digits[cell] *= cell >= 27 || cell % 9 >= 3 || cell < 2;
    }
    gp_puzzle *edges[] = {&few, &rare_digit, &bare_box};
    const int last_straws[] = {1, 8, 1};
    for (int i = 0; i < GP_LENGTH(edges); i++) {
        assert_true(gp_grade_allows_clues(GP_GRADE_BEGINNER, edges[i]));
        edges[i]->digits[last_straws[i]] = 0;
        assert_false(gp_grade_allows_clues(GP_GRADE_BEGINNER, edges[i]));
        assert_int_equal(gp_grade_allows_clues(GP_GRADE_EASY, edges[i]), edges[i] != &bare_box);
        assert_true(gp_grade_allows_clues(GP_GRADE_MEDIUM, edges[i]));
    }
}

static void clue_levels_have_their_bounds(void **state)
{
    (void)state;
    static const struct {
        int least, most;
        const char *name;
    } levels[] = {{50, 81, "extremely-easy"},
                  {36, 49, "easy"},
                  {32, 35, "medium"},
                  {28, 31, "hard"},
                  {0, 27, "very-hard"}};
    for (int i = 0; i < GP_LENGTH(levels); i++) {
        assert_string_equal(gp_clue_level_name(levels[i].least), levels[i].name);
        assert_string_equal(gp_clue_level_name(levels[i].most), levels[i].name);
    }
}

static void a_shuffle_keeps_rating_and_minutes(void **state)
{
    (void)state;
    rated_puzzle known[RATED_MOST];
    gp_rng rng = gp_rng_make(1, 0);
    for (int i = 0, count = rated_read(known); i < count; i++) {
        gp_transform shuffle = gp_transform_random(GP_CLASSIC, &rng);
        gp_puzzle disguised = gp_transform_apply(&shuffle, &known[i].puzzle);
        gp_record plain, shuffled;
        gp_record_init(&plain, &known[i].puzzle);
        gp_record_init(&shuffled, &disguised);
        assert_true(gp_record_learn(&plain, GP_FACT_ALL));
        assert_true(gp_record_learn(&shuffled, GP_FACT_MINUTES));
        assert_true(gp_record_learn(&shuffled, GP_FACT_GRADE));
        assert_int_equal(plain.difficulty.rating, shuffled.difficulty.rating);
        assert_int_equal(plain.difficulty.minutes, shuffled.difficulty.minutes);
        assert_int_equal(plain.difficulty.grade, shuffled.difficulty.grade);
        assert_memory_equal(plain.difficulty.uses, shuffled.difficulty.uses,
                            sizeof plain.difficulty.uses);
    }
}

static void only_what_is_asked_for_is_worked_out(void **state)
{
    (void)state;
    rated_puzzle known[RATED_MOST];
    const rated_puzzle *middling = &known[rated_read(known) / 4];
    gp_record record;
    gp_record_init(&record, &middling->puzzle);
    assert_true(gp_record_learn(&record, GP_FACT_SOLUTION));
    assert_int_equal(record.known, GP_FACT_COUNT | GP_FACT_SOLUTION);
    assert_false(gp_record_rate_within(&record, 15));
    assert_false(record.known & GP_FACT_RATING);
    assert_true(gp_record_rate_within(&record, 90));
    assert_int_equal(record.known, GP_FACT_ALL & ~GP_FACT_MINUTES & ~GP_FACT_GRADE);
    assert_false(gp_record_rate_within(&record, record.difficulty.rating - 1));
    assert_true(gp_record_rate_within(&record, record.difficulty.rating));
}

static void odd_puzzles_get_sensible_records(void **state)
{
    (void)state;
    gp_record record;
    gp_puzzle puzzle = typed_puzzle(FULL);
    gp_record_init(&record, &puzzle);
    assert_true(gp_record_learn(&record, GP_FACT_ALL));
    assert_int_equal(record.difficulty.rating, 10);
    assert_int_equal(record.difficulty.minutes, 0);

    gp_puzzle_init(&puzzle, GP_CLASSIC);
    gp_record_init(&record, &puzzle);
    assert_false(gp_record_learn(&record, GP_FACT_ALL));
    assert_false(gp_record_rate_within(&record, GP_NO_CEILING));
    assert_int_equal(record.count.status, GP_STATUS_MULTIPLE);

    puzzle = typed_puzzle("4x4:.234341221434321");
    gp_record_init(&record, &puzzle);
    assert_true(gp_record_learn(&record, GP_FACT_ALL));
    assert_int_equal(record.difficulty.minutes, GP_UNMEASURED);
    assert_int_equal(record.difficulty.grade, GP_GRADE_BEGINNER);
    assert_true(record.difficulty.on_grade);
}

static void a_damaged_key_leaves_the_puzzle_to_be_rated_as_it_stands(void **state)
{
    (void)state;
    rated_puzzle known[RATED_MOST];
    const rated_puzzle *hardest = &known[rated_read(known) - 1];
    gp_record record;
    gp_record_init(&record, &hardest->puzzle);
    assert_true(gp_record_learn(&record, GP_FACT_KEYS));
    record.keys.puzzle_key[1] = '\0';
    assert_true(gp_record_learn(&record, GP_FACT_RATING));
    assert_int_equal(record.difficulty.steps, hardest->steps);
    memset(record.keys.puzzle_key, '.', GP_CLASSIC_CELLS);
    assert_true(gp_record_learn(&record, GP_FACT_MINUTES));
    assert_true(record.difficulty.minutes > 0);
}

static void a_puzzle_past_the_ladder_is_beyond(void **state)
{
    (void)state;
    /* Arto Inkala's puzzle of 2012, which needs nested chains. */
    gp_puzzle puzzle = typed_puzzle(
        "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..");
    gp_record record;
    gp_record_init(&record, &puzzle);
    assert_true(gp_record_learn(&record, GP_FACT_ALL));
    assert_int_equal(record.difficulty.rating, GP_UNMEASURED);
    assert_int_equal(record.difficulty.grade, GP_GRADE_BEYOND);
    assert_false(record.difficulty.on_grade);
    assert_true(record.difficulty.minutes > gp_grades[GP_GRADE_EXTREME].least_minutes);
    assert_false(gp_record_rate_within(&record, GP_NO_CEILING));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(grades_follow_the_table),
        cmocka_unit_test(the_lowest_grades_have_rules_about_clues),
        cmocka_unit_test(clue_levels_have_their_bounds),
        cmocka_unit_test(a_shuffle_keeps_rating_and_minutes),
        cmocka_unit_test(only_what_is_asked_for_is_worked_out),
        cmocka_unit_test(odd_puzzles_get_sensible_records),
        cmocka_unit_test(a_damaged_key_leaves_the_puzzle_to_be_rated_as_it_stands),
        cmocka_unit_test(a_puzzle_past_the_ladder_is_beyond),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
