#include "publish/folder.h"

#include "files/file.h"
#include "publish/delivery.h"
#include "publish/manifest.h"

#include <errno.h>
#include <fcntl.h>
#include <ftw.h>
#include <stdio.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#define HIDDEN_SUFFIX ".part"
/* An empty folder in a hidden one, which tells that from a user's own of such a name. */
#define MARKER ".gridpress"

enum { PAUSE_MICROSECONDS = 10000, PAUSES_BEFORE_NOTICE = 300, MOST_VANISHINGS = 100 };

struct gp_folder {
    gp_delivery delivery; /* from the hidden folder */
    int lock;             /* the hidden folder, open and locked; -1 until then */
    bool made_out;        /* so a failure takes it away again */
    GPtrArray *names;     /* of the staged files */
    GHashTable *withheld;
    GStringChunk *strings;
};

static bool fail_to_write(const gp_folder *folder, gp_error *error)
{
    return gp_fail(error, "cannot write to %s: %s; choose another folder with " GP_OPTION("out"),
                   folder->delivery.to, g_strerror(errno));
}

static int remove_below_top(const char *path, const struct stat *status, int kind,
                            struct FTW *place)
{
    (void)status, (void)kind;
    bool is_marker = place->level == 1 && g_str_equal(path + place->base, MARKER);
    return place->level && !is_marker ? remove(path) : 0;
}

/* The manifest goes first, since it says that the rest is to be moved in. */
static bool empty_hidden_folder(const gp_folder *folder)
{
    return (unlinkat(folder->lock, GP_MANIFEST_NAME, 0) == 0 || errno == ENOENT) &&
           nftw(folder->delivery.from, remove_below_top, 8, FTW_DEPTH | FTW_PHYS) == 0;
}

bool gp_folder_restart(gp_folder *folder, gp_error *error)
{
    g_ptr_array_set_size(folder->names, 0);
    g_hash_table_remove_all(folder->withheld);
    bool is_marked = mkdirat(folder->lock, MARKER, 0777) == 0 || errno == EEXIST;
    if (!is_marked || !empty_hidden_folder(folder))
        return fail_to_write(folder, error);
    /* Or a power cut could bring back files that were delivered, to be delivered again. */
    return fsync(folder->lock) == 0 || errno == EINVAL || fail_to_write(folder, error);
}

/* A flock() belongs to the open file and not to the process, so it holds between threads too. It is
 * polled so that the wait can be cancelled. Some network file systems have no locks; the ledger
 * does not depend on this one. */
