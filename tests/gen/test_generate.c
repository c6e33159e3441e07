#include "gen/generate.h"

#include "base/memory.h"
#include "grid/plain.h"
#include "tests/support/testing.h"

#include <glib.h>

typedef struct {
    GArray *records;
    GHashTable *known; /* keys that look_up() turns away */
    int fail_after;    /* calls of take(), if not 0 */
} harvest;

static bool take(void *context, gp_record *record, gp_error *error)
{
    harvest *h = context;
    g_array_append_vals(h->records, record, 1);
    return (int)h->records->len != h->fail_after || gp_fail(error, "the basket is full");
}

static bool look_up(void *context, const gp_keys *keys, gp_repeat *repeat, gp_error *error)
{
    const harvest *h = context;
    if (!h->known)
        return gp_fail(error, "the ledger is lost");
    if (g_hash_table_contains(h->known, keys->solution_key))
        *repeat = GP_REPEAT_SOLUTION;
    return true;
}

static gp_generation order(const char *target, int count)
{
    gp_generation generation = {
        .target = gp_target_any(), .count = count, .seed = 1, .threads = 1, .take = take};
    gp_error error;
    assert_ok(gp_target_parse(&generation.target, target, &error), error);
    return generation;
}

static gp_record *at(const GArray *records, guint index)
{
    return &g_array_index(records, gp_record, index);
}

static GArray *new_records(void)
{
    return g_array_new(false, false, sizeof(gp_record));
}

static GArray *make_knowing(gp_generation generation, GHashTable *known)
{
    harvest h = {.records = new_records(), .known = known};
    generation.context = &h;
    generation.look_up = known ? look_up : NULL;
    gp_error error;
    assert_ok(gp_generate(&generation, &error), error);
    assert_int_equal(h.records->len, generation.count);
    return h.records;
}

static GArray *make(gp_generation generation)
{
    return make_knowing(generation, NULL);
}

static GHashTable *keys_of(const GArray *records, bool of_solutions)
{
    GHashTable *keys = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; i < records->len; i++) {
        gp_keys *found = &at(records, i)->keys;
        g_hash_table_add(keys, of_solutions ? found->solution_key : found->puzzle_key);
    }
    return keys;
}

static int count_keys(const GArray *records, bool of_solutions)
{
    g_autoptr(GHashTable) keys = keys_of(records, of_solutions);
    return (int)g_hash_table_size(keys);
}

/* Trusts nothing in the record but its puzzle. */
static void assert_meets(const gp_target *target, const gp_record *made)
{
    uint8_t solution[GP_MAX_CELLS];
    assert_int_equal(gp_plain_count(&made->puzzle, 2, solution), 1);
    assert_memory_equal(solution, made->solution, made->puzzle.shape->cells);
    gp_record afresh;
    gp_record_init(&afresh, &made->puzzle);
    assert_that(gp_target_matches(target, &afresh), "%s misses its target", made->keys.puzzle_key);
}

static void assert_nothing_more_can_go(const gp_puzzle *puzzle, gp_symmetry symmetry)
{
    for (int cell = 0; cell < GP_CLASSIC_CELLS; cell++) {
        gp_puzzle fewer = *puzzle;
        uint16_t orbit[GP_MAX_ORBIT];
        for (int i = gp_symmetry_orbit(GP_CLASSIC, symmetry, cell, orbit) - 1; i >= 0; i--)
            fewer.digits[orbit[i]] = 0;
        if (puzzle->digits[cell])
            assert_int_equal(gp_solve(&fewer, 2, NULL).status, GP_STATUS_MULTIPLE);
    }
}

static void without_a_target_clues_go_until_none_can(void **state)
{
    (void)state;
    for (int symmetry = GP_ANY; symmetry < GP_SYMMETRY_COUNT; symmetry++) {
        gp_generation generation = order("", 10);
        generation.target.symmetry = symmetry;
        g_autoptr(GArray) records = make(generation);
        generation.target.symmetry = symmetry == GP_ANY ? GP_SYMMETRY_ROTATE180 : symmetry;
        for (guint i = 0; i < records->len; i++) {
            assert_meets(&generation.target, at(records, i));
            assert_nothing_more_can_go(&at(records, i)->puzzle, generation.target.symmetry);
        }
    }
}

