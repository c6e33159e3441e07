#include "grid/general.h"

#include "base/bits.h"
#include "base/memory.h"
#include "base/progress.h"
#include "grid/classic/simd.h"
#include "grid/kinds/killer/search.h"
#include "grid/plain.h"
#include "grid/sums.h"
#include "tests/support/typed.h"
#include "tests/support/variants.h"

#include <stdlib.h>

static gp_puzzle empty_grid(const char *shape)
{
    gp_puzzle puzzle;
    gp_puzzle_init(&puzzle, typed_target(shape).shape);
    return puzzle;
}

static void empty_grids_have_their_known_counts(void **state)
{
    (void)state;
    gp_puzzle puzzle = empty_grid("4x4");
    assert_int_equal(gp_general_solve(&puzzle, UINT64_MAX, NULL).solutions, 288);
    puzzle = empty_grid("6x6");
    memcpy(puzzle.digits, (uint8_t[]){1, 2, 3, 4, 5, 6}, 6);
    assert_int_equal(gp_general_solve(&puzzle, UINT64_MAX, NULL).solutions * 720, 28200960);
}

static void the_status_is_exact_at_any_limit(void **state)
{
    (void)state;
    gp_puzzle puzzle = empty_grid("16x16");
    gp_count count = gp_general_solve(&puzzle, 1, NULL);
    assert_int_equal(count.status, GP_STATUS_MULTIPLE);
    assert_int_equal(count.solutions, 1);
    puzzle.digits[0] = puzzle.digits[15] = 16;
    assert_int_equal(gp_general_solve(&puzzle, 1, NULL).status, GP_STATUS_NONE);
}

/* Drops, adds and mistypes clues, and now and then a sum. */
static gp_puzzle spoil(const gp_record *record, gp_rng *rng)
{
    gp_puzzle puzzle = record->puzzle;
    const gp_shape *shape = puzzle.shape;
    for (int cell = 0; cell < shape->cells; cell++) {
        if (gp_rng_below(rng, gp_shape_needs_numbers(shape) ? 2 : 12) == 0)
            puzzle.digits[cell] = record->solution[cell];
        else if (gp_rng_below(rng, 8) == 0)
            puzzle.digits[cell] = 0;
    }
    if (gp_rng_below(rng, 3) == 0)
        puzzle.digits[gp_rng_below(rng, shape->cells)] = 1 + gp_rng_below(rng, shape->digits);
    if (gp_shape_reasons_by(shape, GP_BY_CAGE_SUMS) && gp_rng_below(rng, 3) == 0) {
        variant_add_to_cage(&puzzle, gp_rng_below(rng, 9), 1);
        variant_add_to_cage(&puzzle, gp_rng_below(rng, 9), -1);
    }
    return puzzle;
}

static void it_agrees_with_the_plain_solver(void **state)
{
    (void)state;
    enum { LIMIT = 40 };
    static const char *const targets[] = {"4x4",
                                          "6x6",
                                          "8x8",
                                          "x/beginner",
                                          "hyper/beginner",
                                          "center-dot/beginner",
                                          "jigsaw/beginner",
                                          "killer",
                                          "12x12/beginner clues=80-90"};
    int statuses[GP_STATUS_UNKNOWN] = {0};
    for (int seed = 0; seed < 30 * GP_LENGTH(targets); seed++) {
        gp_record record = variant_puzzle(targets[seed % GP_LENGTH(targets)], seed);
        gp_rng rng = gp_rng_make(seed, 0);
        gp_puzzle puzzle = spoil(&record, &rng);
        uint8_t expected[GP_MAX_CELLS], found[GP_MAX_CELLS];
        gp_count count = gp_general_solve(&puzzle, LIMIT, found);
        assert_int_equal(count.solutions, gp_plain_count(&puzzle, LIMIT, expected));
        if (count.status == GP_STATUS_UNIQUE)
            assert_memory_equal(found, expected, puzzle.shape->cells);
        statuses[count.status]++;
    }
    for (int status = 0; status < GP_LENGTH(statuses); status++)
        assert_true(statuses[status] > 20);
}

