/* The desk's daily work: exchanging and restoring days, holidays, specials and sister papers. */
#include "tests/support/shell.h"

#define WEEK "gridpress week -t paper.ini --formats pdf --seed 1 "
#define E "daily-2027-01-04"
#define NEXT "daily-2027-01-11"
#define EARLY " --today 2027-01-01"

static void write_paper(const char *more)
{
    shell_write("base.ini", "[template]\nextends = weekend\n"
                            "[schedule]\nsaturday = easy\nsunday = easy\nlead_days = 0\n");
    shell_ok("echo '[template]\nextends = base.ini\n[schedule]\n%s' >paper.ini", more);
}

static const char *show(const char *edition, const char *columns)
{
    return shell_ok("gridpress edition show %s --format line --columns %s | xargs", edition,
                    columns);
}

static const char *id_on(const char *date)
{
    return shell_ok("gridpress query --since %s --until %s --format line --columns id", date, date);
}

static const char *panel(const char *edition, const char *slot)
{
    return shell_ok("pdftotext -raw out/%s/%s-panel.pdf - | tr '\\n' ' '", edition, slot);
}

static void two_days_trade_puzzles_and_keep_their_numbers(void **state)
{
    (void)state;
    write_paper("sunday = medium");
    shell_ok(WEEK "--start 2027-01-04 --weeks 2 && gridpress edition reprint " NEXT " --as copy");
    const char *saturday = id_on("2027-01-09"), *sunday = id_on("2027-01-17");
    assert_string_equal(
        shell_ok("gridpress edition exchange " E " 2027-01-09 2027-01-17" EARLY " 2>&1 >wrote"),
        "");
    assert_string_equal(id_on("2027-01-09"), sunday);
    assert_string_equal(id_on("2027-01-17"), saturday);
    assert_string_equal(show(E, "number,grade"), "1 medium 2 medium\n");
    assert_contains(shell_ok("cat wrote"), "out/copy/2027-01-17-panel.pdf");
    assert_contains(shell_ok("gridpress db verify 2>&1"), "appearances 6, published solutions 4");

    shell_ok("gridpress edition swap " E " 2027-01-09 && " WEEK "--start 2027-01-04");
    assert_string_equal(show(E, "grade"), "medium medium\n");
    shell_fails(2, "gridpress edition exchange " E " 2027-01-09 2027-01-09");
    assert_contains(shell_fails(1, "gridpress edition exchange " E " 2027-01-09 2027-01-12"),
                    "no slot");
}

static void a_withdrawn_day_comes_back(void **state)
{
    (void)state;
    write_paper("");
    shell_ok(WEEK "--start 2027-01-04 --weeks 2 && gridpress edition reprint " E
                  " --as copy && cp -r out before");
    shell_ok("for how in '' --never-printed; do gridpress edition withdraw " E
             " 2027-01-10 $how && "
             "gridpress edition restore " E " 2027-01-10 && diff -r before out || exit; done");
    assert_contains(shell_fails(1, "gridpress edition restore " E " 2027-01-10"),
                    "no withdrawn slot");

    const char *old = id_on("2027-01-10");
    shell_ok("gridpress edition withdraw " E
             " 2027-01-10 --never-printed && gridpress edition swap " NEXT " 2027-01-17 --with %s",
             old);
    assert_contains(shell_ok("gridpress edition restore " E " 2027-01-10 2>&1"),
                    "so it gets another");
    assert_string_not_equal(id_on("2027-01-10"), old);
    assert_string_equal(show("copy", "number,id"), show(E, "number,id"));
    assert_int_equal(shell_number("sqlite3 catalogue.db 'SELECT count(*) FROM repeats'"), 0);
}

static void a_date_that_has_passed_gets_a_warning(void **state)
{
    (void)state;
    write_paper("");
    shell_ok(WEEK "--start 2027-01-04");
    assert_string_equal(
        shell_ok("for change in 'swap " E " 2027-01-09' 'exchange " E
                 " 2027-01-10 2027-01-09' 'withdraw " E "' 'swap " E
                 " 2027-01-10'; do gridpress edition $change -q --dry-run --today 2027-01-09; "
                 "done 2>&1 | grep -c '2027-01-.. is today'"),
        "3\n");
    assert_contains(
        shell_ok("gridpress edition withdraw " E " 2027-01-09 -q --today 2027-02-01 2>&1"),
        "2027-01-09 has passed");
}

static void holidays_and_specials_recur(void **state)
{
    (void)state;
    write_paper("skip_dates = easter-1\n[dates]\n2028-04-16 = 4x4/beginner\neaster = 6x6/easy");
    shell_ok(WEEK "--start 2027-03-22 && " WEEK "--start 2028-04-10");
    assert_string_equal(show("daily-2027-03-22", "date,shape"), "2027-03-28 6x6\n");
    assert_string_equal(show("daily-2028-04-10", "date,shape"), "2028-04-16 4x4\n");
}

