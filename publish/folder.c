#include "publish/folder.h"

#include "files/file.h"
#include "publish/manifest.h"

#include <errno.h>
#include <fcntl.h>
#include <ftw.h>
#include <stdio.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

struct gp_folder {
    const gp_publisher *publisher;
    char *path, *hidden;
    int lock;         /* the hidden folder, open and locked; -1 until then */
    bool made_out;    /* so a failure takes it away again */
    GPtrArray *names; /* of the staged files */
    GStringChunk *strings;
};

static bool fail_at(const char *action, const char *path, gp_error *error)
{
    return gp_fail(error, "cannot %s %s: %s", action, path, g_strerror(errno));
}

static int remove_below_top(const char *path, const struct stat *status, int kind,
                            struct FTW *place)
{
    (void)status, (void)kind;
    return place->level ? remove(path) : 0;
}

static bool empty_hidden_folder(const gp_folder *folder)
{
    return nftw(folder->hidden, remove_below_top, 8, FTW_DEPTH | FTW_PHYS) == 0;
}

/* The hidden folder has a fixed name, so the next run finds and clears what a killed one left. Its
 * holder removes it before letting go, and whoever was waiting for it then starts again. */
static bool lock_hidden_folder(gp_folder *folder)
{
    while (g_mkdir_with_parents(folder->hidden, 0777) == 0) {
        int lock = open(folder->hidden, O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC);
        if (lock < 0 && errno == ENOENT)
            continue;
        if (lock < 0)
            return false;
        /* Some network file systems have no locks; the ledger does not depend on this one. */
        while (flock(lock, LOCK_EX) != 0 && errno == EINTR) {
        }
        struct stat held, present;
        if (fstat(lock, &held) == 0 && stat(folder->hidden, &present) == 0 &&
            held.st_ino == present.st_ino) {
            folder->lock = lock;
            return empty_hidden_folder(folder);
        }
        close(lock);
    }
    return false;
}

static bool can_be_filled(const char *path)
{
    g_autofree char *inside = g_build_filename(path, ".", NULL);
    return access(inside, W_OK | X_OK) == 0 || errno == ENOENT;
}

gp_folder *gp_folder_open(const gp_publisher *publisher, const char *name, gp_error *error)
{
    g_autoptr(gp_folder) folder = g_new(gp_folder, 1);
    g_autofree char *hidden_name = g_strconcat(".", name, ".part", NULL);
    *folder = (gp_folder){
        .publisher = publisher,
        .path = g_build_filename(publisher->out, name, NULL),
        .hidden = g_build_filename(publisher->out, hidden_name, NULL),
        .lock = -1,
        .made_out = !g_file_test(publisher->out, G_FILE_TEST_EXISTS),
        .names = g_ptr_array_new(),
        .strings = g_string_chunk_new(4096),
    };
    if (can_be_filled(folder->path) && lock_hidden_folder(folder))
        return g_steal_pointer(&folder);
    gp_error_set(error, GP_ERROR_FAILED,
                 "cannot write to %s: %s; choose another folder with " GP_OPTION("out"),
                 folder->path, g_strerror(errno));
    return NULL;
}

static bool make_parent(const char *path, gp_error *error)
{
    g_autofree char *parent = g_path_get_dirname(path);
    return g_mkdir_with_parents(parent, 0777) == 0 || fail_at("make the folder", parent, error);
}

const char *gp_folder_path(const gp_folder *folder)
{
    return folder->path;
}

const char *gp_folder_file(gp_folder *folder, const char *name, gp_error *error)
{
    g_autofree char *path = g_build_filename(folder->hidden, name, NULL);
    if (!make_parent(path, error))
        return NULL;
    g_ptr_array_add(folder->names, g_string_chunk_insert(folder->strings, name));
    return g_string_chunk_insert(folder->strings, path);
}

bool gp_folder_write(gp_folder *folder, const char *name, const void *bytes, size_t size,
                     gp_error *error)
{
    const char *path = gp_folder_file(folder, name, error);
    return path && gp_file_write(path, bytes, size, error);
}

/* NULL if the file cannot be read. */
static char *checksum(const char *path, uint64_t *bytes)
{
    g_autoptr(GMappedFile) file = g_mapped_file_new(path, FALSE, NULL);
    if (!file)
        return NULL;
    if (bytes)
        *bytes = g_mapped_file_get_length(file);
    return g_compute_checksum_for_data(G_CHECKSUM_SHA256,
                                       (const guchar *)g_mapped_file_get_contents(file),
                                       g_mapped_file_get_length(file));
}

