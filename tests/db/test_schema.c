/* Versions of the schema, and the catalogue that the first release wrote. */
#include "db/open.h"
#include "tests/support/shell.h"

static void copy_fixture(void)
{
    shell_ok("sqlite3 catalogue.db <\"$SOURCE/tests/db/version-1.sql\"");
}

/* Opens the catalogue as would a release with one more step. */
static bool open_with_step(const char *step, gp_error *error)
{
    int version = gp_current_schema.version;
    g_autofree const char **steps = g_new(const char *, version + 1);
    memcpy(steps, gp_current_schema.steps, version * sizeof *steps);
    steps[version] = step;
    g_autoptr(gp_catalogue) catalogue = gp_catalogue_open_as(
        "catalogue.db", GP_CATALOGUE_READ, &(gp_schema){steps, version + 1, ""}, NULL, error);
    return catalogue != NULL;
}

/* This fails if ids, keys, hashes or the words of puzzles ever change. */
static void the_first_releases_catalogue_still_works(void **state)
{
    (void)state;
    copy_fixture();
    assert_contains(shell_ok("gridpress db verify"), "ok: puzzles 24, appearances 12");
    assert_string_equal(shell_ok("gridpress query --format line --columns shape | sort -u | wc -l"),
                        "13\n");
    assert_string_equal(shell_ok("gridpress query --edition old --format line --columns slot"),
                        "2020-02-28\n2020-02-29\n");
    shell_ok("gridpress edition reprint daily-2030-01-07 --out out && test -s "
             "out/*/2030-01-09-panel.svg");
    assert_contains(shell_ok("gridpress edition reprint first-book --out out -q >/dev/null && "
                             "pdftotext -l 1 out/first-book/interior.pdf -"),
                    "First Book");
}

static void every_catalogue_ends_with_the_same_schema(void **state)
{
    (void)state;
    copy_fixture();
    shell_ok("gridpress stats && gridpress gen --seed 101 --store --db new.db &&"
             " diff <(sqlite3 catalogue.db .schema | sort) <(sqlite3 new.db .schema | sort)");
}

static void an_upgrade_is_whole_and_follows_a_backup(void **state)
{
    (void)state;
    shell_ok("gridpress gen --seed 102 -n 3 --store && sqlite3 catalogue.db .dump >before");
    gp_error error;
    assert_false(open_with_step("DELETE FROM puzzle; nonsense", &error));
    shell_ok("sqlite3 catalogue.db .dump | cmp - before && gridpress db verify");

    assert_ok(open_with_step("ALTER TABLE puzzle ADD COLUMN author TEXT", &error), error);
    assert_int_equal(
        shell_number("sqlite3 catalogue.db 'SELECT count(*) FROM puzzle WHERE author IS NULL'"), 3);
    shell_ok("sqlite3 catalogue.db.version-%d.bak .dump | cmp - before", gp_current_schema.version);
    assert_contains(shell_fails(1, "gridpress query"), "from a newer gridpress");
}

static void an_old_catalogue_is_read_where_it_cannot_be_upgraded(void **state)
{
    (void)state;
    copy_fixture();
    shell_ok("cp catalogue.db before && mkdir catalogue.db.version-1.bak");
    assert_int_equal(shell_number("gridpress query --count"), 24);
    assert_contains(shell_fails(1, "gridpress gen --store"), "no backup could be made");
    shell_ok("rmdir *.bak && gridpress db verify");
    assert_int_equal(shell_number("sqlite3 catalogue.db 'PRAGMA user_version'"), 1);
}

static void rivals_upgrade_once(void **state)
{
    (void)state;
    copy_fixture();
    const char *said = shell_ok("for n in 1 2 3 4; do gridpress gen --store --seed $n 2>&1 & "
                                "done | grep -c upgrading");
    assert_string_equal(said, "1\n");
    assert_int_equal(shell_number("gridpress query --count"), 28);
    assert_int_equal(shell_number("sqlite3 catalogue.db.version-1.bak 'PRAGMA user_version'"), 1);
}

/* SQLite's own checkpoints are off. Ours must keep the log short, and wait for nobody. */
static void a_long_log_is_copied_into_the_file(void **state)
{
    (void)state;
    gp_error error;
    g_autoptr(gp_catalogue) catalogue =
        gp_catalogue_open("catalogue.db", GP_CATALOGUE_CREATE, NULL, &error);
    assert_ok(catalogue, error);
    assert_int_equal(gp_sql_number(catalogue, "PRAGMA wal_autocheckpoint"), 0);
    gp_catalogue_begin(catalogue);
    gp_sql_script(catalogue, "CREATE TABLE filler AS SELECT zeroblob(68000000)");
    assert_ok(gp_catalogue_end(catalogue, &error), error);
    assert_true(shell_number("stat -c %%s catalogue.db") > 68000000);
}

static void a_commit_waits_for_the_disk(void **state)
{
    (void)state;
    enum { SYNCHRONOUS_FULL = 2 };
    gp_error error;
    g_autoptr(gp_catalogue) catalogue =
        gp_catalogue_open("catalogue.db", GP_CATALOGUE_CREATE, NULL, &error);
    assert_ok(catalogue, error);
    assert_int_equal(gp_sql_number(catalogue, "PRAGMA synchronous"), SYNCHRONOUS_FULL);
    assert_string_equal(shell_ok("sqlite3 catalogue.db 'PRAGMA journal_mode'"), "wal\n");
}

static void the_views_agree_with_the_program(void **state)
{
    (void)state;
    copy_fixture();
    const char *columns = "id,shape,clues,symmetry,puzzle,solution,grade,hardest,solution_key,"
                          "puzzle_key,edition,slot,date";
    shell_ok("diff <(gridpress query --format line --columns %s) <(sqlite3 -separator ' ' "
             "-nullvalue - catalogue.db"
             " 'SELECT %s FROM puzzles ORDER BY serial')",
             columns, columns);
    assert_string_equal(shell_ok("sqlite3 catalogue.db 'SELECT count(*) FROM stock'"),
                        shell_ok("gridpress query --unused --count"));
    assert_string_equal(shell_ok("sqlite3 catalogue.db 'SELECT name, kind, puzzles FROM editions'"),
                        "old|history|2\ndaily-2030-01-07|week|7\nfirst-book|book|2\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        shell_test(the_first_releases_catalogue_still_works),
        shell_test(every_catalogue_ends_with_the_same_schema),
        shell_test(an_upgrade_is_whole_and_follows_a_backup),
        shell_test(an_old_catalogue_is_read_where_it_cannot_be_upgraded),
        shell_test(rivals_upgrade_once),
        shell_test(a_long_log_is_copied_into_the_file),
        shell_test(a_commit_waits_for_the_disk),
        shell_test(the_views_agree_with_the_program),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
