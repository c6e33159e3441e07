#include "grid/key.h"

#include "base/memory.h"
#include "gen/fresh.h"
#include "tests/support/testing.h"
#include "tests/support/typed.h"

enum { SIDE = 9, CELLS = GP_CLASSIC_CELLS, LINE_ORDERS = 1296 };

/* Grids with many automorphisms; the first has the most there are, 648. */
static const char *const regular_grids[] = {
    "123456789456789123789123456231564897564897231897231564312645978645978312978312645",
    "123456789456789123789123456234567891567891234891234567345678912678912345912345678",
};

static gp_puzzle sample_grid(int number, gp_rng *rng)
{
    gp_puzzle grid = typed_puzzle(regular_grids[number % GP_LENGTH(regular_grids)]);
    if (number >= GP_LENGTH(regular_grids))
        gp_fresh_grid(rng, grid.digits);
    gp_transform shuffle = gp_transform_random(GP_CLASSIC, rng);
    return gp_transform_apply(&shuffle, &grid);
}

/* Keys need a solution but not uniqueness, so any cells will do as givens. */
static gp_puzzle some_givens(const gp_puzzle *grid, gp_rng *rng)
{
    gp_puzzle puzzle = *grid;
    for (int cell = 0; cell < CELLS; cell++)
        if (gp_rng_below(rng, 3))
            puzzle.digits[cell] = 0;
    return puzzle;
}

static void list_line_orders(uint8_t orders[LINE_ORDERS][SIDE])
{
    static const char *const threes[] = {"012", "021", "102", "120", "201", "210"};
    for (int number = 0; number < LINE_ORDERS; number++) {
        const int inside[] = {number % 6, number / 6 % 6, number / 36 % 6};
        for (int line = 0; line < SIDE; line++)
            orders[number][line] = 3 * (threes[number / 216][line / 3] - '0') +
                                   (threes[inside[line / 3]][line % 3] - '0');
    }
}

/* Lowers `least`, a solution followed by its givens, to this arrangement's if that is less. */
static void try_arrangement(const gp_puzzle *const pair[2], const uint8_t *rows,
                            const uint8_t *columns, bool transposed, char least[2 * CELLS])
{
    char symbol[SIDE + 1] = {'.'};
    bool is_less = false;
    for (int at = 0; at < 2 * CELLS; at++) {
        int row = rows[at % CELLS / SIDE];
        int column = columns[at % SIDE];
        int digit =
            pair[at / CELLS]->digits[transposed ? column * SIDE + row : row * SIDE + column];
        if (at < SIDE)
            symbol[digit] = (char)('1' + at);
        if (!is_less && symbol[digit] > least[at])
            return;
        is_less |= symbol[digit] < least[at];
        least[at] = symbol[digit];
    }
}

static void keys_are_the_least_of_all_arrangements(void **state)
{
    (void)state;
    uint8_t orders[LINE_ORDERS][SIDE];
    list_line_orders(orders);
    gp_rng rng = gp_rng_make(1, 0);
    for (int number = 0; number < 4; number++) {
        gp_puzzle grid = sample_grid(number, &rng);
        gp_puzzle puzzle = some_givens(&grid, &rng);
        char least[2 * CELLS];
        memset(least, '~', sizeof least);
        for (int way = 0; way < 2 * LINE_ORDERS * LINE_ORDERS; way++)
            try_arrangement((const gp_puzzle *[]){&grid, &puzzle}, orders[way / 2 / LINE_ORDERS],
                            orders[way / 2 % LINE_ORDERS], way % 2, least);
        gp_keys keys;
        gp_keys_compute(&puzzle, grid.digits, &keys, NULL);
        assert_memory_equal(keys.solution_key, least, CELLS);
        assert_memory_equal(keys.puzzle_key, least + CELLS, CELLS);
    }
}

static void keys_survive_any_shuffle(void **state)
{
    (void)state;
    gp_rng rng = gp_rng_make(2, 0);
    for (int trial = 0; trial < 3000; trial++) {
        gp_puzzle grid = sample_grid(trial % 20, &rng);
        gp_puzzle puzzle = some_givens(&grid, &rng);
        gp_keys before;
        gp_keys_compute(&puzzle, grid.digits, &before, NULL);

        gp_transform shuffle = gp_transform_random(GP_CLASSIC, &rng);
        grid = gp_transform_apply(&shuffle, &grid);
        puzzle = gp_transform_apply(&shuffle, &puzzle);
        gp_keys after;
        gp_transform to_key;
        gp_keys_compute(&puzzle, grid.digits, &after, &to_key);
        assert_string_equal(before.solution_key, after.solution_key);
        assert_string_equal(before.puzzle_key, after.puzzle_key);
        assert_string_equal(before.id, after.id);

        char text[GP_TEXT_SIZE];
        gp_solution_key(&puzzle, grid.digits, text);
        assert_string_equal(text, before.solution_key);
        gp_puzzle least = gp_transform_apply(&to_key, &puzzle);
        gp_puzzle_write(&least, text);
        assert_string_equal(text, before.puzzle_key);
    }
}

/* A shuffle that left out a kind of move would let a fault in the keys pass the test above. */
static void shuffles_make_every_kind_of_move(void **state)
{
    (void)state;
    gp_rng rng = gp_rng_make(3, 0);
    bool reaches_corner[CELLS] = {false};
    unsigned labels_of_one = 0;
    int transposed = 0;
    for (int trial = 0; trial < 2000; trial++) {
        gp_transform shuffle = gp_transform_random(GP_CLASSIC, &rng);
        reaches_corner[shuffle.source[0]] = true;
        labels_of_one |= gp_digit_bit(shuffle.digit[1]);
        transposed += shuffle.source[0] % SIDE == shuffle.source[1] % SIDE;
    }
    assert_null(memchr(reaches_corner, false, sizeof reaches_corner));
    assert_int_equal(labels_of_one, 0x1FF);
    assert_in_range(transposed, 900, 1100);
}

/* Catalogues and printed ids rest on these. */
static void keys_never_change(void **state)
{
    (void)state;
    gp_puzzle puzzle = typed_puzzle(
        "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79");
    gp_puzzle grid = typed_puzzle(
        "534678912672195348198342567859761423426853791713924856961537284287419635345286179");
    gp_keys keys;
    gp_keys_compute(&puzzle, grid.digits, &keys, NULL);
    assert_string_equal(
        keys.solution_key,
        "123456789457189263698273514271895346539764128864312957345928671786531492912647835");
    assert_string_equal(
        keys.puzzle_key,
        ".2...67..45.18.26..9...35....1....46........8...31295.3.5.....1..6......91.647...");
    assert_string_equal(keys.id, "GN1508RYWMBFN");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(keys_are_the_least_of_all_arrangements),
        cmocka_unit_test(keys_survive_any_shuffle),
        cmocka_unit_test(shuffles_make_every_kind_of_move),
        cmocka_unit_test(keys_never_change),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