static void targets_are_met_in_any_combination(void **state)
{
    (void)state;
    static const char *const targets[] = {
        "clues=80",
        "clues=45-50 symmetry=dihedral",
        "clues=22",
        "clues=20 symmetry=none",
        "rating=1.0",
        "rating=4.2 symmetry=mirror",
        "rating=8.3-9",
        "minutes=-1",
        "minutes=9-9.2",
        "minutes=2-999999.99",
        "requires=x-wing",
        "requires=pointing,xy-wing minutes=12-",
        "beginner clues=36 symmetry=rotate90",
        "easy clues=23 symmetry=diagonal",
        "medium rating=2.6 minutes=8-10 clues=28-30 requires=naked-single symmetry=flip",
        "hard clues=32",
        "extreme requires=unique-rectangle",
    };
    for (int t = 0; t < GP_LENGTH(targets); t++) {
        gp_generation generation = order(targets[t], 2);
        g_autoptr(GArray) records = make(generation);
        for (guint i = 0; i < records->len; i++)
            assert_meets(&generation.target, at(records, i));
    }
}

static void each_grade_spreads_over_its_minutes(void **state)
{
    (void)state;
    enum { COUNT = 45, PARTS = 3 };
    for (int grade = 0; grade < GP_GRADE_BEYOND; grade++) {
        gp_generation generation = order(gp_grade_name(grade), COUNT);
        g_autoptr(GArray) records = make(generation);
        const gp_grade_row *row = &gp_grades[grade];
        int least = MAX(row->least_minutes, 150);
        int most = row->most_minutes == INT_MAX ? least * 14 / 10 : row->most_minutes;
        int in_part[PARTS] = {0};
        for (guint i = 0; i < COUNT; i++) {
            assert_meets(&generation.target, at(records, i));
            assert_true(gp_puzzle_symmetries(&at(records, i)->puzzle) >> GP_SYMMETRY_ROTATE180 & 1);
            int part = (at(records, i)->difficulty.minutes - least) * PARTS / (most - least);
            in_part[CLAMP(part, 0, PARTS - 1)]++;
        }
        for (int part = 0; part < PARTS; part++)
            assert_that(in_part[part] >= COUNT / 10, "%s has %d in part %d of its minutes",
                        row->name, in_part[part], part);
    }
}

static void patterns_are_filled_exactly(void **state)
{
    (void)state;
    for (int number = 0; gp_pattern_name(number); number++) {
        gp_pattern pattern;
        gp_error error;
        assert_ok(gp_pattern_find(&pattern, gp_pattern_name(number), &error), error);
        for (int grade = GP_GRADE_EASY; grade <= GP_GRADE_EXTREME; grade++) {
            gp_generation generation = order(gp_grade_name(grade), 1);
            generation.pattern = &pattern;
            g_autoptr(GArray) records = make(generation);
            assert_meets(&generation.target, at(records, 0));
            for (int cell = 0; cell < GP_CLASSIC_CELLS; cell++)
                assert_int_equal(at(records, 0)->puzzle.digits[cell] != 0, pattern.is_clue[cell]);
        }
    }
}

static void the_seed_alone_decides_the_puzzles(void **state)
{
    (void)state;
    static const struct {
        const char *target;
        int count;
    } runs[] = {{"", 700}, {"medium", 80}, {"hard", 10}, {"6x6", 50}};
    for (int r = 0; r < GP_LENGTH(runs); r++) {
        gp_generation generation = order(runs[r].target, runs[r].count);
        g_autoptr(GArray) alone = make(generation);
        generation.threads = 3;
        generation.count -= 3;
        g_autoptr(GArray) together = make(generation);
        for (guint i = 0; i < together->len; i++)
            assert_true(gp_puzzle_equal(&at(alone, i)->puzzle, &at(together, i)->puzzle));
        generation.seed++;
        generation.count = 1;
        g_autoptr(GArray) other = make(generation);
        assert_false(gp_puzzle_equal(&at(alone, 0)->puzzle, &at(other, 0)->puzzle));
    }
}

