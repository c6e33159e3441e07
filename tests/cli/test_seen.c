/* Finding puzzles again: as typed, in disguise, by solution and nearly. */
#include "base/rng.h"
#include "tests/support/shell.h"

#include <glib.h>

enum { PUBLISHED = 40, CELLS = 81 };

#define VERDICT "--quiet --format line --columns seen,match,edition,slot"

static void publish(void)
{
    shell_ok("gridpress gen -n %d --seed 1 --clues 28-34 >old.txt && gridpress import old.txt "
             "--published old",
             PUBLISHED);
}

static void each_kind_of_match_is_told_apart(void **state)
{
    (void)state;
    publish();
    shell_ok("sed -n 7p old.txt >printed; gridpress gen --seed 2 --store >stocked; gridpress gen "
             "--seed 3 >new");
    assert_string_equal(
        shell_ok("for file in printed stocked new; do cat $file; gridpress shuffle $file --seed 1; "
                 "gridpress solve $file; done | gridpress seen " VERDICT),
        "published typed old 7\npublished disguise old 7\npublished solution old 7\n"
        "stock typed - -\nstock disguise - -\nstock solution - -\n"
        "new - - -\ninput disguise - -\ninput solution - -\n");
    assert_contains(shell_ok("cat new new | gridpress seen --columns detail"),
                    "same puzzle as line 1");
    assert_contains(shell_ok("gridpress seen new - <new --columns detail"), "same puzzle as new:1");
    assert_contains(shell_ok("gridpress seen $(cat new new) --columns detail"),
                    "same puzzle as puzzle 1");
}

static void every_appearance_is_named(void **state)
{
    (void)state;
    shell_ok("gridpress gen --seed 1 >one; (echo date,number,puzzle; for day in 8 7 6 5 4 3 2 1; "
             "do echo 2020-01-0$day,$day,$(cat one); done) | gridpress import --published old && "
             "gridpress edition withdraw old 2020-01-01");
    const char *row =
        shell_ok("gridpress seen one --format line --columns date,appearances,detail");
    assert_contains(row, "2020-01-02 8 ");
    assert_contains(row, "No. 2; also old slot 2020-01-03 (typed)");
    assert_contains(row, "and 2 more");
    assert_int_equal(shell_number("gridpress seen one --all --format line | wc -l"), 8);
    assert_contains(shell_ok("gridpress seen one --all | tail -n 1"), "withdrawn");
}

static void one_or_two_wrong_clues_lead_to_the_original(void **state)
{
    (void)state;
    publish();
    int count = 0;
    const char *const *originals = shell_lines(shell_ok("cat old.txt"), &count);
    g_autoptr(GString) misprints = g_string_new(""), wanted = g_string_new("");
    gp_rng rng = gp_rng_make(1, 0);
    for (int i = 0; i < count; i++) {
        g_autofree char *misprint = g_strdup(originals[i]);
        g_string_append_printf(wanted, "near %d ", i + 1);
        for (int change = 0, cell = -1; change <= i % 2; change++) {
            cell += 1 + gp_rng_below(&rng, CELLS / 2);
            while (misprint[cell] == originals[i][cell])
                misprint[cell] = "....123456789"[gp_rng_below(&rng, 13)];
            g_string_append_printf(wanted, "%sr%dc%d", change ? "," : "", cell / 9 + 1,
                                   cell % 9 + 1);
        }
        g_string_append_printf(misprints, "%s\n", misprint);
        g_string_append_c(wanted, '\n');
    }
    shell_write("misprints.txt", misprints->str);
    assert_string_equal(
        shell_ok("gridpress seen misprints.txt --format line --columns match,slot,differences"),
        wanted->str);
    assert_contains(shell_ok("head -n 1 old.txt | sed 's/[1-9]/./' | gridpress seen"),
                    " is empty in this copy but ");
    assert_contains(
        shell_fails(
            1, "head -n 1 old.txt | sed -E 's/[1-9]/./;s//./;s//./;s/[1-4]/./g' | gridpress seen"),
        "nothing within two clues");
    assert_lacks(shell_run("head -n 1 old.txt | sed 's/[1-9]/./;s//./;s//./' | gridpress seen").out,
                 "near");
}

static void a_killer_with_wrong_sums_is_a_near_match(void **state)
{
    (void)state;
    shell_ok("gridpress gen --shape killer --grade easy --seed 1 >killer && gridpress import "
             "killer --published old");
    assert_contains(
        shell_ok("awk -F: -v OFS=: '{ n = split($4, s, \"-\"); $4 = s[1] + 1; for (i = 2; i <= n; "
                 "i++) $4 = $4 \"-\" s[i]; print }' killer | gridpress seen"),
        "the sum at r1c1 is ");
}

static void without_a_catalogue_only_the_input_is_searched(void **state)
{
    (void)state;
    shell_result result = shell_run("gridpress gen -n 3 --seed 1 >three; gridpress shuffle three "
                                    "three | gridpress seen; test ! -e catalogue.db");
    assert_int_equal(result.status, 0);
    assert_contains(result.err, "there is no catalogue");
    assert_contains(
        result.err,
        "6 puzzles with 3 solutions: 0 published, 0 in stock, 3 earlier in the input, 3 new");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        shell_test(each_kind_of_match_is_told_apart),
        shell_test(every_appearance_is_named),
        shell_test(one_or_two_wrong_clues_lead_to_the_original),
        shell_test(a_killer_with_wrong_sums_is_a_near_match),
        shell_test(without_a_catalogue_only_the_input_is_searched),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
