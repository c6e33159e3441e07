/* The site's folder, dates and errors. tests/web/site.test.js reads and plays its pages. */
#include "tests/support/shell.h"

#include <glib.h>

#define SMALL_DAYS \
    "[template]\nextends = weekend\n[schedule]\nsaturday = 4x4\nsunday = 6x6\nrising = no\n"
#define WEEKS "gridpress week -t paper.ini --start 2027-12-06 --weeks 2 --seed 1 --formats svg"
#define SITE "gridpress site --publication weekend --out site"

static void make_weeks(const char *more)
{
    g_autofree char *template = g_strconcat(SMALL_DAYS "publication = weekend\n", more, NULL);
    shell_write("paper.ini", template);
    shell_ok(WEEKS);
}

static void only_what_changes_is_written_and_what_is_gone_is_removed(void **state)
{
    (void)state;
    make_weeks("");
    shell_ok("mkdir site && echo mine >site/about.html && " SITE " --today 2027-12-18");
    assert_contains(shell_run(SITE " --today 2027-12-18").err,
                    "3 puzzles up to 2027-12-18; files written: 0, removed: 0");
    assert_string_equal(shell_run(SITE " --today 2027-12-18 --quiet").err, "");

    shell_ok("cp site/2027-12-11.html old && gridpress edition swap weekend-2027-12-06 2027-12-11");
    shell_ok("gridpress edition withdraw weekend-2027-12-06 2027-12-12");
    shell_ok(SITE " --today 2027-12-17 && ! cmp -s old site/2027-12-11.html");
    assert_string_equal(shell_ok("cd site && echo *.html"),
                        "2027-12-11.html 2027-12.html about.html index.html today.html\n");
    shell_ok("cmp site/today.html site/2027-12-11.html && ! grep -r '2027-12-1[28]' site");
    assert_contains(shell_ok("cat site/index.html"), "<h2>Latest</h2>");

    shell_ok(SITE " --today 2027-01-01 && xmllint --noout site/feed.xml");
    assert_contains(shell_ok("cat site/today.html"), "There are no puzzles here yet.");
    assert_string_equal(shell_ok("jq -c .items site/feed.json; cat site/about.html"), "[]\nmine\n");
    assert_contains(shell_run(SITE " --today 2028-01-01 --quiet").err, "ended on 2027-12-19");
}

static void rivals_and_a_failed_run_leave_the_same_site(void **state)
{
    (void)state;
    make_weeks("");
    shell_ok(SITE " --today 2027-12-12 && mv site alone");
    shell_ok("for i in 1 2 3; do " SITE
             " --today 2027-12-19 & done; wait -n && wait -n && wait -n");
    shell_ok(SITE " --today 2027-12-11 && rm site/index.html && mkdir site/index.html");
    assert_contains(shell_fails(1, SITE " --today 2027-12-19"), "site/index.html: cannot write");
    shell_ok("rmdir site/index.html && " SITE " --today 2027-12-12 && diff -r alone site");
}

/* These two zones are 26 hours apart, so they never share a date. */
static void today_is_that_of_the_time_zone(void **state)
{
    (void)state;
    make_weeks("time_zone = Pacific/Kiritimati\n");
    shell_ok("export TZ=Pacific/Kiritimati; before=$(date +%%F); TZ=Etc/GMT+12 " SITE " 2>told &&"
             "grep -e \"up to $before\" -e \"up to $(date +%%F)\" told");
    shell_ok(SITE " --today 2027-12-11 --url https://example.org/a\\&b");
    assert_string_equal(shell_ok("jq -r '.items[] | .url, .date_published' site/feed.json"),
                        "https://example.org/a&b/2027-12-11.html\n2027-12-11T00:00:00+14:00\n");
    shell_ok("xmllint --noout site/feed.xml");
}

static void a_client_has_a_site_by_its_own_dates(void **state)
{
    (void)state;
    make_weeks("[client herald]\ndelay = 7\nfirst_number = 100\ntext.language = de\n");
    shell_ok("gridpress site --publication herald --out site --today 2027-12-18");
    assert_string_equal(shell_ok("cd site && echo 2027-12-*"), "2027-12-18.html\n");
    assert_contains(shell_ok("cat site/index.html"), "<h2>Heute</h2>");
    assert_contains(shell_ok("cat site/feed.xml"), "Nr. 100");
}

static void mistakes_are_named_and_cost_no_file(void **state)
{
    (void)state;
    make_weeks("");
    assert_contains(shell_fails(2, "gridpress site"), "--out");
    assert_contains(shell_fails(2, SITE " --today 2027-02-30"), "--today");
    assert_contains(shell_fails(2, SITE " --url example.org"), "--url: give the folder's address");
    assert_contains(shell_fails(1, "gridpress site --publication weeknd --out site"),
                    "did you mean 'weekend'?");
    shell_ok("test ! -e site && touch site");
    assert_contains(shell_fails(1, SITE), "site: cannot use as a folder");

    shell_ok("rm site && mkdir site && echo mine >site/index.html");
    assert_contains(shell_fails(1, SITE), "site/index.html is not the site's own");
    assert_string_equal(shell_ok("ls -A site; cat site/index.html"), "index.html\nmine\n");

    shell_ok("rm site/index.html && " SITE " && " WEEKS " --publication other");
    assert_contains(shell_fails(1, "gridpress site --publication other --out site"),
                    "holds the site of 'weekend'");
    shell_ok("echo ../paper.ini >>site/.gridpress-site && " SITE " && test -e paper.ini");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        shell_test(only_what_changes_is_written_and_what_is_gone_is_removed),
        shell_test(rivals_and_a_failed_run_leave_the_same_site),
        shell_test(today_is_that_of_the_time_zone),
        shell_test(a_client_has_a_site_by_its_own_dates),
        shell_test(mistakes_are_named_and_cost_no_file),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
