/* GRIDPRESS_SIMD changes the speed of a command and nothing else. */
#include "grid/classic/simd.h"
#include "tests/support/shell.h"

static const char *run_on(gp_simd simd)
{
    return shell_ok("export GRIDPRESS_SIMD=%s; gridpress gen -n 300 --seed 5 >made.txt && "
                    "gridpress gen -n 6 --seed 5 --grade medium --symmetry none >>made.txt && "
                    "gridpress gen -n 3 --seed 5 --grade hard >>made.txt && "
                    "gridpress solve made.txt && "
                    "head -n 40 made.txt | gridpress rate --columns id,rating,minutes && "
                    "{ sed 's/[1-9]/./' made.txt | gridpress check 2>&1; [ $? = 1 ]; }",
                    gp_simd_name(simd));
}

static void every_path_prints_the_same(void **state)
{
    (void)state;
    const char *portable = run_on(GP_SIMD_PORTABLE);
    assert_contains(portable, "unique");
    assert_contains(portable, "multiple");
    for (gp_simd simd = GP_SIMD_PORTABLE + 1; simd <= gp_simd_best(); simd++)
        assert_string_equal(run_on(simd), portable);
}

static void an_unknown_path_is_a_usage_error(void **state)
{
    (void)state;
    assert_contains(shell_fails(2, "GRIDPRESS_SIMD=sse9 gridpress gen"),
                    "GRIDPRESS_SIMD is 'sse9'");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        shell_test(every_path_prints_the_same),
        shell_test(an_unknown_path_is_a_usage_error),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
