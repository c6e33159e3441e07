#include "db/store.h"

#include <string.h>

int64_t gp_store_find(gp_catalogue *catalogue, const gp_keys *keys)
{
    sqlite3_stmt *row = gp_sql_start(
        catalogue, "SELECT serial, puzzle_key FROM puzzle WHERE id = ?", gp_sql_text(keys->id));
    if (!gp_sql_row(catalogue, row))
        return 0;
    const char *stored_key = gp_sql_column_or_empty(row, 1);
    if (strcmp(stored_key, keys->puzzle_key) != 0)
        gp_sql_fail(catalogue,
                    "%s: two different puzzles have the id %s: %s is stored, so leave out %s",
                    catalogue->path, keys->id, stored_key, keys->puzzle_key);
    return sqlite3_column_int64(row, 0);
}

/* Every published solution has a stored puzzle, and all puzzles of a solution agree on `used`. */
static gp_standing solution_standing(gp_catalogue *catalogue, const char *solution_key)
{
    sqlite3_stmt *row = gp_sql_start(catalogue, "SELECT used FROM puzzle p WHERE " GP_HAS_SOLUTION,
                                     GP_SOLUTION_VALUES(solution_key));
    if (!gp_sql_row(catalogue, row))
        return GP_STANDING_NEW;
    return sqlite3_column_int(row, 0) ? GP_STANDING_PUBLISHED : GP_STANDING_STORED;
}

/* New puzzles that wait to go in by one statement, which opens the table's indexes only once. */
enum { MOST_ARRIVALS = 32, VALUES_A_ROW = 21 };

typedef struct arrival {
    const gp_record *record;
    int64_t hash;
    bool used;
} arrival;

static void list_values(const arrival *row, const char *source, gp_printed *printed,
                        gp_sql_value values[VALUES_A_ROW])
{
    const gp_puzzle *puzzle = &row->record->puzzle;
    const gp_keys *keys = &row->record->keys;
    unsigned symmetries = gp_puzzle_symmetries(puzzle);
    gp_printed_make(printed, row->record);
    const gp_sql_value all[VALUES_A_ROW] = {
        gp_sql_lent(keys->id),
        gp_sql_lent(puzzle->shape->name),
        gp_sql_integer(gp_puzzle_clues(puzzle)),
        gp_sql_lent(gp_symmetry_name(g_bit_nth_msf(symmetries, -1))),
        gp_sql_integer(symmetries),
        gp_sql_integer(row->used),
        gp_sql_lent(keys->puzzle_key),
        gp_sql_lent(keys->solution_key),
        gp_sql_integer(row->hash),
        gp_sql_integer(gp_solution_lot(row->hash)),
        gp_sql_lent(source),
        gp_sql_integer(g_get_real_time() / G_USEC_PER_SEC),
        GP_PRINTED_VALUES(*printed)};
    memcpy(values, all, sizeof all);
}

/* Returns the last one's serial number. */
static int64_t insert(gp_catalogue *catalogue, const arrival *rows, int count, const char *source)
{
    if (count == 0)
        return 0;
    g_autofree gp_printed *printed = g_new(gp_printed, count);
    gp_sql_value values[MOST_ARRIVALS * VALUES_A_ROW];
    g_autoptr(GString) sql = g_string_new(
        "INSERT OR IGNORE INTO puzzle (id, shape, clues, symmetry, symmetries, used, puzzle_key,"
        " solution_key, solution_hash, lot, source, added, " GP_PRINTED_COLUMNS ") VALUES");
    for (int i = 0; i < count; i++) {
        g_string_append(g_string_append_c(sql, i ? ',' : ' '),
                        "(?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, " GP_PRINTED_PARAMETERS ")");
        list_values(&rows[i], source, &printed[i], &values[i * VALUES_A_ROW]);
    }
    gp_sql_first(catalogue, gp_sql_start_with(catalogue, sql->str, values, count * VALUES_A_ROW));
    if (sqlite3_changes(catalogue->connection) == count)
        return sqlite3_last_insert_rowid(catalogue->connection);
    /* An id was taken, and looking it up says by what. */
    for (int i = 0; i < count; i++)
        gp_store_find(catalogue, &rows[i].record->keys);
    gp_sql_fail_damaged(catalogue, "a puzzle is stored under another solution");
    return 0;
}

