#include "grid/symmetry.h"

#include "base/memory.h"
#include "tests/support/testing.h"

static void orbits_are_what_the_names_say(void **state)
{
    (void)state;
    /* The cells tied to r1c2. */
    static const struct {
        const char *name;
        int size;
        uint16_t cells[GP_MAX_ORBIT];
    } cases[] = {
        {"none", 1, {1}},
        {"diagonal", 2, {1, 9}},
        {"flip", 2, {1, 73}},
        {"mirror", 2, {1, 7}},
        {"rotate180", 2, {1, 79}},
        {"rotate90", 4, {1, 17, 63, 79}},
        {"dihedral", 8, {1, 7, 9, 17, 63, 71, 73, 79}},
    };
    assert_null(gp_symmetry_name(GP_LENGTH(cases)));
    for (int symmetry = 0; symmetry < GP_LENGTH(cases); symmetry++) {
        uint16_t orbit[GP_MAX_ORBIT] = {0};
        assert_string_equal(gp_symmetry_name(symmetry), cases[symmetry].name);
        assert_int_equal(gp_symmetry_orbit(GP_CLASSIC, symmetry, 1, orbit), cases[symmetry].size);
        assert_memory_equal(orbit, cases[symmetry].cells, sizeof orbit);
        assert_int_equal(gp_symmetry_orbit(GP_CLASSIC, symmetry, 40, orbit), 1);
    }
}

static void the_largest_symmetry_is_reported_for_every_shape(void **state)
{
    (void)state;
    for (const gp_shape *shape = gp_shapes; shape < gp_shapes + gp_shape_count(); shape++) {
        for (int symmetry = 0; symmetry < GP_SYMMETRY_COUNT; symmetry++) {
            gp_puzzle puzzle;
            gp_puzzle_init(&puzzle, shape);
            if (!(gp_puzzle_symmetries(&puzzle) >> symmetry & 1)) {
                assert_string_equal(shape->name, "twodoku");
                continue;
            }
            uint16_t orbit[GP_MAX_ORBIT];
            for (int i = gp_symmetry_orbit(shape, symmetry, 1, orbit) - 1; i >= 0; i--)
                puzzle.digits[orbit[i]] = 1 + i % shape->digits;
            assert_int_equal(gp_puzzle_symmetry(&puzzle), symmetry);

            unsigned implied = 1U << GP_SYMMETRY_NONE | 1U << symmetry;
            if (symmetry == GP_SYMMETRY_ROTATE90)
                implied |= 1U << GP_SYMMETRY_ROTATE180;
            if (symmetry == GP_SYMMETRY_DIHEDRAL)
                implied = (1U << GP_SYMMETRY_COUNT) - 1;
            assert_int_equal(gp_puzzle_symmetries(&puzzle), implied);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(orbits_are_what_the_names_say),
        cmocka_unit_test(the_largest_symmetry_is_reported_for_every_shape),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
