#include "files/program.h"

#include "base/memory.h"
#include "tests/support/testing.h"

#define ARGUMENTS(...) ((const char *const[]){__VA_ARGS__, NULL})

static gp_program roomy(const char *const *arguments)
{
    return (gp_program){.arguments = arguments,
                        .package = "some-package",
                        .most_seconds = 600,
                        .most_memory_mb = 256,
                        .most_output_mb = 2};
}

static void assert_fails(gp_program program, const char *message)
{
    gp_error error;
    assert_null(gp_program_run(&program, &error));
    assert_contains(error.message, message);
}

static void arguments_stay_text(void **state)
{
    (void)state;
    gp_error error;
    gp_program program = roomy(ARGUMENTS("printf", "%s|", "a b", "$HOME; *"));
    g_autoptr(GBytes) output = gp_program_run(&program, &error);
    assert_string_equal(g_bytes_get_data(output, NULL), "a b|$HOME; *|");
}

static void *copy_through_cat(void *input)
{
    gp_error error;
    gp_program program = roomy(ARGUMENTS("cat"));
    program.input = input;
    return gp_program_run(&program, &error);
}

static void threads_each_get_their_own_bytes_back(void **state)
{
    (void)state;
    GBytes *inputs[4];
    GThread *threads[GP_LENGTH(inputs)];
    for (int i = 0; i < GP_LENGTH(inputs); i++) {
        size_t size = (size_t)i * 600000; /* from nothing to far more than a pipe holds */
        inputs[i] = g_bytes_new_take(g_strnfill(size, (char)(i - 1)), size);
        threads[i] = g_thread_new(NULL, copy_through_cat, inputs[i]);
    }
    for (int i = 0; i < GP_LENGTH(inputs); i++) {
        g_autoptr(GBytes) output = g_thread_join(threads[i]);
        assert_true(g_bytes_equal(output, inputs[i]));
        g_bytes_unref(inputs[i]);
    }
}

static void a_failure_says_why(void **state)
{
    (void)state;
    assert_fails(roomy(ARGUMENTS("no-such-program")),
                 "needs the program no-such-program: install the Debian package some-package");
    assert_fails(roomy(ARGUMENTS("false")), "false failed with status 1");
    assert_fails(roomy(ARGUMENTS("sh", "-c", "seq 100000 >&2; echo torn page >&2; exit 3")),
                 "sh failed: torn page");
    assert_fails(roomy(ARGUMENTS("sh", "-c", "kill -ABRT $$")), "sh crashed");
}

static void each_limit_holds(void **state)
{
    (void)state;
    assert_fails(roomy(ARGUMENTS("yes")), "yes wrote more than the limit of 2 MB");
    assert_fails(roomy(ARGUMENTS("dd", "if=/dev/zero", "bs=300M", "count=1")), "dd failed");

    gp_program sleeper = roomy(ARGUMENTS("sleep", "1000"));
    sleeper.most_seconds = 0.05;
    assert_fails(sleeper, "sleep took more than the limit of 0.05 seconds");
    sleeper.arguments = ARGUMENTS("sh", "-c", "exec sleep 1000 >&- 2>&-");
    assert_fails(sleeper, "sh took more than the limit");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(arguments_stay_text),
        cmocka_unit_test(threads_each_get_their_own_bytes_back),
        cmocka_unit_test(a_failure_says_why),
        cmocka_unit_test(each_limit_holds),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
