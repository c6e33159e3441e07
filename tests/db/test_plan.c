/* What a page of a search costs, counted in SQLite's own instructions. */
#include "db/query.h"
#include "db/sql.h"
#include "tests/support/shell.h"

enum { ROWS = 100000, MATCHES = 2500, PAGE = 20 };

static int count_instructions(void *count)
{
    ++*(int64_t *)count;
    return 0;
}

static bool count_row(const gp_record *record, const gp_place *place, void *count, gp_error *error)
{
    (void)record, (void)place, (void)error;
    ++*(int *)count;
    return true;
}

static void matches_at_the_far_end_are_found_without_a_scan(void **state)
{
    (void)state;
    shell_ok("gridpress gen --seed 1 --store --db c.db");
    const char *columns = shell_ok("sqlite3 c.db \"SELECT group_concat(name) FROM "
                                   "pragma_table_info('puzzle') WHERE cid > 1\"");
    shell_ok("sqlite3 c.db \"INSERT INTO puzzle (id, %s) SELECT printf('%%013d', value), %s FROM "
             "generate_series(2, %d), puzzle; UPDATE puzzle SET minutes_hundredths = "
             "iif(serial <= %d, 9000, 9900) WHERE serial <= %d OR serial > %d\"",
             columns, columns, ROWS, MATCHES, MATCHES, ROWS - MATCHES);
    gp_error error;
    g_autoptr(gp_catalogue) catalogue = gp_catalogue_open("c.db", GP_CATALOGUE_READ, NULL, &error);
    assert_ok(catalogue, error);
    for (int descending = 0; descending < 2; descending++) {
        gp_query query = gp_query_all();
        query.descending = descending;
        query.limit = PAGE;
        query.target.minutes.least = query.target.minutes.most = descending ? 9000 : 9900;
        int64_t instructions = 0;
        int rows = 0;
        sqlite3_progress_handler(catalogue->connection, 1, count_instructions, &instructions);
        assert_ok(gp_query_run(catalogue, &query, count_row, &rows, &error), error);
        sqlite3_progress_handler(catalogue->connection, 0, NULL, NULL);
        assert_int_equal(rows, PAGE);
        assert_in_range(instructions, 1, 2 * ROWS); /* a scan takes three or more for each row */
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {shell_test(matches_at_the_far_end_are_found_without_a_scan)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
