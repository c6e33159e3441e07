#include "publish/delivery.h"

#include "base/pool.h"
#include "files/sha256.h"
#include "publish/manifest.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <unistd.h>

static bool fail_at(const char *action, const char *path, gp_error *error)
{
    return gp_fail(error, "cannot %s %s: %s", action, path, g_strerror(errno));
}

/* NULL if the file cannot be read. */
static char *checksum(const char *folder, const char *name, uint64_t *bytes)
{
    g_autofree char *path = g_build_filename(folder, name, NULL);
    g_autoptr(GMappedFile) file = g_mapped_file_new(path, FALSE, NULL);
    if (!file)
        return NULL;
    if (bytes)
        *bytes = g_mapped_file_get_length(file);
    return gp_sha256(g_mapped_file_get_contents(file), g_mapped_file_get_length(file));
}

static bool holds(const char *folder, const gp_manifest_file *file)
{
    g_autofree char *present = checksum(folder, file->path, NULL);
    return g_strcmp0(present, file->sha256) == 0;
}

/* A folder may have gone with its last file, and some file systems cannot flush one. */
static bool flush(const char *folder, const char *name, gp_error *error)
{
    g_autofree char *path = g_build_filename(folder, name, NULL);
    int file = open(path, O_RDONLY | O_CLOEXEC);
    if (file < 0)
        return errno == ENOENT || fail_at("write", path, error);
    bool done = fsync(file) == 0 || errno == EINVAL || fail_at("write", path, error);
    close(file);
    return done;
}

/* Flushes the names of `files`, which may be NULL: each folder that has one, and then `top`. */
static bool flush_folders(const char *top, const GArray *files, gp_error *error)
{
    g_autoptr(GHashTable) done = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (unsigned i = 0; files && i < files->len; i++) {
        char *folder = g_path_get_dirname(g_array_index(files, gp_manifest_file, i).path);
        if (g_hash_table_add(done, folder) && !g_str_equal(folder, ".") &&
            !flush(top, folder, error))
            return false;
    }
    return flush(top, ".", error);
}

typedef struct preparation {
    const gp_delivery *delivery;
    GArray *files;
    gp_error **errors; /* by file */
} preparation;

static void prepare_file(int index, void *context)
{
    const preparation *work = context;
    const gp_delivery *delivery = work->delivery;
    gp_manifest_file *file = &g_array_index(work->files, gp_manifest_file, index);
    gp_error error;
    file->sha256 = checksum(delivery->from, file->path, &file->bytes);
    bool is_ready = file->sha256
                        ? holds(delivery->to, file) || flush(delivery->from, file->path, &error)
                        : fail_at("read back", file->path, &error);
    work->errors[index] = is_ready ? NULL : g_memdup2(&error, sizeof error);
}

GArray *gp_delivery_prepare(const gp_delivery *delivery, const GPtrArray *names, gp_error *error)
{
    /* Threads mostly wait for the disk here, and it serves several at once. */
    enum { WAITERS_A_THREAD = 4 };
    int threads = delivery->publisher->threads;
    g_autoptr(GArray) files = gp_manifest_files_new();
    for (unsigned i = 0; i < names->len; i++)
        g_array_append_vals(files, &(gp_manifest_file){.path = g_strdup(names->pdata[i])}, 1);
    g_autofree gp_error **errors = g_new0(gp_error *, files->len);
    gp_pool_each((int)files->len, threads > 1 ? WAITERS_A_THREAD * threads : 1, prepare_file,
                 &(preparation){delivery, files, errors});
    bool is_ready = true;
    for (unsigned i = 0; i < files->len; i++) {
        if (errors[i] && is_ready)
            *error = *errors[i];
        is_ready = is_ready && !errors[i];
        g_free(errors[i]);
    }
    return is_ready ? g_steal_pointer(&files) : NULL;
}

static void report(const gp_delivery *delivery, const char *path, bool is_removed)
{
    const gp_publisher *publisher = delivery->publisher;
    if (publisher->file_changed)
        publisher->file_changed(publisher->context, path, is_removed);
}

