/* The catalogue among rivals, kills, full disks and files that are no catalogue. */
#include "tests/support/shell.h"

#include <glib.h>

/* Root may write anywhere, unless it gives that up. */
#define AS_USER "$([ $(id -u) = 0 ] && echo setpriv --bounding-set=-dac_override --inh-caps=-all) "

static void the_default_catalogue_does_not_depend_on_the_folder(void **state)
{
    (void)state;
    shell_ok("unset GRIDPRESS_DB; gridpress gen --seed 101 --store && test -s "
             ".home/data/gridpress/catalogue.db");
    shell_ok("GRIDPRESS_DB= XDG_DATA_HOME=relative gridpress gen --seed 102 --store && test -s "
             ".home/.local/share/gridpress/catalogue.db");
    assert_string_equal(shell_ok("stat -c %%a .home/data/gridpress .home/.local/share/gridpress"),
                        "700\n700\n");
}

static void any_name_is_only_a_name(void **state)
{
    (void)state;
    shell_ok("for name in :memory: 'file:a?mode=ro' '100%% #1.db' new/folder/é.db "
             "\"/$PWD/doubled.db\"; do gridpress gen --seed 103 --store --db \"$name\" && "
             "gridpress db verify "
             "--db \"$name\" && test -s \"./$name\" -o -s \"$name\" || exit 1; done");
}

static void strangers_and_wrecks_are_refused_untouched(void **state)
{
    (void)state;
    static const char *const cases[][2] = {
        {"printf x >bad", "not a gridpress catalogue"},
        {"seq 1000 >bad", "not a gridpress catalogue"},
        {"sqlite3 bad 'CREATE TABLE puzzle (name)'", "not a gridpress catalogue"},
        {"cp good bad; sqlite3 bad 'PRAGMA user_version = 99'", "newer gridpress"},
        {"head -c 50000 good >bad", "damaged"},
        {"cp good bad; seq 9000 | dd of=bad bs=4096 seek=12 count=1 conv=notrunc", "damaged"},
    };
    static const char *const commands[] = {"import puzzles.txt --db bad", "query --db bad",
                                           "db verify --db bad", "db merge bad"};
    shell_ok("gridpress gen -n 3 --seed 1 --store --db good >puzzles.txt");
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        shell_ok("rm -f bad; %s; cp bad before", cases[i][0]);
        for (size_t j = 0; j < G_N_ELEMENTS(commands); j++)
            assert_contains(shell_fails(1, "gridpress %s", commands[j]), cases[i][1]);
        assert_string_equal(shell_ok("cmp bad before && echo bad*"), "bad\n");
    }
    assert_contains(shell_fails(1, "gridpress import puzzles.txt --db ."), "not a file");
    assert_contains(shell_fails(1, "gridpress import puzzles.txt --db good/inside"),
                    "Not a directory");
}

static void a_read_only_folder_can_be_read_but_not_written(void **state)
{
    (void)state;
    shell_ok("gridpress gen -n 3 --seed 1 --store --db shelf/c.db >puzzles.txt && cp shelf/c.db "
             "before && chmod a-w shelf");
    shell_result count = shell_run(AS_USER "gridpress query --count --db shelf/c.db");
    shell_result added = shell_run(AS_USER "gridpress import puzzles.txt --db shelf/c.db");
    shell_result made = shell_run(AS_USER "gridpress import puzzles.txt --db shelf/new/c.db");
    shell_ok("chmod u+w shelf && cmp shelf/c.db before");
    assert_string_equal(count.out, "3\n");
    assert_int_equal(added.status, 1);
    assert_contains(added.err, "read-only");
    assert_contains(made.err, "Permission denied");
}

static void a_full_disk_leaves_the_catalogue_whole(void **state)
{
    (void)state;
    shell_ok("gridpress gen -n 3 --seed 1 --store && gridpress gen -n 600 --clues 40-44 --seed 2 "
             ">many.txt");
    assert_contains(shell_fails(1, "ulimit -f 200; gridpress import many.txt --published old"),
                    "the catalogue is whole");
    assert_int_equal(shell_number("ulimit -f 1; gridpress query --count"), 3);
    shell_ok("gridpress db verify && gridpress import many.txt --published old");
    assert_contains(shell_ok("gridpress db verify"), "puzzles 603, appearances 600");
}

static void a_busy_catalogue_is_waited_for(void **state)
{
    (void)state;
    shell_ok("gridpress gen --seed 1 --store && gridpress gen --seed 2 >new.txt");
    shell_ok("printf '%%s\\n' 'BEGIN IMMEDIATE;' '.shell touch locked; sleep 0.3; gridpress query "
             "--count >during' 'COMMIT;' | sqlite3 catalogue.db & until [ -e locked ]; do sleep "
             "0.01; done; gridpress import new.txt && wait $!");
    assert_string_equal(shell_ok("cat during; gridpress query --count"), "1\n2\n");
}

static void eight_books_at_once_share_no_solution(void **state)
{
    (void)state;
    const char *books =
        "for n in 1 2 3 4 5 6 7 8; do gridpress book --title \"$title $n\" --puzzles easy:5 --seed "
        "1 & rivals+=($!); done; for rival in ${rivals[@]}; do wait $rival || exit 1; done";
    /* With one seed they all choose alike: first with no catalogue yet, then from a short stock. */
    shell_ok("title=First; %s", books);
    shell_ok("gridpress gen -n 20 --grade easy --seed 2 --store; title=Second; %s", books);
    assert_contains(shell_ok("gridpress db verify"), "appearances 80, published solutions 80");
}

static void kills_lose_nothing(void **state)
{
    (void)state;
    assert_contains(shell_ok("\"$SOURCE/bench/crashes.sh\" 6 1"), "6 kills");
}

static void a_link_in_a_read_only_folder_leads_to_the_live_catalogue(void **state)
{
    (void)state;
    shell_ok("gridpress gen -n 3 --seed 1 --store && mkdir shelf && ln -s ../catalogue.db "
             "shelf/link && chmod a-w shelf");
    shell_write("count.sh", AS_USER "gridpress query --count --db shelf/link >count");
    /* The deletion is only in the log for as long as sqlite3 has the file open. */
    shell_ok("sqlite3 catalogue.db 'DELETE FROM puzzle WHERE serial = 1' '.shell bash count.sh'");
    shell_result added = shell_run(AS_USER "gridpress gen --seed 104 --store --db shelf/link");
    assert_string_equal(shell_ok("chmod u+w shelf; cat count"), "2\n");
    assert_int_equal(added.status, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        shell_test(the_default_catalogue_does_not_depend_on_the_folder),
        shell_test(any_name_is_only_a_name),
        shell_test(strangers_and_wrecks_are_refused_untouched),
        shell_test(a_read_only_folder_can_be_read_but_not_written),
        shell_test(a_full_disk_leaves_the_catalogue_whole),
        shell_test(a_busy_catalogue_is_waited_for),
        shell_test(eight_books_at_once_share_no_solution),
        shell_test(kills_lose_nothing),
        shell_test(a_link_in_a_read_only_folder_leads_to_the_live_catalogue),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
