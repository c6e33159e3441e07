#include "db/sql.h"

#include "db/teaches.h"

enum {
    PAUSE_MILLISECONDS = 5,
    PAUSES_BEFORE_NOTICE = 3000 / PAUSE_MILLISECONDS,
    PATIENCE_MINUTES = 30,
    PAUSES_BEFORE_FAILURE = PATIENCE_MINUTES * 60000 / PAUSE_MILLISECONDS,
    PRIMARY_CODE = 0xFF,
    PAGES_BEFORE_CHECKPOINT = 16384,
};

/* Short even pauses: with growing ones, a long import would starve whoever has waited longest. */
static int wait_for_rival(void *context, int pauses)
{
    const gp_catalogue *catalogue = context;
    if (pauses == PAUSES_BEFORE_NOTICE && g_thread_self() == catalogue->owner)
        gp_progress_notice(catalogue->progress, "waiting for another program that is writing to %s",
                           catalogue->path);
    sqlite3_sleep(PAUSE_MILLISECONDS);
    return pauses < PAUSES_BEFORE_FAILURE && gp_progress_check(catalogue->progress, &(gp_error){0});
}

/* Takes the place of SQLite's own checkpoints. */
static int note_commit(void *context, sqlite3 *connection, const char *database, int pages)
{
    (void)connection, (void)database;
    ((gp_catalogue *)context)->logged_pages = pages;
    return SQLITE_OK;
}

/* Copies the log into the file. Before 3.51.3, SQLite can lose commits if a rival writes at the
 * moment when a checkpoint starts (the "WAL-reset bug"), so a second connection holds the write
 * lock meanwhile. If a rival has that lock, its own commit leads here. A checkpoint that fails
 * loses nothing, and the one at closing is safe, since it runs only when nobody else is there. */
static void checkpoint(gp_catalogue *catalogue)
{
    sqlite3 *guard = NULL;
    if (sqlite3_open_v2(sqlite3_db_filename(catalogue->connection, "main"), &guard,
                        SQLITE_OPEN_READWRITE, NULL) == SQLITE_OK &&
        sqlite3_exec(guard, "BEGIN IMMEDIATE", NULL, NULL, NULL) == SQLITE_OK)
        sqlite3_wal_checkpoint(catalogue->connection, "main");
    sqlite3_close_v2(guard);
    catalogue->logged_pages = 0;
}

static void finalize(void *statement)
{
    /* Its result repeats that of the last step, which has been checked. */
    sqlite3_finalize(statement);
}

gp_catalogue *gp_sql_adopt(sqlite3 *connection, const char *path, const gp_progress *progress)
{
    gp_catalogue *catalogue = g_new0(gp_catalogue, 1);
    catalogue->connection = connection;
    catalogue->path = g_strdup(path);
    catalogue->progress = progress;
    catalogue->statements = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, finalize);
    catalogue->owner = g_thread_self();
    g_rec_mutex_init(&catalogue->turn);
    gp_sql_check(catalogue, sqlite3_errcode(connection));
    if (!gp_sql_ok(catalogue))
        return catalogue;
    gp_sql_check(catalogue, sqlite3_busy_handler(connection, wait_for_rival, catalogue));
    gp_sql_check(catalogue, gp_teaches_register(connection));
    sqlite3_wal_hook(connection, note_commit, catalogue);
    return catalogue;
}

void gp_catalogue_close(gp_catalogue *catalogue)
{
    if (!catalogue)
        return;
    g_hash_table_destroy(catalogue->statements);
    /* Commits are on disk already, so a last checkpoint that fails loses nothing. */
    sqlite3_close_v2(catalogue->connection);
    g_rec_mutex_clear(&catalogue->turn);
    g_free(catalogue->path);
    g_free(catalogue);
}

const char *gp_catalogue_path(const gp_catalogue *catalogue)
{
    return catalogue->path;
}

