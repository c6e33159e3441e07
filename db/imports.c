#include "db/imports.h"

#include "db/ledger.h"
#include "db/open.h"

#include <inttypes.h>

bool gp_imports_start(gp_catalogue *catalogue, const char *source, const char *published,
                      int64_t *import, gp_error *error)
{
    gp_sql_begin(catalogue, GP_SQL_WRITE);
    gp_sql_run(catalogue,
               "INSERT INTO import (source, published, created) VALUES (?, ?, " GP_SQL_NOW ")",
               gp_sql_text(source), gp_sql_text(published));
    *import = sqlite3_last_insert_rowid(catalogue->connection);
    return gp_sql_end(catalogue, error);
}

/* Every new puzzle goes to a random place in two indexes. Where the cache cannot hold them, that is
 * a read and a write of a page for each. A size below zero is in KiB. */
static void widen_cache(gp_catalogue *catalogue, int64_t puzzles)
{
    enum { PUZZLES_A_KIB = 18, MOST_KIB = 512 << 10 };
    int64_t size = -MIN(puzzles / PUZZLES_A_KIB, MOST_KIB);
    g_autofree char *pragma = g_strdup_printf("PRAGMA cache_size = %" PRId64, size);
    if (size < -GP_CACHE_KIB)
        gp_sql_script(catalogue, pragma);
}

bool gp_imports_mark(gp_catalogue *catalogue, int64_t *mark, gp_error *error)
{
    gp_sql_begin(catalogue, GP_SQL_READ);
    *mark = gp_sql_number(catalogue, "SELECT max(serial) FROM puzzle");
    widen_cache(catalogue, *mark);
    return gp_sql_end(catalogue, error);
}

bool gp_imports_claim(gp_catalogue *catalogue, int64_t import, int64_t mark, gp_error *error)
{
    gp_sql_begin(catalogue, GP_SQL_WRITE);
    gp_sql_run(catalogue, "INSERT INTO imported SELECT serial, ? FROM puzzle WHERE serial > ?",
               gp_sql_integer(import), gp_sql_integer(mark));
    return gp_sql_end(catalogue, error);
}

bool gp_imports_tag(gp_catalogue *catalogue, int64_t import, const gp_keys *keys, char *const *tags,
                    gp_error *error)
{
    gp_sql_begin(catalogue, GP_SQL_WRITE);
    int64_t puzzle = *tags ? gp_store_find(catalogue, keys) : 0;
    for (; *tags; tags += 2)
        gp_sql_run(catalogue, "INSERT INTO tag VALUES (?, ?, ?, ?) ON CONFLICT DO NOTHING",
                   gp_sql_integer(puzzle), gp_sql_text(tags[0]), gp_sql_text(tags[1]),
                   gp_sql_integer(import));
    return gp_sql_end(catalogue, error);
}

#define PAST_IMPORTS                                                                              \
    "SELECT * FROM (SELECT i.serial, strftime('%Y-%m-%dT%H:%M:%SZ', i.created, 'unixepoch'),"     \
    " i.source, i.published, (SELECT count(*) FROM imported WHERE import = i.serial) AS puzzles," \
    " (SELECT count(*) FROM appearance WHERE import = i.serial) AS printings,"                    \
    " coalesce(t.count, 0) AS tags FROM import i"                                                 \
    " LEFT JOIN (SELECT import, count(*) AS count FROM tag GROUP BY 1) t ON t.import = i.serial"  \
    " WHERE i.undone IS NULL) WHERE puzzles + printings + tags > 0"

bool gp_imports_list(gp_catalogue *catalogue, gp_import_visit *visit, void *context,
                     gp_error *error)
{
    enum { NUMBER, TIME, SOURCE, PUBLISHED, PUZZLES, PRINTINGS, TAGS };
    gp_sql_begin(catalogue, GP_SQL_READ);
    sqlite3_stmt *row = gp_sql_start(catalogue, PAST_IMPORTS " ORDER BY serial", gp_sql_text(NULL));
    bool is_wanted = true;
    while (is_wanted && gp_sql_row(catalogue, row)) {
        gp_past_import import = {
            sqlite3_column_int64(row, NUMBER),  gp_sql_column(row, TIME),
            gp_sql_column(row, SOURCE),         gp_sql_column(row, PUBLISHED),
            sqlite3_column_int64(row, PUZZLES), sqlite3_column_int64(row, PRINTINGS),
            sqlite3_column_int64(row, TAGS)};
        is_wanted = visit(&import, context, error);
    }
    return gp_sql_end(catalogue, error) && is_wanted;
}

