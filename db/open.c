/* Opening a catalogue: telling it from other files, making it, and bringing it up to date. */
#include "db/open.h"

#include "db/backup.h"
#include "db/connect.h"

#include <errno.h>
#include <glib/gstdio.h>
#include <string.h>

enum {
    OLDEST_SQLITE = 3032000, /* for iif() */
    SMALLEST_DATABASE = 512,
    /* Up to these sizes, in bytes, checking every page at opening takes a moment. Damage to a
     * larger catalogue is found by the transaction that meets it, which then changes nothing. */
    CHECKED_FOR_READING = 1 << 20,
    CHECKED_FOR_WRITING = 16 << 20,
    ATTEMPTS_AT_LOGGING = 2000,
    PAUSE_MILLISECONDS = 5,
};

_Static_assert(SQLITE_VERSION_NUMBER >= OLDEST_SQLITE, "gridpress needs SQLite 3.32 or later");

/* FULL syncs the log at each commit, so that an edition survives a power cut. */
static const char settings[] =
    "PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON;"
    "PRAGMA cache_size = -" G_STRINGIFY(
        GP_CACHE_KIB) ";"
                      "PRAGMA journal_size_limit = 134217728; PRAGMA cell_size_check = ON";

static void check_pages(gp_catalogue *catalogue, gp_catalogue_mode mode)
{
    int64_t size = gp_sql_number(catalogue, "PRAGMA page_count") *
                   gp_sql_number(catalogue, "PRAGMA page_size");
    if (mode == GP_CATALOGUE_INSPECT ||
        size > (gp_catalogue_mode_writes(mode) ? CHECKED_FOR_WRITING : CHECKED_FOR_READING))
        return;
    sqlite3_stmt *check = gp_sql_start(catalogue, "PRAGMA quick_check(1)");
    if (gp_sql_row(catalogue, check) && strcmp(gp_sql_column_or_empty(check, 0), "ok") != 0)
        gp_sql_fail_damaged(catalogue, "a page of it makes no sense");
}

/* The change of mode upgrades a read lock, for which SQLite does not wait. */
static void start_logging(gp_catalogue *catalogue)
{
    int code = SQLITE_BUSY;
    for (int i = 0; gp_sql_ok(catalogue) && code == SQLITE_BUSY && i < ATTEMPTS_AT_LOGGING; i++) {
        sqlite3_sleep(i ? PAUSE_MILLISECONDS : 0);
        code = sqlite3_exec(catalogue->connection, "PRAGMA journal_mode = WAL", NULL, NULL, NULL);
    }
    gp_sql_check(catalogue, code);
}

/* Through a second connection, since SQLite copies nothing from one that is writing. */
static void back_up_before_upgrade(gp_catalogue *catalogue, int version)
{
    g_autofree char *backup = g_strdup_printf("%s.version-%d.bak", catalogue->path, version);
    g_autoptr(gp_catalogue) reader = gp_catalogue_connect(catalogue->path, GP_CATALOGUE_READ, NULL);
    gp_error error = {0};
    if (gp_catalogue_backup(reader, backup, true, &error))
        gp_progress_notice(catalogue->progress, "upgrading %s; it was saved first as %s",
                           catalogue->path, backup);
    else
        gp_sql_fail(catalogue, "%s needs upgrading, but no backup could be made first: %s",
                    catalogue->path, error.message);
}

/* The version is read again under the lock, since a rival may have upgraded the file meanwhile. */
static bool upgrade(gp_catalogue *catalogue, const gp_schema *schema, bool is_the_file,
                    gp_error *error)
{
    gp_sql_begin(catalogue, GP_SQL_WRITE);
    int version = gp_catalogue_version(catalogue, schema->version);
    if (!gp_sql_ok(catalogue) || version == schema->version)
        return gp_sql_end(catalogue, error);
    if (is_the_file && version > 0)
        back_up_before_upgrade(catalogue, version);
    for (int step = version; step < schema->version; step++)
        gp_sql_script(catalogue, schema->steps[step]);
    gp_sql_script(catalogue, schema->views);
    g_autofree char *stamp = g_strdup_printf("PRAGMA application_id = %d; PRAGMA user_version = %d",
                                             GP_APPLICATION_ID, schema->version);
    gp_sql_script(catalogue, stamp);
    if (!gp_sql_end(catalogue, error))
        return false;
    if (is_the_file && version == 0)
        gp_progress_notice(catalogue->progress, "created a new catalogue at %s", catalogue->path);
    return true;
}

/* A catalogue that lasts until it is closed: empty, or else a copy of `original`. */
static gp_catalogue *open_temporary(const char *path, gp_catalogue *original,
                                    const gp_schema *schema, const gp_progress *progress,
                                    gp_error *error)
{
    sqlite3 *connection = NULL;
    sqlite3_open("", &connection);
    g_autoptr(gp_catalogue) catalogue = gp_sql_adopt(connection, path, progress);
    if (original)
        gp_sql_copy(catalogue, original);
    return upgrade(catalogue, schema, false, error) ? g_steal_pointer(&catalogue) : NULL;
}

/* A full disk has no room for the file that readers share, yet that is when a backup is wanted. A
 * reader that keeps the catalogue to itself can do without. */
