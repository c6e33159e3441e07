/* Features and clients. bench/syndicate.sh holds whole runs against a model of the rules. */
#include "base/memory.h"
#include "tests/support/shell.h"

#define WEEK "gridpress week -q -t desk.ini --formats pdf --seed 1 "
#define DESK "desk-2027-01-04"

#define FEATURES                                                                               \
    "[schedule]\npublication = desk\nlead_days = 0\n"                                          \
    "[feature classic]\ntitle = Daily\nfirst_number = 5253\nmonday = easy\nwednesday = easy\n" \
    "[feature small]\nmonday = 6x6/easy\nwidth = 70mm\n"

static const char *show(const char *edition, const char *columns)
{
    return shell_ok("gridpress edition show %s --format line --columns %s | xargs", edition,
                    columns);
}

static const char *text_of(const char *file)
{
    return shell_ok("pdftotext -raw out/%s.pdf - | tr '\\n' ' '", file);
}

static void add_to_template(const char *text)
{
    shell_write("more.ini", text);
    shell_ok("cat more.ini >>desk.ini");
}

static void nightly_runs_agree_with_the_model(void **state)
{
    (void)state;
    assert_contains(shell_ok("\"$SOURCE/bench/syndicate.sh\" 6 2"), " 0 faults");
}

static void each_feature_has_its_own_numbers_size_and_solutions(void **state)
{
    (void)state;
    shell_write("desk.ini", FEATURES "[dates]\n01-12 small = 6x6/easy:2\n01-13 = medium\n");
    shell_ok(WEEK "--start 2027-01-04 --weeks 2");
    assert_string_equal(show("desk-2027-01-11", "slot,number,grade"),
                        "2027-01-11-classic 5255 easy 2027-01-11-small 2 easy 2027-01-12-small-1 3 "
                        "easy 2027-01-12-small-2 4 easy 2027-01-13-classic 5256 medium\n");
    assert_contains(text_of("*/2027-01-11-classic-panel"), "Daily");
    assert_contains(text_of("*/2027-01-11-classic-panel"), "No. 5254");
    assert_contains(text_of("*/2027-01-11-small-panel"), "to No. 1 ");
    assert_contains(shell_ok("pdfinfo out/*/2027-01-04-small-panel.pdf"), " 198.4");
    assert_string_equal(shell_ok("jq -r '.puzzles[].feature' out/" DESK "/manifest.json | xargs"),
                        "classic small classic\n");
    assert_string_equal(
        shell_ok("gridpress query --edition " DESK " --format line --columns feature | xargs"),
        "classic small classic\n");
    shell_ok("gridpress edition reprint " DESK
             " --as sister --set schedule.first_number=7 --out other");
    assert_string_equal(show("sister", "number"), "7 7 8\n");
    assert_contains(shell_fails(1, "gridpress edition swap " DESK " 2027-01-04"), "name one");
    assert_contains(shell_ok("gridpress edition swap " DESK " 2027-01-04-2"), "04-small-panel");
}

static void a_released_publication_takes_up_features_and_clients(void **state)
{
    (void)state;
    shell_ok("zcat \"$SOURCE/tests/compat/first-release/catalogue.db.gz\" >catalogue.db");
    shell_write("desk.ini", FEATURES "[client late]\ndelay = 7\nfirst_number = 1\n");
    shell_ok(WEEK
             "--publication courier --today 2027-12-27 --set 'feature classic.first_number=1'");
    assert_string_equal(show("courier-2027-12-27", "number,feature"),
                        "1518 classic 1 small 1519 classic\n");
    assert_contains(text_of("courier*/2027-12-27-classic-panel"), "to No. 1517");
    assert_string_equal(show("late-2027-12-27", "id"), show("courier-2027-12-20", "id"));
    assert_string_equal(show("late-2028-01-03", "number,feature"), "5 classic 1 small 6 classic\n");
    shell_ok("gridpress edition restore courier-2027-12-13 2027-12-15 --out out");
    assert_string_equal(show("courier-2027-12-13", "number"), "1509 1510 1511 1512 1513\n");
    assert_contains(shell_ok("gridpress db verify"), "ok");
}

