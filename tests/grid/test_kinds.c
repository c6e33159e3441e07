/* Every kind of rule: its names, its words, its propagator and the symmetries that it claims. */
#include "base/memory.h"
#include "grid/key.h"
#include "grid/rules.h"
#include "grid/variant_key/disguises.h"
#include "tests/support/sat_marks.h"
#include "tests/support/variants.h"

#include <stdio.h>

#define EMPTY_4 "................"

static void names_have_one_spelling(void **state)
{
    (void)state;
    static const char *const cases[][2] = {
        {"killer+6x6", "6x6+killer"},
        {"Thermo+X", "x+thermo"},
        {"9x9+killer", "killer"},
        {"anti-knight+killer", "killer+anti-knight"},
        {"latin-7+futoshiki", "futoshiki-7"},
        {"futoshiki-5", "futoshiki"},
        {"x+calcudoku-4", "calcudoku-4+x"},
        {"killer+killer+jigsaw", "jigsaw+killer"},
    };
    for (int i = 0; i < GP_LENGTH(cases); i++) {
        gp_error error;
        const gp_shape *shape = gp_shape_find(cases[i][0], &error);
        assert_ok(shape, error);
        assert_string_equal(shape->name, cases[i][1]);
        assert_ptr_equal(shape, gp_shape_find(cases[i][1], &error));
    }
}

static void some_combinations_are_refused_with_the_reason(void **state)
{
    (void)state;
    static const char *const cases[][2] = {
        {"kropki+xv", "would collide"},
        {"odd-even+thermo", "would collide"},
        {"x+hyper", "shading"},
        {"25x25+x", "at most 16 digits"},
        {"12x12+killer", "at most 9 digits"},
        {"samurai+killer", "one grid"},
        {"6x6+8x8", "one size"},
        {"latin-6+jigsaw", "needs boxes"},
        {"6x6+futoshiki", "futoshiki-6"},
        {"futoshiki-3", "sizes 4 to 9"},
        {"jigsaw+disjoint", "takes away"},
        {"jigsaw+killer+kropki+thermo", "at most 3 rules"},
        {"x+killer+thermo+anti-king+anti-knight", "at most 4 rules"},
        {"killer+", "unknown shape"},
    };
    for (int i = 0; i < GP_LENGTH(cases); i++) {
        gp_error error;
        assert_null(gp_shape_find(cases[i][0], &error));
        assert_contains(error.message, cases[i][1]);
    }
}

static void faulty_marks_are_refused_with_their_place(void **state)
{
    (void)state;
    static const char *const cases[][2] = {
        {"4x4+thermo:" EMPTY_4 ":1113", "thermometer at r1c1 is not a path"},
        {"4x4+thermo:" EMPTY_4 ":1112-15", "thermometer 2 is not a row and a column"},
        {"4x4+thermo:" EMPTY_4 ":1112131424", "more than there are digits"},
        {"4x4+kropki:" EMPTY_4 ":wb", "2 characters, but there are 24 edges"},
        {"4x4+xv:" EMPTY_4 ":....w...................", "'w' among the xv marks, at r2c2"},
        {"4x4+sandwich:" EMPTY_4 ":0-2-3", "needs 8 numbers"},
        {"4x4+sandwich:" EMPTY_4 ":0-4-.-.-.-.-.-.", "sandwich at r2c1 is 4"},
        {"calcudoku-4:" EMPTY_4 ":aaa.............:2s", "a difference or a quotient takes two"},
        {"calcudoku-4:" EMPTY_4 ":aa..............:7m", "no digits that make 7×"},
        {"calcudoku-4:" EMPTY_4 ":aa..............:7", "no number with its letter"},
        {"4x4+killer+thermo:" EMPTY_4, "4x4+killer+thermo:CELLS:CAGES:SUMS:LINES"},
    };
    for (int i = 0; i < GP_LENGTH(cases); i++) {
        gp_puzzle puzzle;
        gp_error error;
        assert_false(gp_puzzle_read(&puzzle, cases[i][0], strlen(cases[i][0]), NULL, &error));
        assert_contains(error.message, cases[i][1]);
    }
}