static void a_late_holiday_gets_a_warning(void **state)
{
    (void)state;
    write_paper("");
    const char *cron = WEEK "--today 2027-01-04 --set schedule.skip_dates=01-10 2>&1";
    shell_ok(WEEK "--today 2027-01-04");
    assert_contains(shell_ok("%s -q", cron), "gridpress edition withdraw " E " 2027-01-10");
    assert_lacks(shell_ok("%s", cron), "Nothing to do");
    shell_ok("gridpress edition withdraw " E " 2027-01-10");
    assert_contains(shell_ok("%s", cron), "Nothing to do");
    assert_contains(shell_ok("%s --set dates.01-09=hard", cron),
                    "made before 'dates.01-09' was set");
}

static void a_puzzle_given_for_christmas_waits_for_it(void **state)
{
    (void)state;
    write_paper("");
    shell_ok("echo \"[dates]\n2027-12-24 = given=$(gridpress gen --store --grade easy --seed 4 "
             "--format line "
             "--columns id)\" >>paper.ini");
    const char *id = shell_ok("gridpress query --format line --columns id");
    shell_ok(WEEK "--start 2027-01-04 --dry-run && " WEEK "--start 2027-01-04");
    assert_string_equal(shell_ok("jq .puzzles out/*-proof/manifest.json"),
                        shell_ok("jq .puzzles out/" E "/manifest.json"));
    shell_ok("gridpress edition swap " E " 2027-01-09 && gridpress book --puzzles easy:1");
    shell_ok(WEEK "--start 2027-12-20");
    assert_string_equal(id_on("2027-12-24"), id);
}

static void a_reprint_with_its_own_numbers_starts_a_sister_paper(void **state)
{
    (void)state;
    write_paper("first_number = 500");
    shell_ok(WEEK "--start 2027-01-04 --weeks 2");
    shell_ok("gridpress edition reprint " E " --as b --set schedule.first_number=100");
    assert_string_equal(show("b", "number"), "100 101\n");
    shell_ok("gridpress edition reprint " NEXT " --as b-2027-01-11");
    assert_contains(panel("b-2027-01-11", "2027-01-16"), "to No. 101");
    shell_ok(WEEK "--publication b --start 2027-01-18 --set schedule.first_number=1");
    assert_string_equal(show("b-2027-01-18", "number"), "104 105\n");
    assert_contains(shell_ok("gridpress edition swap " NEXT " 2027-01-17"),
                    "b-2027-01-18/2027-01-23-panel");
    assert_contains(
        shell_ok("gridpress edition reprint " E " -q --set schedule.first_number=7 2>&1"),
        "keeps its publication and its numbers");
    shell_ok("gridpress edition reprint " NEXT
             " --as plain -t weekend && gridpress edition reprint " NEXT
             " --as c --set schedule.first_number=500 && gridpress db verify");
    assert_string_equal(show("plain", "number"), "502 503\n");
    assert_string_equal(show("c", "number"), "500 501\n");
}

static void solutions_keep_their_places_round_a_withdrawn_one(void **state)
{
    (void)state;
    write_paper("friday = easy:2\nsaturday = easy:2\nsunday = easy:2");
    shell_ok(WEEK "--start 2027-01-04 && gridpress edition withdraw " E " 2027-01-09-1");
    assert_contains(panel(E, "2027-01-09-2"), "to No. 2 ");
    assert_lacks(panel(E, "2027-01-09-2"), "to No. 1 ");
    assert_contains(panel(E, "2027-01-10-1"), "to No. 1 ");
    assert_contains(panel(E, "2027-01-10-2"), "to No. 4 ");
}

static void a_reprint_shows_last_weeks_solution_in_its_own_symbols(void **state)
{
    (void)state;
    write_paper("");
    shell_ok(WEEK "--start 2027-01-04 --weeks 2 && gridpress edition reprint " NEXT
                  " --as letters --set grid.symbols=letters");
    assert_in_range(
        shell_number("pdftotext out/letters/2027-01-16-panel.pdf - | tr -cd 1-9 | wc -c"), 1, 40);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        shell_test(two_days_trade_puzzles_and_keep_their_numbers),
        shell_test(a_withdrawn_day_comes_back),
        shell_test(a_date_that_has_passed_gets_a_warning),
        shell_test(holidays_and_specials_recur),
        shell_test(a_late_holiday_gets_a_warning),
        shell_test(a_puzzle_given_for_christmas_waits_for_it),
        shell_test(a_reprint_with_its_own_numbers_starts_a_sister_paper),
        shell_test(solutions_keep_their_places_round_a_withdrawn_one),
        shell_test(a_reprint_shows_last_weeks_solution_in_its_own_symbols),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