void gp_sql_fail_as(gp_catalogue *catalogue, gp_error_kind kind, const char *format, ...)
{
    if (!gp_sql_ok(catalogue))
        return;
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *message = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    gp_error_set(&catalogue->failure, kind, "%s", message);
}

void gp_sql_fail_damaged(gp_catalogue *catalogue, const char *cause)
{
    gp_sql_fail(catalogue,
                "%s: the catalogue is damaged (%s) and has been left as it is; restore a backup, "
                "or see what `" GP_ACTION("db verify") "` finds",
                catalogue->path, cause);
}

static const struct {
    int code;
    const char *cause, *remedy;
} explanations[] = {
    {SQLITE_NOTADB, "this file is not a gridpress catalogue", "check its name"},
    {SQLITE_FULL, "the disk is full", "the catalogue is whole, so free some space and run again"},
    {SQLITE_IOERR, "the disk failed or is full",
     "the catalogue is whole, so check the disk's space and run again"},
    {SQLITE_READONLY, "the catalogue or its folder is read-only",
     "make both writable, or name another with " GP_OPTION("db")},
    {SQLITE_CANTOPEN, "the catalogue cannot be opened",
     "check that it and its folder can be read and written"},
    {SQLITE_BUSY, "another program keeps the catalogue locked", "close that one and run again"},
};

void gp_sql_check(gp_catalogue *catalogue, int code)
{
    int primary = code & PRIMARY_CODE;
    if (primary == SQLITE_OK || primary == SQLITE_ROW || primary == SQLITE_DONE)
        return;
    if (primary == SQLITE_BUSY && gp_sql_ok(catalogue))
        gp_progress_check(catalogue->progress, &catalogue->failure);
    if (primary == SQLITE_CORRUPT)
        gp_sql_fail_damaged(catalogue, sqlite3_errstr(code));
    int cause = primary == SQLITE_IOERR || primary == SQLITE_CANTOPEN
                    ? sqlite3_system_errno(catalogue->connection)
                    : 0;
    g_autofree char *detail = cause ? g_strdup_printf(" (%s)", g_strerror(cause)) : g_strdup("");
    for (int i = 0; i < GP_LENGTH(explanations); i++)
        if (explanations[i].code == primary)
            gp_sql_fail_as(catalogue, primary == SQLITE_BUSY ? GP_ERROR_BUSY : GP_ERROR_FAILED,
                           "%s: %s%s; %s", catalogue->path, explanations[i].cause, detail,
                           explanations[i].remedy);
    gp_sql_fail(catalogue, "%s: %s; `" GP_ACTION("db verify") "` checks the catalogue",
                catalogue->path, sqlite3_errmsg(catalogue->connection));
}

void gp_sql_begin(gp_catalogue *catalogue, gp_sql_access access)
{
    g_rec_mutex_lock(&catalogue->turn);
    if (catalogue->depth++ == 0 && access != GP_SQL_BARE)
        gp_sql_run(catalogue, access == GP_SQL_WRITE ? "BEGIN IMMEDIATE" : "BEGIN");
}

static void conclude(gp_catalogue *catalogue)
{
    sqlite3 *connection = catalogue->connection;
    /* A statement left in the middle of its rows would keep an old snapshot alive. */
    for (sqlite3_stmt *statement = sqlite3_next_stmt(connection, NULL); statement;
         statement = sqlite3_next_stmt(connection, statement))
        if (sqlite3_stmt_busy(statement))
            sqlite3_reset(statement);
    if (!sqlite3_get_autocommit(connection))
        gp_sql_run(catalogue, "COMMIT");
    if (!sqlite3_get_autocommit(connection))
        gp_sql_check(catalogue, sqlite3_exec(connection, "ROLLBACK", NULL, NULL, NULL));
    if (catalogue->logged_pages >= PAGES_BEFORE_CHECKPOINT)
        checkpoint(catalogue);
}

