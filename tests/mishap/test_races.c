/* Editions under rivals and kills. Every race is forced: see mishap.c. */
#include "tests/support/shell.h"

#include <glib.h>

#define E "daily-2027-12-06"
#define NEXT "daily-2027-12-13"
#define WEEK "week -t paper.ini --formats pdf --seed 1 -j1 --start "
#define SHOW "gridpress edition show --format line "
#define MISHAP ". \"$SOURCE/tests/mishap/mishap.sh\"; "
#define DRAWING "'stage *.part/proof.pdf'"
#define MOVING_IN "'rename out/[!.]*'"

static int enter(void **state)
{
    if (shell_enter(state) != 0)
        return -1;
    shell_write("paper.ini", "[template]\nextends = weekend\n"
                             "[schedule]\nsaturday = easy\nsunday = easy\nlead_days = 0\n");
    return 0;
}

static void assert_settled(void)
{
    assert_string_equal(shell_run(MISHAP "audit 2>&1").out, "");
}

static void kill_at(const char *step, int count, const char *arguments)
{
    shell_fails(137, MISHAP "killed_at %s %d %s", step, count, arguments);
}

static const char *panel(const char *date)
{
    return shell_ok("pdftotext -raw out/*/%s-panel.pdf - | tr '\\n' ' '", date);
}

static void two_swaps_both_reach_the_files(void **state)
{
    (void)state;
    shell_ok("gridpress " WEEK "2027-12-06");
    const char *const *old = shell_lines(shell_ok(SHOW E " --columns id"), NULL);
    shell_ok(MISHAP "race " DRAWING " 'edition swap " E " 2027-12-11 --never-printed --seed 1' "
                    "'edition swap " E
                    " 2027-12-12 --never-printed --seed 2' && test -e rival.waits");
    const char *listed = shell_ok("jq -r '.puzzles[].id' out/" E "/manifest.json");
    assert_string_equal(listed, shell_ok(SHOW E " --columns id"));
    assert_string_not_equal(shell_lines(listed, NULL)[0], old[0]);
    assert_string_not_equal(shell_lines(listed, NULL)[1], old[1]);
    assert_settled();
}

/* With another folder there is no lock between them, and only the check in the transaction. */
static void a_swap_that_is_overtaken_starts_again(void **state)
{
    (void)state;
    shell_ok("gridpress " WEEK "2027-12-06");
    shell_ok(MISHAP "race " DRAWING " 'edition swap " E " 2027-12-11 --seed 1 --out out' "
                    "'edition withdraw " E " 2027-12-12 --out elsewhere'");
    assert_string_equal(shell_ok(SHOW E " --columns slot"), "2027-12-11\n");
    assert_settled();
}

static void monday_shows_the_puzzle_swapped_in_meanwhile(void **state)
{
    (void)state;
    const char *const steps[] = {DRAWING, MOVING_IN};
    for (size_t i = 0; i < G_N_ELEMENTS(steps); i++) {
        shell_ok("rm -rf out catalogue.db && gridpress " WEEK "2027-12-06");
        shell_ok(MISHAP "race %s '" WEEK "2027-12-13' 'edition swap " E " 2027-12-12 --seed 1'",
                 steps[i]);
        assert_settled();
    }
}

static void rival_weeks_end_as_they_would_in_turn(void **state)
{
    (void)state;
    shell_ok(MISHAP "race " DRAWING " '" WEEK "2027-12-13' '" WEEK "2027-12-06'");
    assert_string_equal(shell_ok(SHOW NEXT " --columns number | xargs"), "3 4\n");
    assert_contains(panel("2027-12-18"), "Solution to No. 2");
    assert_settled();

    shell_ok("rm -r out catalogue.db");
    assert_contains(
        shell_ok(MISHAP "race " DRAWING " '" WEEK "2027-12-06' '" WEEK "2027-12-13' 2>&1"),
        "To renumber it");
    assert_contains(panel("2027-12-18"), "Solution to No. 2");
    assert_settled();
}

static void a_rise_carries_on_from_a_rivals_week(void **state)
{
    (void)state;
    /* Saturday is slow, so Sunday's puzzle rises above it only if it is chosen afterwards. */
    shell_ok("sed -i 's/^saturday = easy/saturday = medium minutes=11-12/; s/^sunday = easy/sunday "
             "= medium/' paper.ini");
    shell_ok(MISHAP "race " DRAWING " '" WEEK "2027-12-12' '" WEEK "2027-12-05'");
    shell_ok("(" SHOW "daily-2027-12-05 --columns minutes | tail -1; " SHOW
             "daily-2027-12-12 --columns minutes | sed -n 1p) | sort -cnu");
}

