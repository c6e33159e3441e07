/* The census against the published counts, and the solver against the census. */
#include "base/memory.h"
#include "grid/census.h"
#include "grid/general.h"
#include "tests/support/testing.h"

static gp_census census_of(const char *name)
{
    gp_error error;
    gp_census census;
    assert_ok(gp_census_take(gp_shape_find(name, &error), &census, &error), error);
    return census;
}

static void counts_are_the_published_ones(void **state)
{
    (void)state;
    static const char *const cases[][2] = {
        {"4x4", "288"},
        {"6x6", "28,200,960"},
        {"8x8", "29,136,487,207,403,520"},
        {"classic", "6,670,903,752,021,072,936,960"},
        {"latin-4", "576"},
        {"latin-5", "161,280"},
        {"latin-6", "812,851,200"},
        {"latin-7", "61,479,419,904,000"},
    };
    for (int i = 0; i < GP_LENGTH(cases); i++) {
        char text[GP_GRID_COUNT_TEXT];
        gp_census census = census_of(cases[i][0]);
        assert_string_equal(gp_grid_count_text(census.grids, text), cases[i][1]);
        gp_census_clear(&census);
    }
}

typedef struct tally {
    const gp_census *census;
    uint64_t grids[64];
} tally;

static bool count_in_class(const uint8_t *solution, void *context)
{
    tally *found = context;
    found->grids[gp_census_class_of(found->census, solution)]++;
    return true;
}

/* With the first row in order, it finds one grid for each renaming of the digits. */
static void the_solver_finds_as_many_of_each_class(void **state)
{
    (void)state;
    static const char *const shapes[] = {"4x4", "6x6", "latin-4", "latin-5"};
    for (int i = 0; i < GP_LENGTH(shapes); i++) {
        gp_census census = census_of(shapes[i]);
        gp_puzzle puzzle = {.shape = census.shape};
        uint64_t renamings = 1;
        for (int digit = 1; digit <= census.shape->digits; digit++)
            renamings *= puzzle.digits[digit - 1] = digit;
        tally found = {.census = &census};
        assert_true(gp_general_visit(&puzzle, count_in_class, &found));
        for (int j = 0; j < census.class_count; j++)
            assert_int_equal(found.grids[j] * renamings,
                             census.classes[j].bands * census.classes[j].completions);
        gp_census_clear(&census);
    }
}

static void other_shapes_are_refused(void **state)
{
    (void)state;
    static const char *const shapes[] = {"x", "16x16", "latin-8", "samurai", "6x6+killer"};
    for (int i = 0; i < GP_LENGTH(shapes); i++) {
        gp_error error;
        gp_census census;
        assert_false(gp_census_take(gp_shape_find(shapes[i], &error), &census, &error));
        assert_contains(error.message, "cannot be counted");
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(counts_are_the_published_ones),
        cmocka_unit_test(the_solver_finds_as_many_of_each_class),
        cmocka_unit_test(other_shapes_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
