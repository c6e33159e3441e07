/* A desk's sheets and its daily questions: tags, several papers, undoing, and looking up. */
#include "tests/support/shell.h"

#define LINES "gridpress query --format line --columns "

/* Four puzzles, as $A to $D. */
#define PUZZLES "read -d '' A B C D <four; "

static void make_puzzles(void)
{
    shell_ok("gridpress gen -n 4 --seed 1 >four");
}

static void import_papers(void)
{
    make_puzzles();
    shell_ok(PUZZLES "cat >sheet.csv <<END\nPaper,Date,No.,Puzzle\n"
                     "The Courier,2024-03-04,100,$A\nHerald,2024-03-11,7,$A\n"
                     "Herald,2024-03-04,6,$B\nThe Courier,2024-03-05,101,$B\n"
                     "Herald,2024-04-01,8,$A\nEND");
    assert_string_equal(shell_ok("gridpress import sheet.csv --published desk"),
                        "2 added, 3 already known, 0 rejected\n"
                        "5 recorded as published, 0 recorded before, 1 repeat\n"
                        "2 syndicated: another of the papers had the puzzle too\n");
}

static void test_other_columns_become_tags(void **state)
{
    (void)state;
    make_puzzles();
    shell_ok(PUZZLES
             "cat >sheet.csv <<END\nStars;Set by;Grade;Puzzle\n3;O'Neil, \\\"K\\\";mild;$A\n"
             "5;;fierce;$B\n4;;;$A\nEND\ngridpress import sheet.csv $C");
    assert_string_equal(shell_ok(LINES "stars,tag.grade"), "3, 4 mild\n5 fierce\n- -\n");
    assert_string_equal(
        shell_ok("gridpress query --format jsonl --columns tags | jq -r .tags.set_by"),
        "O'Neil, \\\"K\\\"\nnull\nnull\n");
    assert_string_equal(shell_ok(LINES "stars --tag grade=FIERCE"), "5\n");
    assert_int_equal(shell_number("gridpress query --tag stars --count"), 2);
    assert_int_equal(shell_number("gridpress query --tag stars=5 --tag 'Set by' --count"), 0);
    assert_contains(shell_fails(2, "gridpress query --tag star=5"),
                    "choose from grade, set_by, stars");
    assert_contains(shell_fails(2, LINES "tag.star"), "no puzzle has the tag 'star'");
    assert_contains(shell_fails(2, LINES "grad"), "did you mean 'grade'");
}

static void test_a_column_of_puzzles_for_each_level_or_paper(void **state)
{
    (void)state;
    make_puzzles();
    shell_ok(PUZZLES "printf 'date,Mild,Fierce\\n2024-03-04,%%s,%%s\\n' $A $B >levels.csv; "
                     "printf 'date,Post,Mail\\n2024-03-04,%%s,%%s\\n2024-03-05,%%s,%%s\\n' "
                     "$C $D $D $C >papers.csv; gridpress import levels.csv --published old");
    assert_string_equal(shell_ok(LINES "slot,column"), "2024-03-04-1 Mild\n2024-03-04-2 Fierce\n");
    assert_contains(shell_ok("gridpress import papers.csv --published desk --paper-column column"),
                    "0 repeats\n2 syndicated");
    assert_contains(shell_run("gridpress import levels.csv --published old --paper-column x").err,
                    "had no effect");
}

static void test_a_syndication_is_no_repeat(void **state)
{
    (void)state;
    import_papers();
    assert_string_equal(shell_ok("sqlite3 catalogue.db 'SELECT places FROM repeats'"),
                        "[\"desk-the-courier 2024-03-04\",\"desk-herald 2024-04-01\"]\n");
    assert_contains(shell_ok("gridpress import sheet.csv --published desk"),
                    "0 recorded as published, 5 recorded before, 1 repeat\n2 syndicated");
    /* One paper's sheet is that history, unless the paper has its own edition already. */
    shell_ok(PUZZLES
             "printf 'paper,puzzle\\nHerald,%%s\\n' $C >one.csv; "
             "gridpress import one.csv --published desk && "
             "sed \"s/$C/$D/\" one.csv >two.csv && gridpress import two.csv --published solo");
    assert_string_equal(shell_ok(LINES "edition | tail -n 2"), "desk-herald\nsolo\n");
    shell_ok("gridpress db verify");
}