static bool take_lock(const gp_folder *folder, int lock, bool waits, gp_error *error)
{
    const gp_progress *progress = folder->delivery.publisher->progress;
    for (int pauses = 0; flock(lock, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK; pauses++) {
        if (!waits)
            return gp_fail_as(error, GP_ERROR_BUSY, "%s is being written", folder->delivery.to);
        if (!gp_progress_check(progress, error))
            return false;
        if (pauses == PAUSES_BEFORE_NOTICE)
            gp_progress_notice(progress, "waiting for another program that is writing %s",
                               folder->delivery.to);
        g_usleep(PAUSE_MICROSECONDS);
    }
    return true;
}

/* The hidden folder has a fixed name, so the next run finds what a killed one left. Its holder
 * removes it before letting go, and perhaps `out` too, and whoever was waiting then starts again.
 */
static bool lock_hidden_folder(gp_folder *folder, bool waits, gp_error *error)
{
    const char *hidden = folder->delivery.from;
    for (int vanishings = 0; folder->lock < 0;) {
        int lock = g_mkdir_with_parents(hidden, 0777) == 0
                       ? open(hidden, O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC)
                       : -1;
        if (lock < 0) {
            /* GLib says ENOTDIR of a folder that vanishes between two of its checks. */
            if ((errno != ENOENT && errno != ENOTDIR) || ++vanishings == MOST_VANISHINGS)
                return fail_to_write(folder, error);
            continue;
        }
        bool is_taken = take_lock(folder, lock, waits, error);
        struct stat held, present;
        if (is_taken && fstat(lock, &held) == 0 && stat(hidden, &present) == 0 &&
            held.st_ino == present.st_ino)
            folder->lock = lock;
        else
            close(lock);
        if (!is_taken)
            return false;
    }
    return true;
}

static bool can_be_filled(const char *path)
{
    g_autofree char *inside = g_build_filename(path, ".", NULL);
    return access(inside, W_OK | X_OK) == 0 || errno == ENOENT;
}

gp_folder *gp_folder_open(const gp_publisher *publisher, const char *name, bool waits,
                          gp_error *error)
{
    g_autoptr(gp_folder) folder = g_new(gp_folder, 1);
    g_autofree char *hidden_name = g_strconcat(".", name, HIDDEN_SUFFIX, NULL);
    *folder = (gp_folder){
        .delivery = {publisher, g_build_filename(publisher->out, hidden_name, NULL),
                     g_build_filename(publisher->out, name, NULL)},
        .lock = -1,
        .made_out = !g_file_test(publisher->out, G_FILE_TEST_EXISTS),
        .names = g_ptr_array_new(),
        .withheld = g_hash_table_new(g_str_hash, g_str_equal),
        .strings = g_string_chunk_new(4096),
    };
    if (!can_be_filled(folder->delivery.to)) {
        fail_to_write(folder, error);
        return NULL;
    }
    if (!lock_hidden_folder(folder, waits, error))
        return NULL;
    /* This keeps every file in some manifest. If it fails, the edition is still unfinished. */
    gp_delivery_finish(&folder->delivery, &(gp_error){0});
    return gp_folder_restart(folder, error) ? g_steal_pointer(&folder) : NULL;
}

static bool is_ours(const char *out, const char *entry)
{
    g_autofree char *path = g_build_filename(out, entry, NULL);
    g_autofree char *marker = g_build_filename(path, MARKER, NULL);
    g_autoptr(GDir) folder = g_dir_open(path, 0, NULL);
    return folder && (!g_dir_read_name(folder) || g_file_test(marker, G_FILE_TEST_IS_DIR));
}

char **gp_folders_begun(const char *out)
{
    g_autoptr(GStrvBuilder) names = g_strv_builder_new();
    g_autoptr(GDir) folder = g_dir_open(out, 0, NULL);
    for (const char *entry; folder && (entry = g_dir_read_name(folder));) {
        if (*entry != '.' || !g_str_has_suffix(entry + 1, HIDDEN_SUFFIX) || !is_ours(out, entry))
            continue;
        g_autofree char *name = g_strndup(entry + 1, strlen(entry + 1) - strlen(HIDDEN_SUFFIX));
        g_strv_builder_add(names, name);
    }
    return g_strv_builder_end(names);
}

const char *gp_folder_path(const gp_folder *folder)
{
    return folder->delivery.to;
}

const char *gp_folder_file(gp_folder *folder, const char *name, gp_error *error)
{
    g_autofree char *path = g_build_filename(folder->delivery.from, name, NULL);
    g_autofree char *parent = g_path_get_dirname(path);
    if (g_mkdir_with_parents(parent, 0777) != 0) {
        fail_to_write(folder, error);
        return NULL;
    }
    g_ptr_array_add(folder->names, g_string_chunk_insert(folder->strings, name));
    return g_string_chunk_insert(folder->strings, path);
}

static bool stage(const char *path, const char *bytes, size_t size, gp_error *error)
{
    FILE *file = fopen(path, "wbe");
    bool written = file && fwrite(bytes, 1, size, file) == size && fflush(file) == 0;
#ifdef SYNC_FILE_RANGE_WRITE
    /* The disk gets on with it meanwhile, and the commit has little to wait for. */
    if (written)
        sync_file_range(fileno(file), 0, 0, SYNC_FILE_RANGE_WRITE);
#endif
    if (file && fclose(file) != 0)
        written = false;
    return written || gp_fail(error, "%s: cannot write: %s", path, g_strerror(errno));
}

bool gp_folder_save(const char *path, GBytes *made, gp_error *error)
{
    g_autoptr(GBytes) file = made;
    return file && stage(path, g_bytes_get_data(file, NULL), g_bytes_get_size(file), error);
}

bool gp_folder_write(gp_folder *folder, const char *name, const void *bytes, size_t size,
                     gp_error *error)
{
    const char *path = gp_folder_file(folder, name, error);
    return path && stage(path, bytes, size, error);
}

void gp_folder_withhold(gp_folder *folder, const char *slot)
{
    g_hash_table_add(folder->withheld, g_string_chunk_insert(folder->strings, slot));
}

bool gp_folder_commit(gp_folder *folder, const gp_edition *edition, gp_error *error)
{
    const gp_publisher *publisher = folder->delivery.publisher;
    g_autoptr(GArray) files = gp_delivery_prepare(&folder->delivery, folder->names, error);
    if (!files)
        return false;
    g_autofree char *manifest =
        gp_manifest_write(edition, publisher->dry_run, folder->withheld, files);
    const char *path = gp_folder_file(folder, GP_MANIFEST_NAME, error);
    if (!path || !gp_file_write(path, manifest, strlen(manifest), error) ||
        !gp_delivery_finish(&folder->delivery, error))
        return false;
    if (publisher->edition_written)
        publisher->edition_written(publisher->context, edition, folder->delivery.to);
    return true;
}

bool gp_folder_remove(gp_folder *folder, gp_error *error)
{
    return gp_delivery_remove(&folder->delivery, error);
}

void gp_folder_free(gp_folder *folder)
{
    if (!folder)
        return;
    if (folder->lock >= 0) {
        if (empty_hidden_folder(folder) && unlinkat(folder->lock, MARKER, AT_REMOVEDIR) == 0)
            rmdir(folder->delivery.from);
        close(folder->lock);
    }
    if (folder->made_out)
        rmdir(folder->delivery.publisher->out); /* only if it is empty */
    g_free(folder->delivery.from);
    g_free(folder->delivery.to);
    g_ptr_array_unref(folder->names);
    g_hash_table_unref(folder->withheld);
    g_string_chunk_free(folder->strings);
    g_free(folder);
}