/* Each row is a cage, which tells nothing, but for three cells that are cut from the first. */
static void a_killer_can_have_many_solutions(void **state)
{
    (void)state;
    gp_record record = variant_puzzle("killer", 1);
    gp_puzzle puzzle = gp_puzzle_with_digits(&record.puzzle, record.solution);
    gp_groups groups = {0};
    for (int cell = 0; cell < GP_CLASSIC_CELLS; cell++) {
        groups.of_cell[cell] = cell < 3 ? 0 : 1 + cell / 9;
        groups.values[groups.of_cell[cell]] += record.solution[cell];
    }
    variant_regroup(&puzzle, &groups);
    memset(puzzle.digits, 0, 27);
    uint64_t expected = gp_plain_count(&puzzle, UINT64_MAX, NULL);
    assert_true(expected > 1);
    assert_int_equal(gp_general_solve(&puzzle, UINT64_MAX, NULL).solutions, expected);
}

/* The first takes for ever without restarts, and the second without knowing that digits are
 * alike. */
static void awkward_regions_do_not_trap_the_search(void **state)
{
    (void)state;
    static const char *const layouts[] = {
        "aaaccccccaaacbbbbcggaabffbcdgaebbfffdggebffffddgeeeeeedgghhiiieddghhiiiiddhhhhhii",
        "abbbcccccababbbcfcaaaadbbfcaadddeefcdddedeiffdeeeeeiffgggggiiifghhhgggifhhhhhhiii"};
    for (int i = 0; i < GP_LENGTH(layouts); i++) {
        gp_puzzle puzzle = empty_grid("jigsaw");
        gp_groups groups = {0};
        for (int cell = 0; cell < GP_CLASSIC_CELLS; cell++)
            groups.of_cell[cell] = layouts[i][cell] - 'a';
        variant_regroup(&puzzle, &groups);
        assert_int_equal(gp_general_solve(&puzzle, 2, NULL).status,
                         i ? GP_STATUS_NONE : GP_STATUS_MULTIPLE);
    }
}

static bool go_on(const uint8_t *solution, void *visits)
{
    (void)solution;
    return ++*(int *)visits;
}

static void only_the_largest_grid_has_a_budget(void **state)
{
    (void)state;
    gp_puzzle puzzle = empty_grid("4x4");
    int visits = 0;
    assert_true(gp_general_visit(&puzzle, go_on, &visits));
    assert_int_equal(visits, 288);
    puzzle = empty_grid("25x25");
    assert_false(gp_general_visit(&puzzle, go_on, &visits));
}

/* Marks in `used` the digits of every way to fill the cells from `cell` on. */
static bool try_all(const gp_digits *candidates, int cell, int count, int sum, gp_digits taken,
                    bool is_distinct, gp_digits *used, gp_digits *required)
{
    if (cell == count) {
        *required &= sum == 0 ? taken : ~0U;
        return sum == 0;
    }
    bool found = false;
    GP_FOR_BITS (bit, candidates[cell] & ~(is_distinct ? taken : 0)) {
        if (try_all(candidates, cell + 1, count, sum - bit - 1, taken | 1U << bit, is_distinct,
                    used, required)) {
            used[cell] |= 1U << bit;
            found = true;
        }
    }
    return found;
}

static void sums_keep_every_true_candidate(void **state)
{
    (void)state;
    gp_rng rng = gp_rng_make(1, 0);
    for (int round = 0; round < 10000; round++) {
        int count = 1 + round / 2 % 4, sum = gp_rng_below(&rng, 10 * count + 4) - 2;
        bool is_distinct = round % 2;
        gp_digits candidates[GP_MAX_MARK_CELLS], used[GP_MAX_MARK_CELLS] = {0}, required = ~0U;
        for (int i = 0; i < count; i++)
            candidates[i] = gp_rng_below(&rng, 512);
        try_all(candidates, 0, count, sum, 0, is_distinct, used, &required);
        if (is_distinct)
            assert_int_equal(gp_sum_narrow_distinct(candidates, count, sum) & ~required, 0);
        else
            gp_sum_narrow(candidates, count, sum);
        /* Four different digits can hide a pair, which singles do not see. */
        for (int i = 0; i < count; i++)
            assert_int_equal(is_distinct && count == 4 ? candidates[i] & used[i] : candidates[i],
                             used[i]);
    }
}