static bool flush_to_disk(const char *path, gp_error *error)
{
    int file = open(path, O_RDONLY | O_CLOEXEC);
    /* EINVAL: this file system cannot flush folders. */
    bool done =
        (file >= 0 && (fsync(file) == 0 || errno == EINVAL)) || fail_at("write", path, error);
    if (file >= 0)
        close(file);
    return done;
}

static void report(const gp_folder *folder, const char *path, bool is_removed)
{
    if (folder->publisher->file_changed)
        folder->publisher->file_changed(folder->publisher->context, path, is_removed);
}

static bool list_staged(const gp_folder *folder, const char *name, GArray *files, gp_error *error)
{
    g_autofree char *path = g_build_filename(folder->hidden, name, NULL);
    gp_manifest_file file = {.path = g_strdup(name)};
    file.sha256 = checksum(path, &file.bytes);
    g_array_append_val(files, file);
    return file.sha256 || fail_at("read back", path, error);
}

static bool move_in(const gp_folder *folder, const gp_manifest_file *file, gp_error *error)
{
    g_autofree char *from = g_build_filename(folder->hidden, file->path, NULL);
    g_autofree char *to = g_build_filename(folder->path, file->path, NULL);
    g_autofree char *present = checksum(to, NULL);
    if (g_strcmp0(present, file->sha256) == 0)
        return true;
    if (!flush_to_disk(from, error) || !make_parent(to, error))
        return false;
    if (rename(from, to) != 0)
        return fail_at("write", to, error);
    report(folder, to, false);
    return true;
}

static bool remove_file(const gp_folder *folder, const gp_manifest_file *file, gp_error *error)
{
    g_autofree char *path = g_build_filename(folder->path, file->path, NULL);
    g_autofree char *present = checksum(path, NULL);
    if (!present)
        return true;
    if (file->sha256 && strcmp(present, file->sha256) != 0) {
        gp_progress_notice(folder->publisher->progress,
                           "%s is no longer part of the edition, but has been edited, so it stays.",
                           path);
        return true;
    }
    if (unlink(path) != 0)
        return fail_at("remove", path, error);
    report(folder, path, true);
    g_autofree char *parent = g_path_get_dirname(path);
    rmdir(parent); /* only if that was its last file */
    return true;
}

static bool remove_unstaged(const gp_folder *folder, gp_error *error)
{
    g_autoptr(GHashTable) staged = g_hash_table_new(g_str_hash, g_str_equal);
    for (unsigned i = 0; i < folder->names->len; i++)
        g_hash_table_add(staged, folder->names->pdata[i]);
    g_autofree char *manifest = g_build_filename(folder->path, GP_MANIFEST_NAME, NULL);
    g_autoptr(GArray) old = gp_manifest_read_files(manifest);
    for (unsigned i = 0; i < old->len; i++) {
        const gp_manifest_file *file = &g_array_index(old, gp_manifest_file, i);
        if (!g_hash_table_contains(staged, file->path) && !remove_file(folder, file, error))
            return false;
    }
    return true;
}

bool gp_folder_commit(gp_folder *folder, const gp_edition *edition, gp_error *error)
{
    const gp_publisher *publisher = folder->publisher;
    g_autoptr(GArray) files = gp_manifest_files_new();
    for (unsigned i = 0; i < folder->names->len; i++)
        if (!list_staged(folder, folder->names->pdata[i], files, error))
            return false;
    g_autofree char *manifest = gp_manifest_write(edition, publisher->dry_run, files);
    if (!gp_folder_write(folder, GP_MANIFEST_NAME, manifest, strlen(manifest), error) ||
        !list_staged(folder, GP_MANIFEST_NAME, files, error) || !remove_unstaged(folder, error))
        return false;
    for (unsigned i = 0; i < files->len; i++)
        if (!move_in(folder, &g_array_index(files, gp_manifest_file, i), error))
            return false;
    if (!flush_to_disk(folder->path, error) || !flush_to_disk(publisher->out, error))
        return false;
    if (publisher->edition_written)
        publisher->edition_written(publisher->context, edition, folder->path);
    return true;
}

bool gp_folder_remove(gp_folder *folder, gp_error *error)
{
    return remove_unstaged(folder, error) &&
           remove_file(folder, &(gp_manifest_file){.path = GP_MANIFEST_NAME}, error);
}

void gp_folder_free(gp_folder *folder)
{
    if (!folder)
        return;
    if (folder->lock >= 0) {
        if (empty_hidden_folder(folder))
            rmdir(folder->hidden);
        close(folder->lock);
    }
    if (folder->made_out)
        rmdir(folder->publisher->out); /* only if it is empty */
    g_free(folder->path);
    g_free(folder->hidden);
    g_ptr_array_unref(folder->names);
    g_string_chunk_free(folder->strings);
    g_free(folder);
}