/* Each touches the other's week: one moves a prize's date, and the other its solution. */
static void neighbours_amended_at_once_wait_in_no_circle(void **state)
{
    (void)state;
    shell_ok("gridpress " WEEK "2027-12-06 --weeks 2 --set prize.days=saturday");
    shell_ok(MISHAP "race " MOVING_IN " 'edition swap " E " 2027-12-11 --seed 1' "
                    "'edition withdraw " NEXT " 2027-12-18' && test -e rival.waits");
    assert_contains(panel("2027-12-11"), "19 December");
    assert_settled();
}

static void a_killed_withdrawal_is_finished_before_its_puzzles_are_free(void **state)
{
    (void)state;
    const char *const finishers[] = {"edition withdraw " E " --never-printed", WEEK "2027-12-13"};
    for (size_t i = 0; i < G_N_ELEMENTS(finishers); i++) {
        shell_ok("rm -rf out catalogue.db && gridpress " WEEK "2027-12-06");
        kill_at("'unlink out/" E "/*'", 1, finishers[0]);
        assert_int_equal(shell_number("gridpress query --unused --count"), 0);
        shell_ok("gridpress %s && test ! -e out/" E, finishers[i]);
        assert_int_equal(shell_number("gridpress query --unused --count"), 2);
        assert_settled();
    }
    assert_contains(shell_fails(1, "gridpress %s", finishers[0]), "there is no edition");
}

static void a_killed_withdrawal_of_a_day_can_be_run_again(void **state)
{
    (void)state;
    shell_ok("gridpress " WEEK "2027-12-06 --weeks 2");
    kill_at(MOVING_IN, 1, "edition withdraw " E " 2027-12-12");
    shell_ok("gridpress edition withdraw " E " 2027-12-12");
    assert_settled();
    assert_contains(shell_fails(1, "gridpress edition withdraw " E " 2027-12-12"),
                    "it is withdrawn");
}

static void a_killed_reprint_is_unfinished_until_it_is_whole(void **state)
{
    (void)state;
    shell_ok("gridpress " WEEK "2027-12-06");
    kill_at(MOVING_IN, 2, "edition reprint " E " --set text.language=de");
    assert_string_equal(shell_ok("gridpress edition list --format line --columns finished"),
                        "false\n");
    shell_ok("gridpress week -t paper.ini --today 2027-12-06");
    assert_contains(panel("2027-12-12"), "Sonntag");
    assert_settled();

    /* Files that got in before the kill are in no manifest yet. */
    kill_at(MOVING_IN, 3, "edition reprint " E " --formats svg");
    shell_ok("gridpress edition reprint " E " --formats eps");
    assert_settled();

    kill_at(DRAWING, 1, "edition reprint " E " --as never-made");
    shell_ok("mkdir out/.mine.part && touch out/.mine.part/notes && gridpress week -t paper.ini "
             "--today 2027-12-06");
    assert_string_equal(shell_ok("ls -d out/.*.part"), "out/.mine.part\n");
}

static void a_merge_leaves_no_empty_edition_and_no_stale_week(void **state)
{
    (void)state;
    shell_ok("gridpress " WEEK
             "2027-12-13 --set schedule.first_number=3 && gridpress db backup copy.db");
    shell_ok("export GRIDPRESS_DB=copy.db; gridpress edition swap " NEXT
             " 2027-12-18 --out copy && "
             "gridpress edition withdraw " NEXT " 2027-12-18 --out copy && gridpress " WEEK
             "2027-12-06 --out copy");
    shell_ok("gridpress db merge copy.db && gridpress db merge copy.db");
    assert_string_equal(
        shell_ok("gridpress edition list --format line --columns name,puzzles,finished"),
        E " 2 true\n" NEXT " 2 false\n");
    assert_int_equal(shell_number("gridpress query --published --count"), 5);
    shell_ok("gridpress week -t paper.ini --today 2027-12-13");
    assert_contains(panel("2027-12-18"), "Solution to No. 2");
    assert_settled();
}