bool gp_sql_end(gp_catalogue *catalogue, gp_error *error)
{
    bool is_outermost = --catalogue->depth == 0;
    if (is_outermost)
        conclude(catalogue);
    bool ok = gp_sql_ok(catalogue);
    if (!ok)
        *error = catalogue->failure;
    if (is_outermost)
        catalogue->failure.kind = GP_ERROR_NONE;
    g_rec_mutex_unlock(&catalogue->turn);
    return ok;
}

void gp_catalogue_begin(gp_catalogue *catalogue)
{
    gp_sql_begin(catalogue, GP_SQL_WRITE);
}

bool gp_catalogue_end(gp_catalogue *catalogue, gp_error *error)
{
    return gp_sql_end(catalogue, error);
}

void gp_catalogue_begin_reading(gp_catalogue *catalogue)
{
    gp_sql_begin(catalogue, GP_SQL_READ);
}

void gp_catalogue_abandon(gp_catalogue *catalogue)
{
    gp_sql_fail(catalogue, "the change was abandoned");
    gp_sql_end(catalogue, &(gp_error){0});
}

static sqlite3_stmt *prepare(gp_catalogue *catalogue, const char *sql)
{
    sqlite3_stmt *statement = g_hash_table_lookup(catalogue->statements, sql);
    if (statement) {
        sqlite3_reset(statement);
        return statement;
    }
    gp_sql_check(catalogue, sqlite3_prepare_v3(catalogue->connection, sql, -1,
                                               SQLITE_PREPARE_PERSISTENT, &statement, NULL));
    if (statement)
        g_hash_table_insert(catalogue->statements, g_strdup(sql), statement);
    return statement;
}

sqlite3_stmt *gp_sql_start_with(gp_catalogue *catalogue, const char *sql,
                                const gp_sql_value *values, int count)
{
    sqlite3_stmt *statement = gp_sql_ok(catalogue) ? prepare(catalogue, sql) : NULL;
    int wanted = statement ? sqlite3_bind_parameter_count(statement) : 0;
    g_assert(wanted <= count);
    for (int i = 0; i < wanted; i++)
        gp_sql_check(catalogue,
                     values[i].is_integer
                         ? sqlite3_bind_int64(statement, i + 1, values[i].integer)
                         : sqlite3_bind_text(statement, i + 1, values[i].text, -1,
                                             values[i].is_lent ? SQLITE_STATIC : SQLITE_TRANSIENT));
    return statement;
}

bool gp_sql_row(gp_catalogue *catalogue, sqlite3_stmt *statement)
{
    if (!gp_sql_ok(catalogue))
        return false;
    int code = sqlite3_step(statement);
    gp_sql_check(catalogue, code);
    return code == SQLITE_ROW;
}

int64_t gp_sql_first(gp_catalogue *catalogue, sqlite3_stmt *statement)
{
    if (!gp_sql_row(catalogue, statement))
        return 0;
    int64_t number = sqlite3_column_int64(statement, 0);
    gp_sql_check(catalogue, sqlite3_reset(statement));
    return number;
}

void gp_sql_script(gp_catalogue *catalogue, const char *sql)
{
    if (gp_sql_ok(catalogue))
        gp_sql_check(catalogue, sqlite3_exec(catalogue->connection, sql, NULL, NULL, NULL));
}

void gp_sql_copy(gp_catalogue *to, gp_catalogue *from)
{
    sqlite3_backup *backup = sqlite3_backup_init(to->connection, "main", from->connection, "main");
    if (!backup) {
        gp_sql_check(to, sqlite3_errcode(to->connection));
        return;
    }
    /* In one step, since a rival's commit between steps would start the copy again. */
    gp_sql_check(to, sqlite3_backup_step(backup, -1));
    gp_sql_check(to, sqlite3_backup_finish(backup));
}

const char *gp_sql_column(sqlite3_stmt *statement, int column)
{
    return (const char *)sqlite3_column_text(statement, column);
}

const char *gp_sql_column_or_empty(sqlite3_stmt *statement, int column)
{
    const char *text = gp_sql_column(statement, column);
    return text ? text : "";
}
