/* Importing stock and back issues. */
#include "tests/support/shell.h"

#define MAKE_PUZZLES "gridpress gen -n 6 --clues 34-38 --seed 1 >puzzles.txt"

static void a_second_import_or_a_disguise_adds_nothing(void **state)
{
    (void)state;
    shell_result first = shell_run(MAKE_PUZZLES " && gridpress import puzzles.txt");
    assert_string_equal(first.out, "6 added, 0 already known, 0 rejected\n");
    assert_contains(first.err, "created a new catalogue");
    shell_result second =
        shell_run("gridpress shuffle puzzles.txt | gridpress import puzzles.txt -");
    assert_string_equal(second.out, "0 added, 12 already known, 0 rejected\n");
    assert_string_equal(second.err, "");
    shell_ok("gridpress query --format line --columns puzzle | cmp - puzzles.txt");
    assert_contains(shell_ok("gridpress solve puzzles.txt | gridpress import"),
                    "6 of those added share a solution");
}

static void a_dry_run_counts_as_the_import_does_and_changes_nothing(void **state)
{
    (void)state;
    shell_ok(MAKE_PUZZLES " && gridpress import --dry-run puzzles.txt && [ ! -e catalogue.db ]");
    shell_ok(
        "head -n 2 puzzles.txt | gridpress import --published old && cp catalogue.db before && "
        "(echo date,number,puzzle; sed 's/^/2024-03-01,7,/; 4q' puzzles.txt; echo 2024-03-02,8,1) "
        ">back.csv");
    shell_result dry = shell_run("gridpress import --dry-run --published new back.csv");
    shell_result listed =
        shell_run("gridpress import --dry-run --published new back.csv --format csv "
                  "--columns line,outcome,date,number");
    assert_string_equal(listed.out,
                        "line,outcome,date,number\n2,known,2024-03-01,7\n3,known,2024-03-01,7\n"
                        "4,added,2024-03-01,7\n5,added,2024-03-01,7\n");
    shell_ok("cmp before catalogue.db");
    shell_result real = shell_run("gridpress import --published new back.csv");
    assert_contains(real.out, "2 added, 2 already known, 1 rejected");
    assert_contains(dry.out, real.out);
    assert_int_equal(dry.status, real.status);
    assert_contains(shell_fails(2, "gridpress import --format csv puzzles.txt"), "add --dry-run");
}

static void what_is_stored_is_what_rate_says_for_every_shape(void **state)
{
    (void)state;
    shell_ok("for shape in classic 4x4 6x6 12x12 x hyper jigsaw killer samurai; do gridpress gen "
             "--shape $shape --seed 1; done >puzzles.txt");
    const char *output =
        "--format jsonl --columns "
        "id,shape,clues,symmetry,puzzle,solution,status,solutions,grade,on_grade,rating,minutes,"
        "hardest,techniques,clue_level,solution_key,puzzle_key,cages";
    shell_ok("gridpress import puzzles.txt && gridpress db verify && diff <(gridpress query %s) "
             "<(gridpress rate puzzles.txt %s)",
             output, output);
}

static void bad_lines_are_counted_by_reason_and_the_rest_stored(void **state)
{
    (void)state;
    shell_result result = shell_run(
        MAKE_PUZZLES
        " && printf '%%081d\\n11%%079d\\n123\\n' 0 0 >>puzzles.txt; gridpress import puzzles.txt");
    assert_int_equal(result.status, 1);
    assert_contains(result.out, "6 added, 0 already known, 3 rejected");
    assert_contains(result.out, "  1 with several solutions");
    assert_contains(result.err, "puzzles.txt:8:");
    assert_int_equal(shell_number("gridpress query --count"), 6);
}

static void history_keeps_dates_and_numbers_and_reports_its_repeats(void **state)
{
    (void)state;
    shell_ok(MAKE_PUZZLES " && a=$(sed -n 1p puzzles.txt) b=$(sed -n 2p puzzles.txt) && printf "
                          "'%%s\\n' date,number,puzzle 2020-01-02,2,$a 2020-01-01,1,$b "
                          "2020-01-03,3,$a 2020-01-04,4,$(gridpress shuffle $b --seed 1) "
                          "2020-01-04,5,$(gridpress solve $b) >old.csv");
    for (int run = 0; run < 2; run++) {
        shell_result result = shell_run("gridpress import old.csv --published \"o'ld\"");
        assert_int_equal(result.status, 0);
        assert_contains(result.out, run ? "0 recorded as published, 5 recorded before, 3 repeats"
                                        : "5 recorded as published, 0 recorded before, 3 repeats");
        assert_contains(result.err, "old.csv:4: repeat: the same puzzle as o'ld slot 2020-01-02");
        assert_contains(result.err,
                        "old.csv:5: repeat: a disguise of the puzzle in o'ld slot 2020-01-01");
        assert_contains(result.err, "old.csv:6: repeat: the same solution as o'ld slot 2020-01-01");
    }
    assert_string_equal(
        shell_ok(
            "sqlite3 catalogue.db 'SELECT slot, number FROM appearances WHERE number > 2; SELECT "
            "first_date, last_date FROM editions; SELECT sum(appearances) FROM repeats'"),
        "2020-01-03|3\n2020-01-04-1|4\n2020-01-04-2|5\n2020-01-01|2020-01-04\n5\n");
    assert_contains(shell_ok("gridpress db verify"), "appearances 5, published solutions 2");
}

