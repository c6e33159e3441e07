#include "db/backup.h"

#include "db/connect.h"
#include "db/schema.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <unistd.h>

static bool is_same_file(const char *a, const char *b)
{
    GStatBuf first, second;
    return g_stat(a, &first) == 0 && g_stat(b, &second) == 0 && first.st_dev == second.st_dev &&
           first.st_ino == second.st_ino;
}

static bool check_destination(const gp_catalogue *catalogue, const char *path, bool replace,
                              gp_error *error)
{
    if (is_same_file(catalogue->path, path))
        return gp_fail(error, "%s: this is the catalogue itself; give the backup another name",
                       path);
    if (g_file_test(path, G_FILE_TEST_IS_DIR))
        return gp_fail(error, "%s: this is a folder; give the backup a name inside it", path);
    if (g_file_test(path, G_FILE_TEST_EXISTS)) {
        if (!replace)
            return gp_fail(
                error, "%s: the file exists; give another name, or " GP_OPTION("replace"), path);
        g_autoptr(gp_catalogue) old = gp_catalogue_connect(path, GP_CATALOGUE_READ, NULL);
        gp_sql_begin(old, GP_SQL_READ);
        gp_catalogue_version(old, gp_current_schema.version);
        if (!gp_sql_end(old, error))
            return gp_fail(error, "%s: only a sound catalogue is replaced; give another name",
                           path);
    }
    /* SQLite would play an old log into the new file. */
    g_autofree char *log = g_strconcat(path, "-wal", NULL);
    if (g_file_test(log, G_FILE_TEST_EXISTS))
        return gp_fail(error, "%s: a catalogue of this name is in use; give another name", path);
    return true;
}

static bool copy_pages(gp_catalogue *catalogue, const char *draft, const char *path,
                       gp_error *error)
{
    g_autoptr(gp_catalogue) copy = gp_catalogue_connect(draft, GP_CATALOGUE_WRITE, NULL);
    /* Errors speak of the file that was asked for. */
    g_free(copy->path);
    copy->path = g_strdup(path);
    gp_sql_begin(copy, GP_SQL_BARE);
    gp_sql_script(copy, "PRAGMA journal_mode = OFF; PRAGMA synchronous = FULL");
    gp_sql_copy(copy, catalogue);
    return gp_sql_end(copy, error);
}

static bool sync_folder_of(const char *path)
{
    g_autofree char *name = g_path_get_dirname(path);
    int folder = g_open(name, O_RDONLY | O_DIRECTORY, 0);
    if (folder < 0)
        return false;
    /* Some file systems cannot sync a folder, and need not. */
    bool synced = g_fsync(folder) == 0 || errno == EINVAL;
    return close(folder) == 0 && synced;
}

static bool fail_to_write(const char *path, gp_error *error)
{
    return gp_fail(error, "%s: cannot write the backup: %s; choose a folder that can be written",
                   path, g_strerror(errno));
}

bool gp_catalogue_backup(gp_catalogue *catalogue, const char *path, bool replace, gp_error *error)
{
    if (!check_destination(catalogue, path, replace, error))
        return false;
    g_autofree char *draft = g_strconcat(path, ".XXXXXX", NULL);
    int descriptor = g_mkstemp_full(draft, O_RDWR, 0666);
    if (descriptor < 0 || close(descriptor) != 0)
        return fail_to_write(path, error);
    gp_sql_begin(catalogue, GP_SQL_BARE);
    bool copied = copy_pages(catalogue, draft, path, error);
    bool done = gp_sql_end(catalogue, error) && copied;
    if (done && (g_rename(draft, path) != 0 || !sync_folder_of(path)))
        done = fail_to_write(path, error);
    if (!done)
        g_unlink(draft);
    return done;
}