static bool move_in(const gp_delivery *delivery, const gp_manifest_file *file, gp_error *error)
{
    if (holds(delivery->to, file))
        return true;
    g_autofree char *from = g_build_filename(delivery->from, file->path, NULL);
    g_autofree char *to = g_build_filename(delivery->to, file->path, NULL);
    g_autofree char *parent = g_path_get_dirname(to);
    if (g_mkdir_with_parents(parent, 0777) != 0)
        return fail_at("make the folder", parent, error);
    if (rename(from, to) != 0)
        return fail_at("write", to, error);
    report(delivery, to, false);
    return true;
}

/* With no checksum in `file`, whatever it holds. */
static bool remove_file(const gp_delivery *delivery, const gp_manifest_file *file, gp_error *error)
{
    g_autofree char *path = g_build_filename(delivery->to, file->path, NULL);
    if (g_file_test(path, G_FILE_TEST_IS_REGULAR)) {
        if (file->sha256 && !holds(delivery->to, file))
            gp_progress_notice(
                delivery->publisher->progress,
                "%s is no longer part of the edition, but has been edited, so it stays.", path);
        else if (unlink(path) == 0)
            report(delivery, path, true);
        else
            return fail_at("remove", path, error);
    }
    g_autofree char *parent = g_path_get_dirname(path);
    rmdir(parent); /* only if that was its last file */
    return true;
}

static GArray *read_manifest(const char *folder)
{
    g_autofree char *path = g_build_filename(folder, GP_MANIFEST_NAME, NULL);
    return gp_manifest_read_files(path);
}

/* `kept` may be NULL. */
static bool remove_all_but(const gp_delivery *delivery, const GArray *kept, gp_error *error)
{
    g_autoptr(GHashTable) names = g_hash_table_new(g_str_hash, g_str_equal);
    for (unsigned i = 0; kept && i < kept->len; i++)
        g_hash_table_add(names, g_array_index(kept, gp_manifest_file, i).path);
    g_autoptr(GArray) old = read_manifest(delivery->to);
    bool has_removed = false;
    for (unsigned i = 0; old && i < old->len; i++) {
        const gp_manifest_file *file = &g_array_index(old, gp_manifest_file, i);
        if (g_hash_table_contains(names, file->path))
            continue;
        if (!remove_file(delivery, file, error))
            return false;
        has_removed = true;
    }
    return !has_removed || flush_folders(delivery->to, old, error);
}

bool gp_delivery_finish(const gp_delivery *delivery, gp_error *error)
{
    g_autoptr(GArray) files = read_manifest(delivery->from);
    if (!files)
        return true;
    const char *out = delivery->publisher->out;
    if (!flush(delivery->from, GP_MANIFEST_NAME, error) ||
        !flush_folders(delivery->from, files, error) || !flush(out, ".", error) ||
        !remove_all_but(delivery, files, error))
        return false;
    for (unsigned i = 0; i < files->len; i++)
        if (!move_in(delivery, &g_array_index(files, gp_manifest_file, i), error))
            return false;
    g_autofree char *sum = checksum(delivery->from, GP_MANIFEST_NAME, NULL);
    if (!flush_folders(delivery->to, files, error) ||
        !move_in(delivery, &(gp_manifest_file){.path = GP_MANIFEST_NAME, .sha256 = sum}, error))
        return false;
    /* `out` may be new. The folder above it need not be one that we can read. */
    flush(out, "..", &(gp_error){0});
    return flush(delivery->to, ".", error) && flush(out, ".", error);
}

bool gp_delivery_remove(const gp_delivery *delivery, gp_error *error)
{
    if (!remove_all_but(delivery, NULL, error) ||
        !remove_file(delivery, &(gp_manifest_file){.path = GP_MANIFEST_NAME}, error))
        return false;
    return flush(delivery->to, ".", error) && flush(delivery->publisher->out, ".", error);
}