typedef struct {
    uint64_t guesses, solutions;
} counts;

static bool count_guess(void *so_far)
{
    return ++((counts *)so_far)->guesses;
}

static bool count_solution(void *so_far)
{
    return ++((counts *)so_far)->solutions;
}

static counts search_by_cages(const gp_puzzle *puzzle, gp_simd path)
{
    setenv("GRIDPRESS_SIMD", gp_simd_name(path), 1);
    const gp_rules *rules = gp_rules_acquire_houses(puzzle);
    gp_engine *engine = gp_engine_new(rules);
    assert_true(gp_engine_load(engine, puzzle, GP_LOGIC_HIDDEN_SINGLES) &&
                gp_engine_deduce(engine));
    counts found = {0};
    assert_true(gp_cage_search(engine, &(gp_search_listener){count_guess, count_solution, &found}));
    gp_engine_free(engine);
    gp_rules_release(rules);
    unsetenv("GRIDPRESS_SIMD");
    return found;
}

/* Some marks go, so that there are many solutions, and some givens come, for the plain solver. */
static void guessing_at_cages_finds_each_solution_once_on_every_path(void **state)
{
    (void)state;
    static const char *const targets[] = {"6x6+killer", "6x6+killer+thermo",
                                          "killer",     "6x6+jigsaw+killer",
                                          "x+killer",   "killer+anti-king"};
    int multiple = 0;
    for (int seed = 0; seed < 4 * GP_LENGTH(targets); seed++) {
        gp_record made = variant_puzzle(targets[seed % GP_LENGTH(targets)], seed);
        gp_puzzle puzzle = made.puzzle;
        gp_rng rng = gp_rng_make(seed, 0);
        puzzle.marks_size = 0;
        GP_FOR_MARKS (mark, &made.puzzle)
            if (mark.kind->site == GP_SITE_REGIONS || gp_rng_below(&rng, 2))
                gp_marks_add(&puzzle, &mark);
        if (puzzle.shape->cells == GP_CLASSIC_CELLS)
            memcpy(puzzle.digits, made.solution, 27);
        counts first = search_by_cages(&puzzle, GP_SIMD_PORTABLE);
        assert_int_equal(first.solutions, gp_plain_count(&puzzle, UINT64_MAX, NULL));
        multiple += first.solutions > 1;
        for (gp_simd path = GP_SIMD_PORTABLE + 1; path <= gp_simd_best(); path++) {
            counts other = search_by_cages(&puzzle, path);
            assert_memory_equal(&other, &first, sizeof first);
        }
    }
    assert_true(multiple > 10);
}

static void cancel_at_first_report(void *cancelled, const char *activity, uint64_t done,
                                   uint64_t total)
{
    (void)activity;
    *(atomic_bool *)cancelled = done > total;
}

static void a_search_without_end_reports_and_can_be_cancelled(void **state)
{
    (void)state;
    atomic_bool cancelled = false;
    gp_progress progress = {cancel_at_first_report, .context = &cancelled, .cancelled = &cancelled};
    gp_puzzle puzzle = empty_grid("8x8");
    gp_progress_watch(&progress);
    gp_count count = gp_general_solve(&puzzle, UINT64_MAX, NULL);
    gp_progress_watch(NULL);
    assert_true(count.solutions > 1 && cancelled);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(empty_grids_have_their_known_counts),
        cmocka_unit_test(the_status_is_exact_at_any_limit),
        cmocka_unit_test(it_agrees_with_the_plain_solver),
        cmocka_unit_test(awkward_regions_do_not_trap_the_search),
        cmocka_unit_test(a_killer_can_have_many_solutions),
        cmocka_unit_test(guessing_at_cages_finds_each_solution_once_on_every_path),
        cmocka_unit_test(a_search_without_end_reports_and_can_be_cancelled),
        cmocka_unit_test(only_the_largest_grid_has_a_budget),
        cmocka_unit_test(sums_keep_every_true_candidate),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