static void undated_history_grows_and_keeps_a_puzzle_listed_twice(void **state)
{
    (void)state;
    assert_contains(shell_ok(MAKE_PUZZLES
                             " && sed -n '1,2p;1p' puzzles.txt | gridpress import --published old"),
                    "3 recorded as published, 0 recorded before, 1 repeat\n");
    assert_contains(shell_ok("sed -n '1,3p;1p' puzzles.txt | gridpress import --published old"),
                    "1 recorded as published, 3 recorded before, 1 repeat\n");
}

static void no_edition_uses_a_solution_that_history_has_in_disguise(void **state)
{
    (void)state;
    shell_ok("gridpress gen -n 12 --grade easy --seed 1 --store | head -n 9 >printed.txt; "
             "gridpress shuffle printed.txt | gridpress import --published old");
    shell_ok("gridpress book --seed 1 --title New --puzzles easy:6");
    assert_int_equal(
        shell_number(
            "(gridpress query --edition new --format line --columns solution_key; gridpress rate "
            "printed.txt --format line --columns solution_key) | sort -u | wc -l"),
        15);
    assert_contains(shell_fails(1, "gridpress import printed.txt --published new"),
                    "is a week or book");
}

static void bad_options_make_no_catalogue(void **state)
{
    (void)state;
    assert_contains(shell_fails(2, "gridpress import --published ''"), "--published");
    assert_contains(shell_fails(2, "gridpress import --published $'two\\nlines'"), "--published");
    assert_contains(shell_fails(2, "gridpress import --db ''"), "--db");
    assert_contains(shell_fails(2, "gridpress import --published ' '"), "--published");
    assert_contains(shell_fails(2, "gridpress import --shape blob"), "--shape");
    assert_contains(shell_fails(2, "gridpress import --published a --date-order x"), "dmy");
    assert_contains(shell_fails(2, "gridpress import --date-order dmy"), "add --published");
    shell_ok("test ! -e catalogue.db");
}

static void no_edition_takes_a_grid_that_is_nearly_filled_in(void **state)
{
    (void)state;
    shell_ok("gridpress gen -n 4 --seed 1 --columns solution | sed '3,4s/^....../000000/' | "
             "gridpress import");
    assert_int_equal(shell_number("gridpress query --grade beginner --on-grade --count"), 4);
    shell_write("week.ini", "[template]\nextends = weekend\n[schedule]\nrising = no\n"
                            "saturday = beginner symmetry=none\nsunday = beginner symmetry=none\n");
    assert_contains(shell_ok("gridpress stats --template week.ini"), "lasts 0 weeks");
    shell_ok("gridpress book --seed 1 --title New --puzzles 'beginner symmetry=none:2'");
    assert_int_equal(shell_number("gridpress query --published --clues 61- --count"), 0);
    shell_ok("gridpress book --seed 1 --title Tiny --puzzles 'clues=70-75 symmetry=none:2'");
    assert_int_equal(shell_number("gridpress query --unused --count"), 2);
}

static void a_printing_is_one_whether_its_date_or_its_number_is_listed(void **state)
{
    (void)state;
    shell_ok(
        "a=$(gridpress gen --seed 1) b=$(gridpress gen --seed 2); printf '%%s\\n' "
        "date,number,puzzle 2020-01-01,,$a ,2,$b >part.csv; printf '%%s\\n' date,number,puzzle "
        "2020-01-01,1,$a 2020-01-02,2,$b >whole.csv; printf '%%s\\n' date,number,puzzle "
        "2020-01-01,7,$a 2020-01-09,2,$b >other.csv; gridpress import part.csv --published old");
    assert_contains(shell_ok("gridpress import whole.csv part.csv --published old"),
                    "0 recorded as published, 4 recorded before, 0 repeats");
    assert_string_equal(shell_ok("sqlite3 catalogue.db 'SELECT slot, date, number FROM appearances;"
                                 " SELECT last_date FROM editions'"),
                        "2020-01-01|2020-01-01|1\n2|2020-01-02|2\n2020-01-02\n");
    assert_contains(shell_ok("gridpress import other.csv --published old"),
                    "2 recorded as published, 0 recorded before, 2 repeats");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        shell_test(a_second_import_or_a_disguise_adds_nothing),
        shell_test(a_dry_run_counts_as_the_import_does_and_changes_nothing),
        shell_test(what_is_stored_is_what_rate_says_for_every_shape),
        shell_test(bad_lines_are_counted_by_reason_and_the_rest_stored),
        shell_test(history_keeps_dates_and_numbers_and_reports_its_repeats),
        shell_test(undated_history_grows_and_keeps_a_puzzle_listed_twice),
        shell_test(no_edition_uses_a_solution_that_history_has_in_disguise),
        shell_test(bad_options_make_no_catalogue),
        shell_test(no_edition_takes_a_grid_that_is_nearly_filled_in),
        shell_test(a_printing_is_one_whether_its_date_or_its_number_is_listed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