static GArray *list_numbers(gp_catalogue *catalogue, const char *sql, int64_t import)
{
    GArray *numbers = g_array_new(false, false, sizeof(int64_t));
    sqlite3_stmt *row = gp_sql_start(catalogue, sql, gp_sql_integer(import));
    while (gp_sql_row(catalogue, row))
        g_array_append_vals(numbers, &(int64_t){sqlite3_column_int64(row, 0)}, 1);
    return numbers;
}

/* Each history is left with the dates and the last number of what remains in it. */
static int64_t forget_printings(gp_catalogue *catalogue, int64_t import)
{
    g_autoptr(GArray) editions =
        list_numbers(catalogue, "SELECT DISTINCT edition FROM appearance WHERE import = ?", import);
    g_autoptr(GArray) printings =
        list_numbers(catalogue, "SELECT serial FROM appearance WHERE import = ?", import);
    for (unsigned i = 0; i < printings->len; i++)
        gp_ledger_strike(catalogue, g_array_index(printings, int64_t, i), true);
    for (unsigned i = 0; i < editions->len; i++)
        gp_sql_run(catalogue,
                   "UPDATE edition SET (first_date, last_date, last_number, withdrawn) = ("
                   " SELECT min(a.date), max(a.date), coalesce(max(a.number), 0),"
                   " coalesce(edition.withdrawn, iif(count(*) = 0, " GP_SQL_NOW ", NULL))"
                   " FROM appearance a WHERE a.edition = ?1) WHERE serial = ?1",
                   gp_sql_integer(g_array_index(editions, int64_t, i)));
    return printings->len;
}

static int64_t count_changes(gp_catalogue *catalogue, const char *sql, int64_t import)
{
    gp_sql_run(catalogue, sql, gp_sql_integer(import));
    return gp_sql_ok(catalogue) ? sqlite3_changes(catalogue->connection) : 0;
}

bool gp_imports_undo(gp_catalogue *catalogue, int64_t import, gp_undoing *undoing, gp_error *error)
{
    gp_sql_begin(catalogue, GP_SQL_WRITE);
    int64_t found =
        gp_sql_number(catalogue, PAST_IMPORTS " AND ? IN (0, serial) ORDER BY serial DESC",
                      gp_sql_integer(import));
    if (!found && import)
        gp_sql_fail_as(catalogue, GP_ERROR_NOT_FOUND,
                       "import %" PRId64
                       " has nothing to undo: " GP_OPTION("list") " shows those that have",
                       import);
    else if (!found)
        gp_sql_fail_as(catalogue, GP_ERROR_NOT_FOUND, "there is no import to undo");
    *undoing = (gp_undoing){.number = found};
    undoing->printings = forget_printings(catalogue, found);
    undoing->tags = count_changes(catalogue, "DELETE FROM tag WHERE import = ?", found);
    undoing->kept =
        count_changes(catalogue,
                      "DELETE FROM imported WHERE import = ? AND ("
                      " EXISTS (SELECT 1 FROM appearance a WHERE a.puzzle = imported.puzzle) OR"
                      " EXISTS (SELECT 1 FROM tag t WHERE t.puzzle = imported.puzzle) OR"
                      " (SELECT solution_key FROM puzzle WHERE serial = imported.puzzle)"
                      " IN (SELECT solution_key FROM hold))",
                      found);
    undoing->puzzles = count_changes(
        catalogue,
        "DELETE FROM puzzle WHERE serial IN (SELECT puzzle FROM imported WHERE import = ?)", found);
    count_changes(catalogue, "DELETE FROM imported WHERE import = ?", found);
    count_changes(catalogue, "UPDATE import SET undone = " GP_SQL_NOW " WHERE serial = ?", found);
    return gp_sql_end(catalogue, error);
}

char **gp_tag_names(gp_catalogue *catalogue, gp_error *error)
{
    g_autoptr(GStrvBuilder) names = g_strv_builder_new();
    gp_sql_begin(catalogue, GP_SQL_READ);
    /* A seek for each name, however many puzzles have it. */
    sqlite3_stmt *row = gp_sql_start(
        catalogue,
        "WITH RECURSIVE n(name) AS (SELECT ? UNION ALL"
        " SELECT (SELECT min(name) FROM tag WHERE name > n.name) FROM n WHERE name NOT NULL)"
        " SELECT name FROM n WHERE name > ''",
        gp_sql_text(""));
    while (gp_sql_row(catalogue, row))
        g_strv_builder_add(names, gp_sql_column_or_empty(row, 0));
    return gp_sql_end(catalogue, error) ? g_strv_builder_end(names) : NULL;
}
