/* INPUT operands, and the limits on them. */
#include "tests/support/shell.h"

#include "tests/formats/samples.h"

static void test_every_kind_of_operand_is_read_in_order(void **state)
{
    (void)state;
    shell_write("file", PUZZLE "\n");
    shell_ok("gridpress import file");
    assert_string_equal(
        shell_ok("id=$(gridpress solve file --columns id); gridpress solve --columns line,solution "
                 "file - " PUZZLE " \"$(fold -w 9 file)\" ${id,,} <file"),
        "1 " SOLUTION "\n1 " SOLUTION "\n1 " SOLUTION "\n1 " SOLUTION "\n- " SOLUTION "\n");
    assert_string_equal(shell_ok("gridpress solve --columns file <file"), "stdin\n");
}

static void test_bad_input_spoils_nothing_else(void **state)
{
    (void)state;
    shell_write("in", AMBIGUOUS "\n" PUZZLE_REST "\n" PUZZLE "\n");
    shell_result result = shell_run("gridpress solve 2024-03-04-0001.txt in " PUZZLE "x");
    assert_int_equal(result.status, 1);
    assert_string_equal(result.out, SOLUTION "\n");
    assert_contains(result.err, "2024-03-04-0001.txt: cannot open");
    assert_contains(result.err, "in:1: several solutions");
    assert_contains(result.err, "in:2: 79 cells");
    assert_contains(result.err, "argument:1: 82 cells");
    assert_contains(shell_fails(2, "gridpress solve --shape kiler in"), "--shape");
}

static void test_ids_need_a_catalogue_that_has_them(void **state)
{
    (void)state;
    shell_ok("gridpress solve --columns id " PUZZLE " >id");
    shell_fails(1, "gridpress solve $(cat id)");
    shell_ok("test ! -e catalogue.db && gridpress gen --seed 101 --store");
    shell_fails(1, "gridpress solve $(cat id)");
    assert_contains(shell_fails(1, "gridpress solve 0000000000001"), "mistyped");
}

static void test_a_command_that_takes_one_puzzle_refuses_more(void **state)
{
    (void)state;
    shell_write("two", PUZZLE "\n" PUZZLE "\n");
    shell_write("bad", PUZZLE "\n12345\n");
    assert_contains(shell_fails(1, "gridpress render two -o a.svg"), "two:2: a second puzzle");
    assert_contains(shell_fails(1, "gridpress render bad -o a.svg"), "bad:2: 5 cells");
    assert_contains(shell_fails(1, "gridpress render - -o a.svg"), "a puzzle is needed");
}

static void test_long_input_keeps_its_order_on_any_threads(void **state)
{
    (void)state;
    shell_ok("gridpress gen -n 1500 --seed 1 --columns puzzle,solution >both && "
             "cut -d ' ' -f 1 both >puzzles");
    shell_ok("gridpress solve -j 3 --columns puzzle,solution puzzles | cmp - both");
    shell_ok("fold -w 9 puzzles | gridpress solve -j 1 --columns puzzle,solution | cmp - both");
    shell_ok("gridpress check both | gridpress solve --columns puzzle | cmp - puzzles");
    shell_ok("sed 's/.*/\"&\",/; 1s/^/[/; $s/,/]/' puzzles | tr -d '\\n' | "
             "gridpress solve --columns puzzle | cmp - puzzles");
}

static void test_limits_are_refused_by_name(void **state)
{
    (void)state;
    assert_contains(
        shell_fails(1, "gridpress solve <(echo " PUZZLE "; tr '\\0' 1 </dev/zero) >solved"),
        ":2: the line is longer than the limit of 1 MiB");
    assert_string_equal(shell_ok("cat solved"), SOLUTION "\n");
    shell_ok("for start in '[ ' '<opensudoku>'; do printf %%-70000s \"$start\" >big && "
             "truncate -s 257M big && ! gridpress solve big 2>>errors; done");
    assert_int_equal(shell_number("grep -c 'limit of 256 MiB' errors"), 2);
    assert_contains(shell_fails(1, "gridpress solve <(echo '{\"puzzle\": ['; yes 0,)"),
                    "limit of 200,000 values");
    assert_contains(shell_fails(1, "gridpress solve <(printf '[\"'; tr '\\0' 1 </dev/zero)"),
                    "limit of 32 MiB");
}

static void an_export_for_an_app_reads_back(void **state)
{
    (void)state;
    shell_ok(
        "for shape in classic 6x6 x; do gridpress gen --seed 1 --shape $shape; done >made && "
        "gridpress solve made --format jsonl --columns shape,cells,solution_cells >app.jsonl && "
        "gridpress solve app.jsonl --columns puzzle | cmp - made");
    assert_contains(
        shell_fails(1, "jq -c '.solution_cells |= reverse' app.jsonl | gridpress solve"),
        "the supplied solution is wrong");
    shell_ok("for shape in killer jigsaw hyper; do gridpress gen --seed 1 --grade easy --shape "
             "$shape; done >made && "
             "gridpress solve made --format jsonl --columns cells,houses,cages | gridpress solve "
             "--columns puzzle | cmp - made");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        shell_test(test_every_kind_of_operand_is_read_in_order),
        shell_test(test_bad_input_spoils_nothing_else),
        shell_test(test_ids_need_a_catalogue_that_has_them),
        shell_test(test_a_command_that_takes_one_puzzle_refuses_more),
        shell_test(test_long_input_keeps_its_order_on_any_threads),
        shell_test(test_limits_are_refused_by_name),
        shell_test(an_export_for_an_app_reads_back),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
