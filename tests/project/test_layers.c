/* `make check-layers` notices what it is there to notice. */
#include "tests/support/shell.h"

#define CHECK "\"$SOURCE/scripts/check-layers.sh\""

static void make_small_tree(void)
{
    shell_ok("mkdir docs grid formats render cli && "
             "cp -r \"$SOURCE\"/docs/{architecture.md,reference} docs");
    shell_write("render/page.c", "#include \"render/text.h\"\n#include \"grid/shape.h\"\n");
    shell_write("formats/reader.c", "#include \"grid/shape.h\"\n");
    shell_ok(CHECK);
}

static void an_include_that_runs_the_wrong_way_fails(void **state)
{
    (void)state;
    make_small_tree();
    shell_write("grid/shape.c", "\n#include \"render/text.h\"\n");
    shell_write("render/text.c", "#include \"formats/reader.h\"\n");
    const char *errors = shell_fails(1, CHECK);
    assert_contains(errors, "grid/shape.c:2: grid/ may not include render/text.h");
    assert_contains(errors, "render/text.c:1: render/ may not include formats/reader.h");
}

static void a_circle_among_files_fails(void **state)
{
    (void)state;
    make_small_tree();
    shell_write("render/text.c", "#include \"render/page.h\"\n");
    assert_contains(shell_fails(1, CHECK), "render/page");
}

static void a_flag_or_an_exit_below_the_doors_fails(void **state)
{
    (void)state;
    make_small_tree();
    const char *source = "fail(\"give --db\");\ncss(\"var(--cell)\");\nexit(2);\nput(\"--set\");\n";
    shell_write("cli/main.c", source);
    shell_ok(CHECK);
    shell_write("grid/shape.c", source);
    assert_string_equal(shell_run(CHECK " 2>&1 | cut -d: -f1,2").out,
                        "grid/shape.c:1\ngrid/shape.c:3\ngrid/shape.c:4\n");
    shell_fails(1, CHECK);
}

static void a_type_that_is_defined_twice_fails(void **state)
{
    (void)state;
    make_small_tree();
    shell_write("grid/shape.h", "typedef struct {\n    int size;\n} gp_sheet;\n");
    shell_ok(CHECK);
    shell_write("render/text.h", "typedef enum { GP_ONE } gp_sheet;\n");
    assert_contains(shell_fails(1, CHECK), "gp_sheet is defined twice");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        shell_test(an_include_that_runs_the_wrong_way_fails),
        shell_test(a_circle_among_files_fails),
        shell_test(a_type_that_is_defined_twice_fails),
        shell_test(a_flag_or_an_exit_below_the_doors_fails),
    };
    return cmocka_run_group_tests_name("layers", tests, NULL, NULL);
}