static void test_a_printing_is_found_by_number_or_date(void **state)
{
    (void)state;
    import_papers();
    assert_string_equal(shell_ok(LINES "date,number --publication herald"),
                        "2024-03-04 6\n2024-03-11 7\n");
    assert_string_equal(shell_ok(LINES "edition,date --number 8"), "desk-herald 2024-04-01\n");
    assert_int_equal(shell_number("gridpress query --date 2024-03-04 --count"), 2);
    assert_contains(shell_fails(1, "gridpress query --publication times"),
                    "no publication 'times'");

    shell_ok(
        PUZZLES
        "gridpress shuffle --seed 1 $A >turned && "
        "echo \"No. 9 $(date -d +3days +%%F) $(cat turned)\" | gridpress import --published post");
    shell_ok(LINES "puzzle --since today --publication post | cmp - turned");
    assert_int_equal(shell_number("gridpress query --since today --count"), 1);
    shell_ok("gridpress hint --number 9 | cmp - <(gridpress hint turned)");
    shell_ok("gridpress explain --date 2024-03-04 --publication herald | "
             "cmp - <(sed -n 2p four | gridpress explain)");
    assert_contains(shell_fails(2, "gridpress hint --date 2024-03-04"), "2 puzzles match");
    assert_contains(shell_fails(1, "gridpress hint --number 999"), "with that number");
    assert_contains(shell_fails(2, "gridpress hint --number 9 turned"), "not both");
}

static void test_an_import_can_be_undone(void **state)
{
    (void)state;
    import_papers();
    shell_ok(PUZZLES "printf 'stars,puzzle\\n3,%%s\\n,%%s\\n' $B $C | gridpress import && "
                     "gridpress import $C");
    assert_string_equal(
        shell_ok("gridpress import --list --format line --columns import,source,puzzles,printings"),
        "1 sheet.csv 2 5\n2 stdin 1 0\n");
    assert_contains(shell_ok("gridpress import --undo 1"),
                    "removed puzzles 1, printings 5, tags 4\n1 kept");
    assert_int_equal(shell_number("gridpress query --unused --count"), 2);
    assert_int_equal(shell_number("gridpress query --published --count"), 0);
    shell_ok("gridpress db verify");
    assert_contains(shell_fails(1, "gridpress import --undo 1"), "nothing to undo");
    assert_contains(shell_ok("gridpress import --undo last"), "import 2 undone");
    assert_contains(shell_fails(2, "gridpress import --undo soon"), "neither");
    assert_contains(shell_ok("gridpress import sheet.csv --published desk"),
                    "5 recorded as published");
}

static void test_a_query_draws_a_contact_sheet(void **state)
{
    (void)state;
    import_papers();
    shell_ok("gridpress gen -n 22 --seed 2 --store && gridpress query -o all.pdf");
    shell_ok("pdftotext all.pdf - | grep -Eo '^[0-9A-Z]{13}$' | sort | cmp - <(" LINES
             "id | sort)");
    assert_contains(shell_ok("pdftotext all.pdf -"), "2024-03-04 · No. 100");
    assert_contains(shell_ok("pdfinfo all.pdf | tr -s ' '"), "Pages: 2");
    assert_contains(shell_fails(1, "gridpress query --number 999 -o none.pdf"),
                    "no puzzle matches");
    assert_contains(shell_fails(2, "gridpress query -o all.csv"), "pdf");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        shell_test(test_other_columns_become_tags),
        shell_test(test_a_column_of_puzzles_for_each_level_or_paper),
        shell_test(test_a_syndication_is_no_repeat),
        shell_test(test_a_printing_is_found_by_number_or_date),
        shell_test(test_an_import_can_be_undone),
        shell_test(test_a_query_draws_a_contact_sheet),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