static void a_client_follows_the_desk_but_has_its_own_days(void **state)
{
    (void)state;
    shell_write("desk.ini",
                FEATURES "[client near]\nfeatures = classic\nfirst_number = 100\n"
                         "text.language = de\nformats = svg,pdf\n"
                         "[client far]\ndelay = 2\ndays = wednesday\n"
                         "feature small.title = Mini\nfeature small.first_number = 9\n");
    assert_string_equal(shell_ok(WEEK "--start 2027-01-04"),
                        "out/" DESK "\nout/near-2027-01-04\nout/far-2027-01-06\n");
    assert_string_equal(show("far-2027-01-06", "slot,number"),
                        "2027-01-06-classic 5253 2027-01-06-small 9\n");
    assert_contains(text_of("far*/2027-01-06-small-panel"), "Mini");
    assert_contains(text_of("near*/2027-01-06-panel"), "zu Nr. 100");
    shell_ok("test -s out/near*/2027-01-04-panel.svg");

    const char *before = shell_ok("sqlite3 catalogue.db .dump");
    assert_string_equal(shell_ok("gridpress edition swap " DESK " 2027-01-06 --dry-run"),
                        "would write " DESK "\nwould write near-2027-01-04\n");
    assert_string_equal(shell_ok("sqlite3 catalogue.db .dump"), before);

    /* What a client has dropped stays dropped, and comes back as the desk has it by then. */
    shell_ok("gridpress edition withdraw near-2027-01-04 2027-01-06");
    shell_ok("gridpress edition withdraw " DESK " 2027-01-06 && gridpress edition restore " DESK
             " 2027-01-06");
    assert_lacks(shell_ok("gridpress edition swap " DESK " 2027-01-06"), "near");
    shell_ok("gridpress edition restore near-2027-01-04 2027-01-06");
    assert_string_equal(show("near-2027-01-04", "id"),
                        shell_ok("gridpress query --edition " DESK
                                 " --shape classic --format line --columns id | xargs"));
    assert_contains(shell_fails(1, "gridpress edition swap far-2027-01-06 2027-01-06-small"),
                    "change " DESK);

    shell_ok("gridpress edition withdraw " DESK " 2027-01-04");
    assert_string_equal(shell_ok("ls out/far*"), "manifest.json\n");
    shell_ok("gridpress edition reprint near-2027-01-04 --set text.language=fr");
    assert_contains(text_of("near*/2027-01-06-panel"), "janvier");
    assert_int_equal(shell_number("sqlite3 catalogue.db 'SELECT count(*) FROM repeats'"), 0);
    shell_ok("gridpress edition withdraw " DESK " && gridpress db verify");
    assert_string_equal(shell_ok("ls -A out"), "");
}

static void a_folder_can_withhold_what_is_not_due(void **state)
{
    (void)state;
    shell_write("desk.ini", FEATURES "[client shy]\nfeatures = classic\nsolution.withhold = yes\n");
    shell_ok(WEEK "--start 2027-01-04 --weeks 2");
    assert_string_equal(shell_ok("jq -c '[.puzzles[] | .solution, .solution_key | . != null]' "
                                 "out/shy-2027-01-04/manifest.json"),
                        "[true,true,false,false]\n");
    assert_string_equal(shell_ok("ls out/shy*/*-solution.pdf"),
                        "out/shy-2027-01-04/2027-01-04-solution.pdf\n"
                        "out/shy-2027-01-11/2027-01-06-solution.pdf\n"
                        "out/shy-2027-01-11/2027-01-11-solution.pdf\n");
    assert_string_equal(text_of("shy*/2027-01-06-solution"),
                        text_of("desk*/2027-01-06-classic-solution"));
    shell_ok("for paper in desk shy; do pdftotext -raw out/$paper-2027-01-04/proof.pdf - | tr -cd "
             "1-9 >$paper; done; "
             "pdftotext -raw out/shy*/2027-01-06-solution.pdf - | tr -cd 1-9 >solution");
    shell_ok("grep -qf solution desk && ! grep -qf solution shy");
}

