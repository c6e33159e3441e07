/* Which puzzles a book gets, and what a reprint keeps of it. */
#include "tests/support/shell.h"

#define BOOK "gridpress book --seed 1 --set include.guide=no --set include.cover=no "
#define SHOW "gridpress edition show --format line "
#define REPEATS "sqlite3 catalogue.db 'SELECT count(*) FROM repeats'"

/* Counts the puzzles on its input that have an empty row or column. */
#define COUNT_BARE                                                                             \
    " | awk '{ for (i = 0; i < 9; i++) { c = \"\"; for (k = 1; k <= 9; k++) c = c substr($1, " \
    "9 * k - 8 + i, 1); if (c !~ /[1-9]/ || substr($1, 9 * i + 1, 9) !~ /[1-9]/) { n++; "      \
    "break } } } END { print n + 0 }'"

static void easy_puzzles_have_no_empty_line(void **state)
{
    (void)state;
    assert_int_equal(shell_number("gridpress gen --seed 1 -n 200 --grade easy" COUNT_BARE), 0);
    shell_ok("gridpress gen --seed 1 -n 100 --minutes 4-8 --store --format line --columns "
             "puzzle,grade >some");
    assert_int_equal(shell_number("grep easy some" COUNT_BARE), 0);
    assert_true(shell_number("gridpress gen --seed 1 -n 100 --grade medium" COUNT_BARE) > 0);

    /* A pattern may leave lines empty. Such puzzles are easy and on grade, but are not chosen. */
    shell_ok("rm catalogue.db; printf '%%s\\n' ......... xx.x.x.xx x.x.x.x.x .x.x.x.x. x.x.x.x.x "
             ".x.x.x.x. "
             "x.x.x.x.x xx.x.x.xx ......... >gap.txt && gridpress gen --seed 1 -n 3 --grade easy "
             "--pattern gap.txt --store");
    assert_int_equal(
        shell_number(
            "gridpress query --grade easy --on-grade --format line --columns puzzle" COUNT_BARE),
        3);
    assert_contains(shell_ok("gridpress stats --template <(echo '[template]\nextends = "
                             "weekend\n[schedule]\nsaturday = easy\nsunday =')"),
                    " 0 weeks");
    shell_ok(BOOK "--puzzles easy:3");
    assert_int_equal(shell_number(SHOW "sudoku --columns puzzle" COUNT_BARE), 0);
}

static void large_print_has_many_clues_and_a_book_keeps_its_puzzles(void **state)
{
    (void)state;
    const char *const looks[] = {"-t large-print --set book.theme=modern", "-t kids",
                                 "--set book.theme=calm"};
    for (int i = 0; i < 3; i++) {
        shell_ok(BOOK "--name b%d --puzzles 'easy:3,easy clues=28-30:1' --set printer.name=home %s",
                 i, looks[i]);
        shell_ok("gridpress edition swap b%d 2 --seed 1", i);
        shell_ok(SHOW "b%d --columns clues | awk '(NR < 4) != ($1 >= 36) { exit 1 }'", i);
    }
    shell_ok(BOOK "--puzzles easy:4");
    const char *before = shell_ok(SHOW "sudoku --columns id,clues");
    assert_true(shell_number(SHOW "sudoku --columns clues | sort -n | sed -n 1p") < 36);
    shell_ok(BOOK "--puzzles easy:4 --set book.theme=calm");
    assert_string_equal(shell_ok(SHOW "sudoku --columns id,clues"), before);
}

static void a_late_volume_gets_new_puzzles_on_used_grids(void **state)
{
    (void)state;
    shell_ok("gridpress gen --seed 1 --shape 4x4 -n 280 | gridpress import --published earlier");
    const char *said = shell_fails(1, BOOK "--puzzles 4x4/beginner:24");
    assert_contains(said, "8 unused solutions");
    assert_contains(said, "puzzles.reuse_grids = yes");
    shell_ok(BOOK "--puzzles 4x4/beginner:24 --set puzzles.reuse_grids=yes && gridpress edition "
                  "swap sudoku 3");
    assert_int_equal(shell_number("gridpress query --published --count"), 280 + 24 + 1);
    assert_contains(shell_ok("gridpress db verify"), "published solutions 288");
    assert_in_range(shell_number(SHOW "sudoku --columns solution | sort -u | wc -l"), 23, 24);
}