/* Every order of the first row is as common among the 288 grids, and the 576 Latin squares. */
static void a_setter_may_draw_only_some_marks(void **state)
{
    (void)state;
    static const struct {
        const char *word;
        uint64_t solutions;
    } cases[] = {
        {"4x4+killer:" EMPTY_4 ":aa..............:3", 288 * 2 / 12},
        {"4x4+kropki:" EMPTY_4 ":some-b.......................", 288 * 4 / 12},
        {"4x4+kropki:" EMPTY_4 ":b.......................", 0},
        {"futoshiki-4:" EMPTY_4 ":lll.....................", 576 / 24},
    };
    for (int i = 0; i < GP_LENGTH(cases); i++) {
        gp_puzzle puzzle;
        gp_error error;
        char word[GP_TEXT_SIZE];
        assert_ok(gp_puzzle_read(&puzzle, cases[i].word, strlen(cases[i].word), NULL, &error),
                  error);
        gp_puzzle_write(&puzzle, word);
        assert_string_equal(word, cases[i].word);
        assert_int_equal(gp_solve(&puzzle, 1000, NULL).solutions, cases[i].solutions);
    }
}

static bool holds(const gp_mark *mark, int digits, const uint8_t *grid)
{
    sat_mark machine = {gp_mark_type_of(mark)->name, mark->value, mark->size, digits};
    int state = 0;
    for (int i = 0; i < mark->size && state >= 0; i++)
        state = sat_mark_step(&machine, state, i, grid[mark->cells[i]]);
    return state >= 0;
}

/* Relabelling a grid keeps its houses and breaks many of its marks. */
static void check_propagator(const gp_mark *mark, const gp_record *record, gp_rng *rng)
{
    const gp_shape *shape = record->puzzle.shape;
    uint8_t labels[GP_MAX_MARK_CELLS] = {1, 2, 3, 4, 5, 6, 7, 8, 9}, grid[GP_CLASSIC_CELLS];
    gp_rng_shuffle(rng, labels, gp_rng_below(rng, 2) ? shape->digits : 1, 1);
    for (int cell = 0; cell < shape->cells; cell++)
        grid[cell] = labels[record->solution[cell] - 1];
    bool is_true = holds(mark, shape->digits, grid);
    assert_int_equal(gp_mark_allows(mark, shape, grid), is_true);
    gp_digits candidates[GP_MAX_MARK_CELLS], used = 0;
    for (int i = 0; i < mark->size; i++) {
        gp_digits digit = gp_digit_bit(grid[mark->cells[i]]);
        uint64_t some = gp_rng_next(rng);
        candidates[i] = digit | (gp_rng_next(rng) & some & gp_digits_to(shape->digits));
        used |= digit;
    }
    gp_digits needed = mark->kind->narrow(mark, gp_shape_grid(shape), candidates);
    for (int i = 0; i < mark->size && is_true; i++)
        assert_true(candidates[i] & gp_digit_bit(grid[mark->cells[i]]));
    assert_true(!is_true || !(needed & ~used));
}

static void propagators_keep_every_way_and_judge_full_grids_exactly(void **state)
{
    (void)state;
    gp_rng rng = gp_rng_make(1, 0);
    int checked = 0;
    for (int i = 1; variant_shape_at(i); i++) {
        if (!gp_shape_needs_numbers(variant_shape_at(i)))
            continue;
        gp_record record = variant_puzzle(variant_shape_at(i)->name, 1);
        GP_FOR_MARKS (mark, &record.puzzle)
            for (int round = 0; round < 40 && mark.kind->narrow; round++, checked++)
                check_propagator(&mark, &record, &rng);
    }
    assert_true(checked > 20000);
}

static void check_disguise(gp_record *record, gp_rng *rng)
{
    const gp_shape *shape = record->puzzle.shape;
    gp_transform transform = gp_transform_random(shape, rng);
    gp_puzzle puzzle = gp_transform_apply(&transform, &record->puzzle), again;
    char word[GP_TEXT_SIZE];
    gp_error error;
    assert_ok(gp_puzzle_read(&again, word, gp_puzzle_write(&puzzle, word), NULL, &error), error);
    assert_that(gp_puzzle_equal(&puzzle, &again), "%s does not read back", word);
    gp_record disguised;
    gp_record_init(&disguised, &puzzle);
    assert_that(gp_record_learn(&disguised, GP_FACT_ALL), "%s is not unique", word);
    for (int cell = 0; cell < shape->cells; cell++)
        assert_int_equal(disguised.solution[cell],
                         transform.digit[record->solution[transform.source[cell]]]);
    if (gp_variant_keys_are_literal(shape))
        return;
    assert_string_equal(disguised.keys.id, record->keys.id);
    assert_string_equal(disguised.keys.solution_key, record->keys.solution_key);
    assert_int_equal(disguised.difficulty.rating, record->difficulty.rating);
}