static void solutions_that_the_caller_has_are_turned_away(void **state)
{
    (void)state;
    gp_generation generation = order("", 100);
    g_autoptr(GArray) first = make(generation);
    g_autoptr(GHashTable) known = keys_of(first, true);
    generation.effort = 1;
    g_autoptr(GArray) second = make_knowing(generation, known);
    g_array_append_vals(second, first->data, first->len);
    assert_int_equal(count_keys(second, true), 200);
}

static int count_before_failure(gp_generation generation, harvest h, const char *reason)
{
    g_autoptr(GArray) records = new_records();
    h.records = records;
    generation.context = &h;
    gp_error error;
    assert_false(gp_generate(&generation, &error));
    bool is_callers = h.fail_after || (generation.look_up && !h.known);
    assert_int_equal(error.kind, is_callers ? GP_ERROR_FAILED : GP_ERROR_EXHAUSTED);
    assert_contains(error.message, reason);
    return (int)records->len;
}

static void a_small_shape_runs_out(void **state)
{
    (void)state;
    g_autoptr(GArray) all = make(order("4x4", 288));
    assert_int_equal(count_keys(all, true), 288);
    assert_int_equal(
        count_before_failure(order("4x4", 289), (harvest){0}, GP_OPTION("allow-repeats")), 0);

    g_autoptr(GHashTable) known = keys_of(all, true);
    g_hash_table_remove(known, at(all, 7)->keys.solution_key);
    gp_generation generation = order("4x4", 2);
    generation.look_up = look_up;
    assert_int_equal(count_before_failure(generation, (harvest){.known = known}, "1 unused"), 0);
    generation.allow_repeats = true;
    g_autoptr(GArray) last = make_knowing(generation, known);
    assert_string_equal(at(last, 0)->keys.solution_key, at(all, 7)->keys.solution_key);
}

static void solutions_repeat_before_puzzles_do(void **state)
{
    (void)state;
    gp_generation generation = order("4x4", 600);
    generation.allow_repeats = true;
    g_autoptr(GArray) records = make(generation);
    assert_int_equal(count_keys(records, false), 600);
    g_array_set_size(records, 288);
    assert_int_equal(count_keys(records, true), 288);

    /* Each solution has only the two puzzles that lack its corners or its middle. */
    generation = order("4x4 clues=12 symmetry=dihedral", 600);
    generation.allow_repeats = true;
    g_autoptr(GArray) scarce = make(generation);
    assert_in_range(count_keys(scarce, false), 289, 2 * 288);
}

static void a_run_ends_when_its_effort_or_its_caller_does(void **state)
{
    (void)state;
    gp_generation generation = order("minutes=999999-", 5);
    generation.effort = 2;
    assert_int_equal(count_before_failure(generation, (harvest){0}, "after 2 attempts"), 0);

    generation = order("", 5000);
    generation.threads = 2;
    assert_int_equal(count_before_failure(generation, (harvest){.fail_after = 3}, "basket"), 3);
    generation.look_up = look_up;
    assert_int_equal(count_before_failure(generation, (harvest){0}, "ledger is lost"), 0);
    generation.target = order("4x4", 1).target;
    assert_int_equal(count_before_failure(generation, (harvest){0}, "ledger is lost"), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(without_a_target_clues_go_until_none_can),
        cmocka_unit_test(targets_are_met_in_any_combination),
        cmocka_unit_test(each_grade_spreads_over_its_minutes),
        cmocka_unit_test(patterns_are_filled_exactly),
        cmocka_unit_test(the_seed_alone_decides_the_puzzles),
        cmocka_unit_test(solutions_that_the_caller_has_are_turned_away),
        cmocka_unit_test(a_small_shape_runs_out),
        cmocka_unit_test(solutions_repeat_before_puzzles_do),
        cmocka_unit_test(a_run_ends_when_its_effort_or_its_caller_does),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
