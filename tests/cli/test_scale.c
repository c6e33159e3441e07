/* A paper's own scale, from its labels to its pages. */
#include "base/memory.h"
#include "tests/support/shell.h"

#define SCALE                                                      \
    "[level gentle]\nminutes = -4\nrating = -1.5\n"                \
    "[level easy]\ntitle = Steady\nminutes = -12\nrating = -2.6\n" \
    "[level Very Tough]\nmarks = 4\nrating = -4\n"

/* The same rule, for rows of minutes and rating. */
#define RULE \
    "($1 <= 4 && $2 <= 1.5 ? \"gentle\" : $1 <= 12 && $2 <= 2.6 ? \"easy\" : \"Very Tough\")"

#define WEEK "gridpress week -q --start 2027-12-06 --seed 1 --formats pdf,html -t weekend "

static void make_puzzles(const char *path, int seed, int each)
{
    shell_ok("for minutes in 2-4 4-8 8-12 12-20; do gridpress gen -n %d --seed %d${minutes#*-} "
             "--minutes $minutes --rating -4 "
             "--format csv --columns minutes,rating,puzzle | tail -n +2; done >%s",
             each, seed, path);
}

static void a_fitted_scale_labels_puzzles_that_it_has_not_seen(void **state)
{
    (void)state;
    make_puzzles("seen.csv", 1, 75);
    make_puzzles("unseen.csv", 2, 25);
    /* One label in thirteen is a slip. */
    shell_ok("awk -F, 'BEGIN { print \"Puzzle;Their Level\" } { label = " RULE
             "; if (NR %% 13 == 0) "
             "label = label == \"easy\" ? \"Gentle\" : \"easy\"; print $3 \";\" label }' seen.csv "
             ">paper.csv");
    shell_ok("gridpress scale fit paper.csv --label 'their level' >scale.ini");
    assert_in_range(shell_number("grep -oP 'Cross-validated agreement: \\K\\d+' scale.ini"), 89,
                    93);
    assert_in_range(
        shell_number("cut -d, -f3 unseen.csv | gridpress rate --scale scale.ini --format csv "
                     "--columns minutes,rating,level | awk -F, '$3 == " RULE "' | wc -l"),
        95, 100);
}

static void labels_that_cannot_make_a_scale_are_refused(void **state)
{
    (void)state;
    shell_ok("gridpress gen -n 24 --seed 1 --format csv --columns puzzle,status,id,grade >all.csv");
    static const char *const cases[][2] = {
        {"all.csv --label stars", "no puzzle has a label in a column called 'stars'"},
        {"all.csv --label status", "needs two levels"},
        {"all.csv --label id", "all.csv:12: "},
        {"<(head all.csv) --label grade", "20 labelled puzzles or more, not 9"},
    };
    for (int i = 0; i < GP_LENGTH(cases); i++)
        assert_contains(shell_fails(1, "gridpress scale fit %s", cases[i][0]), cases[i][1]);
    assert_contains(shell_fails(2, "gridpress scale fit all.csv"), "--label");
    assert_contains(
        shell_ok("gridpress rate all.csv --format jsonl | gridpress scale fit --label grade"),
        "[level ");
}

static void a_bad_scale_is_blamed_on_its_line(void **state)
{
    (void)state;
    static const char *const cases[][2] = {
        {"[level a]\nminutes = fast\n[level b]", "s.ini:2: level a.minutes: "},
        {"[level a]\nminuets = -4\n[level b]", "did you mean 'level a.minutes'"},
        {"[level a]\nmarks = 2\n[level b]", "s.ini:2: [level a]: it would take every puzzle"},
        {"[level a b]\nclues = 30-\n[level A-b]", "the same name"},
        {"[template]\ndescription = none", "has no level"},
    };
    for (int i = 0; i < GP_LENGTH(cases); i++) {
        shell_write("s.ini", cases[i][0]);
        assert_contains(shell_fails(1, "gridpress gen --scale s.ini"), cases[i][1]);
    }
    shell_write("s.ini", SCALE);
    assert_contains(shell_fails(2, "gridpress gen --level easy"), "needs --scale");
    assert_contains(shell_fails(2, "gridpress gen --columns level"), "needs a scale");
    assert_contains(shell_fails(2, "gridpress gen --scale s.ini --level hard"),
                    "gentle, easy, Very Tough");
    assert_contains(shell_fails(2, "gridpress gen --scale s.ini --level easy --shape x"),
                    "only classic");
    assert_contains(shell_fails(2, "gridpress gen --scale s.ini --level easy --minutes 20-"),
                    "means minutes");
}