static void claimed_symmetries_keep_the_solution_the_id_and_the_rating(void **state)
{
    (void)state;
    gp_rng rng = gp_rng_make(2, 0);
    for (int i = 1; variant_shape_at(i); i++) {
        const gp_shape *shape = variant_shape_at(i);
        if (shape->digits > 9)
            continue;
        char target[GP_TARGET_TEXT_SIZE];
        snprintf(target, sizeof target, "%s%s", shape->name, shape->kinds[0] ? "/medium" : "");
        gp_record record = variant_puzzle(target, 3);
        gp_record_learn(&record, GP_FACT_ALL);
        for (int round = 0; round < (shape->kinds[0] ? 24 : 3); round++)
            check_disguise(&record, &rng);
    }
}

static void each_rule_is_needed(void **state)
{
    (void)state;
    for (int i = 1; variant_shape_at(i); i++) {
        const gp_shape *shape = variant_shape_at(i);
        if (!shape->kinds[0] ||
            (!shape->kinds[1] && (gp_shape_is_shaded(shape) || gp_shape_has_regions(shape))))
            continue;
        char target[GP_TARGET_TEXT_SIZE];
        snprintf(target, sizeof target, "%s/easy", shape->name);
        gp_record record = variant_puzzle(target, 4);
        GP_FOR_KINDS (kind, shape) {
            gp_puzzle without = gp_marks_keep(&record.puzzle, gp_shape_without(shape, kind));
            assert_that(kind->site == GP_SITE_REGIONS ||
                            gp_solve(&without, 2, NULL).status == GP_STATUS_MULTIPLE,
                        "%s does without %s", shape->name, kind->name);
        }
    }
}

static void lines_neither_share_cells_nor_cross_and_reach_most_boxes(void **state)
{
    (void)state;
    for (int seed = 0; seed < 30; seed++) {
        gp_record record = variant_puzzle(seed % 2 ? "thermo+arrow" : "arrow", seed);
        /* Twice the rows and columns, so that the middle of each step has a place. */
        bool is_inked[17][17] = {{false}};
        unsigned boxes = 0;
        GP_FOR_MARKS (line, &record.puzzle) {
            for (int half = 0; half < 2 * line.size - 1; half++) {
                int from = line.cells[half / 2], to = line.cells[(half + 1) / 2];
                bool *spot = &is_inked[from / 9 + to / 9][from % 9 + to % 9];
                assert_false(*spot);
                *spot = true;
                boxes |= 1U << (from / 27 * 3 + from % 9 / 3);
            }
        }
        assert_in_range(__builtin_popcount(boxes), 8, 9);
    }
}

/* The cutter lays a smaller grid in a corner of a 9x9 one, and must not reach past its edge. */
static void cages_of_every_size_of_grid_never_overlap(void **state)
{
    (void)state;
    static const char *const targets[] = {"calcudoku-4/easy",   "calcudoku-5/medium",
                                          "calcudoku-7/medium", "calcudoku-8/medium",
                                          "6x6+killer/medium",  "8x8+killer/medium"};
    for (int i = 0; i < 15 * GP_LENGTH(targets); i++) {
        gp_record made = variant_puzzle(targets[i % GP_LENGTH(targets)], i);
        int caged = 0;
        GP_FOR_MARKS (cage, &made.puzzle)
            caged += cage.size;
        assert_int_equal(caged, made.puzzle.shape->cells);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(cages_of_every_size_of_grid_never_overlap),
        cmocka_unit_test(names_have_one_spelling),
        cmocka_unit_test(some_combinations_are_refused_with_the_reason),
        cmocka_unit_test(faulty_marks_are_refused_with_their_place),
        cmocka_unit_test(a_setter_may_draw_only_some_marks),
        cmocka_unit_test(propagators_keep_every_way_and_judge_full_grids_exactly),
        cmocka_unit_test(claimed_symmetries_keep_the_solution_the_id_and_the_rating),
        cmocka_unit_test(each_rule_is_needed),
        cmocka_unit_test(lines_neither_share_cells_nor_cross_and_reach_most_boxes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