static void a_book_collects_a_papers_puzzles_with_their_dates(void **state)
{
    (void)state;
    shell_ok("gridpress week -t weekend --start 2027-01-04 --weeks 2 --formats svg --seed 1 "
             "--set schedule.saturday=easy --set schedule.sunday=6x6/easy");
    shell_write("year.ini",
                "[section Easy]\nquery = publication=daily since=2027-01-10\ngrade = easy\n"
                "[section Rest]\nquery = until=2027-12-31\n"
                "[section Small]\nquery = edition=daily-2027-01-11\nshape = 6x6\n");
    shell_ok(BOOK "year.ini && " BOOK
                  "year.ini && gridpress edition reprint sudoku --as de --set text.language=de");
    assert_string_equal(
        shell_ok("gridpress query --edition sudoku --format line --columns date | xargs"),
        "2027-01-16 2027-01-09 2027-01-17\n");
    assert_contains(shell_ok("pdftotext out/sudoku/interior.pdf - | sed 's/\\xc2\\xa0/ /g'"),
                    "First printed 9 January 2027");
    assert_contains(shell_ok("pdftotext out/de/interior.pdf -"), "Januar 2027");
    assert_int_equal(shell_number(REPEATS), 0);
    shell_ok("gridpress edition swap sudoku 2 && gridpress db verify");
    assert_int_equal(shell_number("pdftotext out/sudoku/interior.pdf - | grep -c 'First printed'"),
                     2);

    const char *const mistakes[][2] = {
        {"query=sinse=2027-01-01", "did you mean 'since'"},
        {"query=since=soon", "not a date"},
        {"query=daily", "not NAME=VALUE"},
        {"query=publication=nobody", "no printed puzzle"},
        {"count=5", "1 printed puzzles match, not 5"},
        {"pattern=heart", "not both"},
    };
    for (int i = 0; i < 6; i++)
        assert_contains(
            shell_run(BOOK "year.ini --name other --set 'section Easy.%s'", mistakes[i][0]).err,
            mistakes[i][1]);
}

static void a_pattern_keeps_the_digits_that_it_fixes(void **state)
{
    (void)state;
    shell_write("year.txt", "x..x.x..x\n.x..x..x.\n..x...x..\nx..x.x..x\n.x1984.x.\n"
                            "x..x.x..x\n..x...x..\n.x..x..x.\nx..x.x..x\n");
    assert_string_equal(
        shell_ok("gridpress gen --seed 1 -n 5 --pattern year.txt | cut -c39-42 | uniq"), "1984\n");
    shell_ok(BOOK "--puzzles 'easy pattern=./year.txt:2' && " BOOK
                  "--puzzles 'easy pattern=./year.txt:2'");
    assert_contains(
        shell_fails(1, "sed s/1984/1991/ year.txt >bad.txt; gridpress gen --pattern bad.txt"),
        "none is twice");
    shell_ok("rm year.txt && gridpress edition swap sudoku 1 --seed 1");
    assert_string_equal(shell_ok(SHOW "sudoku --columns puzzle | cut -c39-42 | uniq"), "1984\n");
    assert_true(shell_number("gridpress gen --seed 1 >own.txt; gridpress gen -n 2 --seed 2 "
                             "--pattern own.txt | wc -l") == 2);
}

static void a_reprint_keeps_the_design_or_says_what_it_drops(void **state)
{
    (void)state;
    shell_write("job.ini",
                "[book]\ntemplate = kdp-6x9\ntheme = classic\n[type]\nface = DejaVu Sans\n"
                "[puzzles]\nper_page = 1\n[section Easy]\ngrade = easy\ncount = 4\n");
    shell_ok(BOOK "job.ini");
    assert_lacks(shell_ok("gridpress edition reprint sudoku -q --as kept -t lulu-a5 --keep-design "
                          "--set notes.most_pages=32 2>&1"),
                 "replaces");
    assert_contains(shell_ok("pdffonts out/kept/interior.pdf"), "DejaVuSans");
    assert_contains(shell_ok("pdfinfo -box out/kept/interior.pdf | grep Trim"), "604.28");

    const char *said = shell_ok(
        "gridpress edition reprint sudoku -q --as plain -t a4 --set puzzles.per_page=2 2>&1");
    assert_contains(said, "replaces your own book.theme, type.face: add --keep-design");
    assert_contains(
        shell_ok("gridpress edition reprint plain -q --as de --set text.language=de 2>&1"),
        "section Easy.title ('Easy')");
    assert_lacks(shell_ok("gridpress edition reprint plain -q --as fr --set text.language=fr --set "
                          "'section Easy.title=Facile' 2>&1"),
                 "own words");
    shell_fails(2, "gridpress edition reprint sudoku --keep-design");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        shell_test(easy_puzzles_have_no_empty_line),
        shell_test(large_print_has_many_clues_and_a_book_keeps_its_puzzles),
        shell_test(a_late_volume_gets_new_puzzles_on_used_grids),
        shell_test(a_book_collects_a_papers_puzzles_with_their_dates),
        shell_test(a_pattern_keeps_the_digits_that_it_fixes),
        shell_test(a_reprint_keeps_the_design_or_says_what_it_drops),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
