/* Shapes, their rules, their text form and the plain solver. */
#include "grid/rules.h"

#include "base/memory.h"
#include "grid/plain.h"
#include "grid/text.h"
#include "tests/support/testing.h"
#include "tests/support/typed.h"
#include "tests/support/variants.h"

#define NINE(row) row row row row row row row row row
#define EMPTY NINE(".........")
#define GRID "123456789456789123789123456234567891567891234891234567345678912678912345912345678"
#define ROWS "aaaaaaaaabbbbbbbbbcccccccccdddddddddeeeeeeeeefffffffffggggggggghhhhhhhhhiiiiiiiii"
#define EIGHT_SUMS "45-45-45-45-45-45-45-45"

static void shapes_have_their_houses_and_peers(void **state)
{
    (void)state;
    static const struct {
        const char *name;
        int houses, cell, peers;
    } cases[] = {
        {"9x9", 27, 0, 20},         {"4x4", 12, 0, 7},       {"6x6", 18, 0, 12},
        {"25x25", 75, 624, 64},     {"x", 29, 40, 32},       {"hyper", 31, 10, 23},
        {"center-dot", 28, 40, 24}, {"samurai", 131, 0, 20}, {"samurai", 131, 114, 32},
    };
    for (int i = 0; i < GP_LENGTH(cases); i++) {
        gp_error error;
        const gp_rules *rules = gp_rules_of_shape(gp_shape_find(cases[i].name, &error));
        assert_int_equal(rules->house_count, cases[i].houses);
        assert_int_equal(rules->cells[cases[i].cell].peer_count, cases[i].peers);
    }
}

static void every_house_is_full_and_known_to_its_cells(void **state)
{
    (void)state;
    for (int i = 0; i < gp_shape_count(); i++) {
        const gp_rules *rules = gp_rules_of_shape(&gp_shapes[i]);
        assert_int_equal(rules->cell_count, gp_shapes[i].cells);
        for (int house = 0; house < rules->house_count; house++)
            for (int place = 1; place < rules->digits; place++)
                assert_true(rules->houses[house].cells[place - 1] <
                            rules->houses[house].cells[place]);
        for (int index = 0; index < rules->cell_count; index++) {
            const gp_cell *cell = &rules->cells[index];
            for (int k = 0; k < cell->house_count; k++)
                assert_int_equal(rules->houses[cell->houses[k]].cells[cell->places[k]], index);
        }
    }
}

static void words_read_back(void **state)
{
    (void)state;
    static const char *const cases[][2] = {
        {GRID, GRID},
        {"1000020000300004", "4x4:1....2....3....4"},
        {"x:" GRID, "x:" GRID},
        {"jigsaw:" EMPTY ":" NINE("123456789"), "jigsaw:" EMPTY ":" NINE("abcdefghi")},
        {"killer:" EMPTY ":" ROWS ":45-" EIGHT_SUMS, "killer:" EMPTY ":" ROWS ":45-" EIGHT_SUMS},
    };
    for (int i = 0; i < GP_LENGTH(cases); i++) {
        gp_puzzle puzzle = typed_puzzle(cases[i][0]);
        char text[GP_TEXT_SIZE];
        assert_int_equal(gp_puzzle_write(&puzzle, text), strlen(cases[i][1]));
        assert_string_equal(text, cases[i][1]);
    }
}

static void more_cages_than_letters_read_back(void **state)
{
    (void)state;
    gp_puzzle puzzle = typed_puzzle("killer:" EMPTY ":" ROWS ":45-" EIGHT_SUMS);
    gp_groups groups = {0};
    for (int cell = 0; cell < GP_CLASSIC_CELLS; cell++) {
        groups.of_cell[cell] = GP_CLASSIC_CELLS - 1 - cell;
        groups.values[groups.of_cell[cell]] = GRID[cell] - '0';
    }
    variant_regroup(&puzzle, &groups);
    char text[GP_TEXT_SIZE];
    gp_puzzle_write(&puzzle, text);
    gp_puzzle again = typed_puzzle(text);
    assert_true(gp_puzzle_equal(&puzzle, &again));

    uint8_t solution[GP_MAX_CELLS];
    assert_int_equal(gp_plain_count(&again, 2, solution), 1);
    assert_memory_equal(solution, typed_puzzle(GRID).digits, GP_CLASSIC_CELLS);
    variant_add_to_cage(&again, 80, 1);
    assert_false(gp_puzzle_equal(&puzzle, &again));
    assert_int_equal(gp_plain_count(&again, 2, NULL), 0);
}

static void bad_words_name_their_fault(void **state)
{
    (void)state;
    static const char *const cases[][2] = {
        {"123", "3 cells, but a classic puzzle has 81"},
        {"4x4:1....2....5....4", "stray character '5' at r3c3"},
        {"hiper:" GRID, "did you mean 'hyper'"},
        {"jigsaw:" GRID, "jigsaw:CELLS:REGIONS"},
        {"x:" GRID ":::::", "x:CELLS"},
        {"jigsaw:" EMPTY ":abc", "3 letters"},
        {"jigsaw:" EMPTY ":" EMPTY, "not named by a letter"},
        {"jigsaw:" EMPTY ":" NINE("aabcdefgh"), "r1c1 has 18 connected cells"},
        {"killer:" EMPTY ":" NINE("aabcdefgh") ":45", "r1c1 has 18 cells"},
        {"killer:" EMPTY ":" ROWS ":" EIGHT_SUMS, "r9c1 has no sum"},
        {"killer:" EMPTY ":" ROWS ":44-" EIGHT_SUMS, "sums to 44"},
        {"killer:" EMPTY ":" ROWS ":45-45-" EIGHT_SUMS, "more sums than cages"},
    };
    for (int i = 0; i < GP_LENGTH(cases); i++) {
        gp_puzzle puzzle;
        gp_error error;
        assert_false(gp_puzzle_read(&puzzle, cases[i][0], strlen(cases[i][0]), NULL, &error));
        assert_contains(error.message, cases[i][1]);
        assert_int_equal(error.kind, GP_ERROR_FAILED);
    }
}

static void the_plain_solver_counts_to_its_limit(void **state)
{
    (void)state;
    gp_puzzle puzzle = typed_puzzle("4x4:................");
    assert_int_equal(gp_plain_count(&puzzle, 1000, NULL), 288);
    assert_int_equal(gp_plain_count(&puzzle, 7, NULL), 7);
    puzzle.digits[0] = puzzle.digits[5] = 1;
    assert_int_equal(gp_plain_count(&puzzle, 1000, NULL), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(shapes_have_their_houses_and_peers),
        cmocka_unit_test(every_house_is_full_and_known_to_its_cells),
        cmocka_unit_test(words_read_back),
        cmocka_unit_test(more_cages_than_letters_read_back),
        cmocka_unit_test(bad_words_name_their_fault),
        cmocka_unit_test(the_plain_solver_counts_to_its_limit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