int64_t gp_store_put(gp_catalogue *catalogue, const gp_record *record, const char *source,
                     gp_addition *outcome)
{
    int64_t serial = gp_store_find(catalogue, &record->keys);
    if (serial) {
        *outcome = GP_REFUSED_KNOWN_PUZZLE;
        return serial;
    }
    gp_standing standing = solution_standing(catalogue, record->keys.solution_key);
    *outcome = standing == GP_STANDING_NEW ? GP_ADDED : GP_ADDED_KNOWN_SOLUTION;
    arrival row = {record, gp_solution_hash(record->keys.solution_key),
                   standing == GP_STANDING_PUBLISHED};
    return insert(catalogue, &row, 1, source);
}

bool gp_store_read(gp_catalogue *catalogue, int64_t serial, gp_record *record)
{
    sqlite3_stmt *row =
        gp_sql_start(catalogue, "SELECT " GP_RECORD_COLUMNS("p") " FROM puzzle p WHERE serial = ?",
                     gp_sql_integer(serial));
    if (gp_sql_row(catalogue, row))
        return gp_row_read(catalogue, row, record);
    gp_sql_fail_damaged(catalogue, "a puzzle is missing");
    return false;
}

bool gp_catalogue_solution_standing(gp_catalogue *catalogue, const char *solution_key,
                                    gp_standing *standing, gp_error *error)
{
    gp_sql_begin(catalogue, GP_SQL_BARE);
    *standing = solution_standing(catalogue, solution_key);
    return gp_sql_end(catalogue, error);
}

bool gp_catalogue_puzzle_standing(gp_catalogue *catalogue, const char *id, gp_standing *standing,
                                  gp_error *error)
{
    gp_sql_begin(catalogue, GP_SQL_BARE);
    sqlite3_stmt *row = gp_sql_start(catalogue,
                                     "SELECT EXISTS (SELECT 1 FROM appearance WHERE puzzle = "
                                     "p.serial) FROM puzzle p WHERE id = ?",
                                     gp_sql_text(id));
    *standing = GP_STANDING_NEW;
    if (gp_sql_row(catalogue, row))
        *standing = sqlite3_column_int(row, 0) ? GP_STANDING_PUBLISHED : GP_STANDING_STORED;
    return gp_sql_end(catalogue, error);
}

bool gp_catalogue_get(gp_catalogue *catalogue, const char *id, gp_record *record, gp_error *error)
{
    gp_sql_begin(catalogue, GP_SQL_READ);
    int64_t serial =
        gp_sql_number(catalogue, "SELECT serial FROM puzzle WHERE id = ?", gp_sql_text(id));
    if (serial)
        gp_store_read(catalogue, serial, record);
    else
        gp_sql_fail_as(catalogue, GP_ERROR_NOT_FOUND,
                       "%s: no puzzle has the id %s; check the id, and " GP_OPTION("db"),
                       catalogue->path, id);
    return gp_sql_end(catalogue, error);
}

static bool has_solution(const arrival *rows, int count, int64_t hash)
{
    for (int i = 0; i < count; i++)
        if (rows[i].hash == hash)
            return true;
    return false;
}

bool gp_catalogue_add(gp_catalogue *catalogue, const gp_record *records, int count,
                      const char *source, bool new_solutions_only, gp_addition *outcomes,
                      gp_error *error)
{
    gp_sql_begin(catalogue, GP_SQL_WRITE);
    arrival waiting[MOST_ARRIVALS];
    int waiting_count = 0;
    for (int i = 0; i < count && gp_sql_ok(catalogue); i++) {
        const gp_keys *keys = &records[i].keys;
        int64_t hash = gp_solution_hash(keys->solution_key);
        bool is_new = !has_solution(waiting, waiting_count, hash) &&
                      solution_standing(catalogue, keys->solution_key) == GP_STANDING_NEW;
        if (!is_new || waiting_count == MOST_ARRIVALS) {
            insert(catalogue, waiting, waiting_count, source);
            waiting_count = 0;
        }
        gp_addition outcome = GP_ADDED;
        if (is_new)
            waiting[waiting_count++] = (arrival){.record = &records[i], .hash = hash};
        else if (new_solutions_only &&
                 solution_standing(catalogue, keys->solution_key) != GP_STANDING_NEW)
            outcome = gp_store_find(catalogue, keys) ? GP_REFUSED_KNOWN_PUZZLE
                                                     : GP_REFUSED_KNOWN_SOLUTION;
        else
            gp_store_put(catalogue, &records[i], source, &outcome);
        if (outcomes)
            outcomes[i] = outcome;
    }
    insert(catalogue, waiting, waiting_count, source);
    return gp_sql_end(catalogue, error);
}
