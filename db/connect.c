#include "db/connect.h"

#include "db/schema.h"

#include <errno.h>
#include <limits.h>
#include <stdlib.h>
#include <unistd.h>

bool gp_catalogue_mode_writes(gp_catalogue_mode mode)
{
    return mode == GP_CATALOGUE_WRITE || mode == GP_CATALOGUE_CREATE;
}

/* SQLite follows links, and keeps its other files beside the one that they lead to. */
static char *follow_links(const char *path)
{
    char real[PATH_MAX];
    return g_strdup(realpath(path, real) ? real : path);
}

bool gp_catalogue_is_writable(const char *path)
{
    g_autofree char *real = follow_links(path), *folder = g_path_get_dirname(real);
    return access(folder, W_OK) == 0 && (access(real, W_OK) == 0 || errno == ENOENT);
}

/* Readers of a write-ahead log share a file beside it. Where that cannot be made and no log exists,
 * nobody is writing and the main file says everything. */
static bool is_sealed(const char *path)
{
    g_autofree char *real = follow_links(path), *log = g_strconcat(real, "-wal", NULL);
    return !gp_catalogue_is_writable(path) && access(log, F_OK) != 0;
}

/* Always a URI, so that a name such as ":memory:" or "file:x" is only a name. */
static char *uri_of(const char *path, bool sealed)
{
    g_autofree char *escaped = g_uri_escape_string(path, "/", false);
    return g_strconcat(g_path_is_absolute(path) ? "file://" : "file:./", escaped,
                       sealed ? "?immutable=1" : "", NULL);
}

gp_catalogue *gp_catalogue_connect(const char *path, gp_catalogue_mode mode,
                                   const gp_progress *progress)
{
    /* Readers ask to write as well: only so can they recover from a crash and remove the log. */
    int flags = SQLITE_OPEN_URI | SQLITE_OPEN_NOMUTEX | SQLITE_OPEN_READWRITE |
                (mode == GP_CATALOGUE_CREATE ? SQLITE_OPEN_CREATE : 0);
    g_autofree char *uri = uri_of(path, !gp_catalogue_mode_writes(mode) && is_sealed(path));
    sqlite3 *connection = NULL;
    /* The connection keeps the result, which gp_sql_adopt() checks. */
    sqlite3_open_v2(uri, &connection, flags, NULL);
    return gp_sql_adopt(connection, path, progress);
}

int gp_catalogue_version(gp_catalogue *catalogue, int newest)
{
    int64_t application = gp_sql_number(catalogue, "PRAGMA application_id");
    int64_t version = gp_sql_number(catalogue, "PRAGMA user_version");
    bool is_empty =
        !application && !version && !gp_sql_number(catalogue, "SELECT count(*) FROM sqlite_master");
    if (!is_empty && (application != GP_APPLICATION_ID || version < 1))
        gp_sql_check(catalogue, SQLITE_NOTADB);
    else if (version > newest)
        gp_sql_fail(catalogue,
                    "%s: the catalogue is from a newer gridpress (its version is %d, and this "
                    "program knows up to %d); upgrade gridpress",
                    catalogue->path, (int)version, newest);
    return (int)version;
}