static void gen_and_query_ask_for_levels(void **state)
{
    (void)state;
    static const char *const levels[][2] = {
        {"gentle", "gentle,1\n"}, {"easy", "easy,2\n"}, {"very-tough", "Very Tough,4\n"}};
    shell_write("s.ini", SCALE);
    shell_ok("gridpress gen -n 40 --seed 1 --store && gridpress gen --shape x --seed 1 --store");
    for (int i = 0; i < GP_LENGTH(levels); i++) {
        assert_string_equal(
            shell_ok("gridpress gen -n 8 --seed 2 --store --scale s.ini --level %s "
                     "--format csv --columns level,level_marks | tail -n +2 | sort -u",
                     levels[i][0]),
            levels[i][1]);
        assert_int_equal(
            shell_number("gridpress query --scale s.ini --level %s --count", levels[i][0]),
            shell_number(
                "gridpress query --scale s.ini --format csv --columns level | grep -ci '^%.4s'",
                levels[i][0]));
    }
    assert_string_equal(
        shell_ok("gridpress query --shape x --scale s.ini --format jsonl --columns level"),
        "{\"level\":null}\n");
    assert_contains(shell_ok("gridpress query --scale s.ini --limit 1"), " level ");
}

static void a_week_asks_for_levels_and_prints_them(void **state)
{
    (void)state;
    shell_write("s.ini", SCALE);
    shell_ok(WEEK "--scale s.ini --set schedule.saturday=gentle,easy,x/easy --set "
                  "schedule.sunday=level=very-tough");
    const char *levels = "gridpress query --edition daily-2027-12-06 --scale s.ini --format csv "
                         "--columns level | xargs";
    assert_string_equal(shell_ok("%s", levels), "level gentle easy  Very Tough\n");
    assert_contains(shell_ok("pdftotext out/*/2027-12-11-2-panel.pdf -"), "Steady");
    assert_contains(shell_ok("pdftotext out/*/2027-12-11-3-panel.pdf -"), "Easy");
    /* The edition has its own copy. */
    shell_ok("mv s.ini gone.ini && gridpress edition swap daily-2027-12-06 2027-12-11-2 && "
             "gridpress edition reprint daily-2027-12-06 --as other -t daily && mv gone.ini s.ini");
    assert_string_equal(shell_ok("%s", levels), "level gentle easy  Very Tough\n");
    assert_contains(shell_ok("pdftotext out/other/2027-12-12-panel.pdf -"), "Very Tough");
    assert_contains(shell_fails(2, WEEK "--scale s.ini --set schedule.sunday=gentel"),
                    "the scale has gentle");
}

static void a_book_asks_for_levels_and_prints_them(void **state)
{
    (void)state;
    shell_write("s.ini", SCALE);
    shell_ok("gridpress book -q --seed 1 --name b --formats pdf,html --scale s.ini --puzzles "
             "easy:2,very-tough:2");
    assert_string_equal(
        shell_ok("gridpress query --edition b --scale s.ini --format csv --columns level | xargs"),
        "level easy easy Very Tough Very Tough\n");
    const char *text = shell_ok("pdftotext out/b/interior.pdf - | tr A-Z a-z");
    assert_contains(text, "steady");
    assert_lacks(text, "medium");
    assert_contains(shell_ok("pdftotext out/b/cover.pdf - | tr A-Z a-z"), "very tough");
    assert_contains(shell_ok("cat out/b/web/index.html"), "Steady");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        shell_test(a_fitted_scale_labels_puzzles_that_it_has_not_seen),
        shell_test(labels_that_cannot_make_a_scale_are_refused),
        shell_test(a_bad_scale_is_blamed_on_its_line),
        shell_test(gen_and_query_ask_for_levels),
        shell_test(a_week_asks_for_levels_and_prints_them),
        shell_test(a_book_asks_for_levels_and_prints_them),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