static void a_merge_warns_of_numbers_that_both_have_used(void **state)
{
    (void)state;
    shell_ok("gridpress " WEEK "2027-12-06 && gridpress " WEEK "2027-12-13 --db other.db");
    assert_contains(shell_ok("gridpress db merge other.db -q 2>&1"),
                    NEXT " has numbers that " E " has too");

    /* The next week's numbers are higher, but not those of the one after it. */
    shell_ok("gridpress " WEEK "2027-11-29 --set schedule.first_number=1000");
    assert_contains(shell_ok("gridpress " WEEK "2027-11-22 2>&1"),
                    "the later " E " starts at or below");
}

static void late_back_issues_reach_the_week_after_them(void **state)
{
    (void)state;
    shell_ok("gridpress " WEEK
             "2027-12-06 && echo \"date,number,puzzle\n2027-12-05,77,$(gridpress gen "
             "--seed 3)\" | gridpress import --published daily && gridpress week -t paper.ini "
             "--today 2027-12-06");
    assert_contains(panel("2027-12-11"), "Solution to No. 77");
    shell_ok("gridpress edition withdraw daily");
    assert_lacks(panel("2027-12-11"), "No. 77");
}

static void a_damaged_edition_is_refused_and_can_be_withdrawn(void **state)
{
    (void)state;
    static const char *const cases[][3] = {
        {E, "UPDATE appearance SET date = '2027-02-30' WHERE serial = 1", "dates for"},
        {E, "UPDATE appearance SET date = NULL WHERE serial = 2", "dates for"},
        {E, "UPDATE appearance SET date = '2031-01-01' WHERE serial = 1", "dates for"},
        {E, "UPDATE edition SET first_date = 'soon' WHERE serial = 1", "dates for"},
        {E, "UPDATE edition SET last_date = NULL WHERE serial = 1", "dates for"},
        {E, "DELETE FROM appearance WHERE edition = 1", "lacks puzzles"},
        {"sudoku", "DELETE FROM appearance WHERE serial = 4", "lacks puzzles"},
    };
    shell_ok("export GRIDPRESS_DB=sound.db; gridpress " WEEK
             "2027-12-06 && gridpress book --puzzles easy:3 --seed 1");
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        shell_ok("cp sound.db catalogue.db && sqlite3 catalogue.db \"%s\"", cases[i][1]);
        assert_contains(shell_fails(1, "gridpress edition reprint %s", cases[i][0]), cases[i][2]);
        shell_fails(1, "gridpress db verify");
        shell_ok("gridpress edition withdraw %s", cases[i][0]);
    }
}

static void verify_warns_of_a_folder_with_other_puzzles(void **state)
{
    (void)state;
    shell_ok("gridpress " WEEK
             "2027-12-06 && gridpress db backup old.db && gridpress edition swap " E " 2027-12-12");
    assert_string_equal(shell_ok("gridpress db verify 2>&1 >/dev/null"), "");
    const char *said = shell_ok("gridpress db verify -q --db old.db 2>&1");
    assert_contains(said,
                    "out/" E
                    "/manifest.json lists other puzzles than the catalogue does (slot 2027-12-12");
    assert_contains(said, "ok: ");
}

#define paper_test(function) cmocka_unit_test_setup_teardown(function, enter, shell_leave)

int main(void)
{
    const struct CMUnitTest tests[] = {
        paper_test(two_swaps_both_reach_the_files),
        paper_test(a_swap_that_is_overtaken_starts_again),
        paper_test(monday_shows_the_puzzle_swapped_in_meanwhile),
        paper_test(rival_weeks_end_as_they_would_in_turn),
        paper_test(a_rise_carries_on_from_a_rivals_week),
        paper_test(neighbours_amended_at_once_wait_in_no_circle),
        paper_test(a_killed_withdrawal_is_finished_before_its_puzzles_are_free),
        paper_test(a_killed_withdrawal_of_a_day_can_be_run_again),
        paper_test(a_killed_reprint_is_unfinished_until_it_is_whole),
        paper_test(a_merge_leaves_no_empty_edition_and_no_stale_week),
        paper_test(a_merge_warns_of_numbers_that_both_have_used),
        paper_test(late_back_issues_reach_the_week_after_them),
        paper_test(a_damaged_edition_is_refused_and_can_be_withdrawn),
        paper_test(verify_warns_of_a_folder_with_other_puzzles),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