static void one_clients_fault_stops_nobody_else(void **state)
{
    (void)state;
    shell_write("desk.ini",
                FEATURES "[client cramped]\npanel.width = 12mm\n[client fine]\nfeatures = small\n");
    assert_contains(shell_fails(1, WEEK "--today 2027-01-04"), "client cramped");
    assert_string_equal(shell_ok("ls -A out | xargs"), DESK " fine-2027-01-04\n");
    assert_string_equal(shell_ok("sed -i s/12mm/90mm/ desk.ini && " WEEK "--today 2027-01-04"),
                        "out/cramped-2027-01-04\n");

    /* With less delay, its new week would lie on one that it has. */
    add_to_template("[client slow]\nfeatures = small\ndelay = 7\n");
    shell_ok(WEEK "--today 2027-01-04 && sed -i /^delay/d desk.ini");
    assert_contains(shell_fails(1, WEEK "--today 2027-01-11"), "would overlap slow-2027-01-11");
    shell_ok("echo 'first_date = 2027-01-18' >>desk.ini && " WEEK "--today 2027-01-11");
}

static void a_dry_run_shows_the_clients_too(void **state)
{
    (void)state;
    shell_write("desk.ini",
                FEATURES "[client far]\ndelay = 7\nfeatures = small\nfirst_number = 40\n");
    shell_ok(WEEK "--start 2027-01-04 --weeks 2 --dry-run && test ! -e catalogue.db");
    assert_contains(text_of("far-2027-01-18-proof/2027-01-18-panel"), "to No. 40");
    shell_ok(WEEK "--start 2027-01-04 --weeks 2");
    assert_string_equal(shell_ok("jq .puzzles out/*-proof/manifest.json"),
                        shell_ok("jq .puzzles out/*[0-9]/manifest.json"));
}

static void mistakes_are_named(void **state)
{
    (void)state;
    static const char *const cases[][2] = {
        {"[client a]\nfeatures = clasic",
         "desk.ini:13: client a.features: there is no [feature clasic]"},
        {"[client a]\ndays = mondy", "did you mean 'monday'"},
        {"[client a]\ndelay = 367", "0 to 366"},
        {"[client a]\nfirst_date = soon", "desk.ini:13"},
        {"[client a]\nfirst_date = 2027-02-01\nlast_date = 2027-01-01", "before first_date"},
        {"[client a]\nskip_dates = 02-30", "'02-30' is not a date"},
        {"[client a]\nformats = pieces", "a week has no pieces"},
        {"[client a]\nschedule.monday = hard", "the desk chooses the puzzles"},
        {"[client a]\nfeature smal.title = x", "there is no [feature smal]"},
        {"[client a]\npanel.widht = 6cm", "panel.width"},
        {"[client a]\ntype.face = Intr", "Inter"},
        {"[client a/b]", "cannot hold '/'"},
        {"[client desk]", "desk is a client"},
        {"[feature Big One]\nmonday = easy", "its title can be any text"},
        {"[feature small-2]\nmonday = easy", "not ending as in"},
        {"[feature idle]\ntitle = Idle", "[feature idle] has no puzzle"},
        {"[feature a]\nmonday = eazy", "desk.ini:13"},
        {"[feature a]\nmonday = easy\ntype.face = Inter", "a feature may change only"},
        {"[feature a]\nmonday = easy\nwidth = 1mm", "desk.ini:14"},
        {"[dates]\n12-24 big = easy", "there is no [feature big]"},
        {"[schedule]\ntime_zone = Mars/Olympus", "not a time zone"},
    };
    for (int i = 0; i < GP_LENGTH(cases); i++) {
        shell_write("desk.ini", FEATURES);
        add_to_template(cases[i][0]);
        shell_result result = shell_run(WEEK "--start 2027-01-04");
        assert_contains(result.err, cases[i][1]);
        assert_int_equal(result.status, 1);
    }
    shell_ok("test ! -e catalogue.db");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        shell_test(nightly_runs_agree_with_the_model),
        shell_test(each_feature_has_its_own_numbers_size_and_solutions),
        shell_test(a_released_publication_takes_up_features_and_clients),
        shell_test(a_client_follows_the_desk_but_has_its_own_days),
        shell_test(a_folder_can_withhold_what_is_not_due),
        shell_test(one_clients_fault_stops_nobody_else),
        shell_test(a_dry_run_shows_the_clients_too),
        shell_test(mistakes_are_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