static gp_catalogue *connect_despite_full_disk(const char *path, gp_catalogue_mode mode,
                                               const gp_progress *progress)
{
    gp_catalogue *catalogue = gp_catalogue_connect(path, mode, progress);
    if (gp_catalogue_mode_writes(mode) || !gp_sql_ok(catalogue) ||
        sqlite3_exec(catalogue->connection, "PRAGMA user_version", NULL, NULL, NULL) !=
            SQLITE_IOERR)
        return catalogue;
    gp_catalogue_close(catalogue);
    catalogue = gp_catalogue_connect(path, mode, progress);
    gp_sql_script(catalogue, "PRAGMA locking_mode = EXCLUSIVE");
    return catalogue;
}

static gp_catalogue *open_absent(const char *path, gp_catalogue_mode mode, const gp_schema *schema,
                                 const gp_progress *progress, gp_error *error)
{
    if (mode != GP_CATALOGUE_READ_OR_EMPTY && mode != GP_CATALOGUE_REHEARSE) {
        gp_error_set(
            error, GP_ERROR_NOT_FOUND,
            "%s: there is no catalogue here; name another with " GP_OPTION(
                "db") ", or start one with "
                      "`" GP_ACTION("import") "` or `" GP_ACTION("gen") " " GP_OPTION("store") "`",
            path);
        return NULL;
    }
    gp_progress_notice(progress, "there is no catalogue at %s yet, so nothing is known", path);
    return open_temporary(path, NULL, schema, progress, error);
}

/* The XDG specification keeps a user's data private. A folder elsewhere may be meant for a team. */
static bool make_folder(const char *folder)
{
    g_autofree char *absolute = g_canonicalize_filename(folder, NULL);
    const char *chosen = g_getenv("XDG_DATA_HOME");
    g_autofree char *data = chosen && g_path_is_absolute(chosen)
                                ? g_canonicalize_filename(chosen, NULL)
                                : g_canonicalize_filename(".local/share", g_get_home_dir());
    g_autofree char *parent = g_path_get_dirname(absolute);
    return g_mkdir_with_parents(folder, g_str_equal(parent, data) ? 0700 : 0777) == 0;
}

/* What can be told without SQLite, which would take a file of one byte for an empty one. */
static bool check_path(const char *path, gp_catalogue_mode mode, bool *exists, gp_error *error)
{
    GStatBuf status;
    *exists = g_stat(path, &status) == 0;
    if (!*exists && errno != ENOENT)
        return gp_fail(error, "%s: %s; name another catalogue with " GP_OPTION("db"), path,
                       g_strerror(errno));
    if (*exists && !S_ISREG(status.st_mode))
        return gp_fail(error, "%s: this is not a file; give the catalogue's own name", path);
    if (*exists && status.st_size > 0 && status.st_size < SMALLEST_DATABASE)
        return gp_fail(error, "%s: this file is not a gridpress catalogue; check its name", path);
    g_autofree char *folder = g_path_get_dirname(path);
    if (!*exists && mode == GP_CATALOGUE_CREATE && !make_folder(folder))
        return gp_fail(
            error, "%s: cannot make the catalogue's folder: %s; name another with " GP_OPTION("db"),
            folder, g_strerror(errno));
    if (gp_catalogue_mode_writes(mode) && (*exists || mode == GP_CATALOGUE_CREATE) &&
        !gp_catalogue_is_writable(path))
        return gp_fail(error,
                       "%s: the catalogue or its folder is read-only; make both writable, or name "
                       "another with " GP_OPTION("db"),
                       path);
    return true;
}

gp_catalogue *gp_catalogue_open_as(const char *path, gp_catalogue_mode mode,
                                   const gp_schema *schema, const gp_progress *progress,
                                   gp_error *error)
{
    if (sqlite3_libversion_number() < OLDEST_SQLITE) {
        gp_error_set(error, GP_ERROR_FAILED,
                     "the catalogue needs SQLite 3.32 or later, and this system has %s: upgrade it",
                     sqlite3_libversion());
        return NULL;
    }
    bool exists = false;
    if (!check_path(path, mode, &exists, error))
        return NULL;
    if (!exists && mode != GP_CATALOGUE_CREATE)
        return open_absent(path, mode, schema, progress, error);

    g_autoptr(gp_catalogue) catalogue = connect_despite_full_disk(path, mode, progress);
    gp_sql_begin(catalogue, GP_SQL_READ);
    int version = gp_catalogue_version(catalogue, schema->version);
    check_pages(catalogue, mode);
    if (!gp_sql_end(catalogue, error))
        return NULL;
    if (version == 0 && mode != GP_CATALOGUE_CREATE)
        return open_absent(path, mode, schema, progress, error);

    gp_sql_begin(catalogue, GP_SQL_BARE);
    gp_sql_script(catalogue, settings);
    if (gp_catalogue_mode_writes(mode))
        start_logging(catalogue);
    if (!gp_sql_end(catalogue, error))
        return NULL;
    if (mode == GP_CATALOGUE_REHEARSE)
        return open_temporary(path, catalogue, schema, progress, error);
    if (version == schema->version)
        return g_steal_pointer(&catalogue);
    bool may_change = mode != GP_CATALOGUE_BORROW && mode != GP_CATALOGUE_INSPECT;
    if (may_change && upgrade(catalogue, schema, true, error))
        return g_steal_pointer(&catalogue);
    /* A reader can do without the upgrade, on a full disk or in a read-only folder. */
    return gp_catalogue_mode_writes(mode)
               ? NULL
               : open_temporary(path, catalogue, schema, progress, error);
}

gp_catalogue *gp_catalogue_open(const char *path, gp_catalogue_mode mode,
                                const gp_progress *progress, gp_error *error)
{
    return gp_catalogue_open_as(path, mode, &gp_current_schema, progress, error);
}
