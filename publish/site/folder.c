#include "publish/site/folder.h"

#include "base/mention.h"
#include "files/file.h"
#include "render/web/site/files.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

/* The publication's name, and then a file's name on each line. */
#define LIST_NAME ".gridpress-site"

struct gp_site_folder {
    char *path;
    int descriptor; /* holds the lock */
};

gp_site_folder *gp_site_folder_open(const char *path, gp_error *error)
{
    g_autoptr(gp_site_folder) folder = g_new(gp_site_folder, 1);
    *folder = (gp_site_folder){g_strdup(path), -1};
    if (g_mkdir_with_parents(path, 0777) == 0)
        folder->descriptor = open(path, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (folder->descriptor >= 0 && flock(folder->descriptor, LOCK_EX) == 0)
        return g_steal_pointer(&folder);
    gp_error_set(error, GP_ERROR_FAILED, "%s: cannot use as a folder: %s", path, g_strerror(errno));
    return NULL;
}

void gp_site_folder_free(gp_site_folder *folder)
{
    if (!folder)
        return;
    if (folder->descriptor >= 0)
        close(folder->descriptor);
    g_free(folder->path);
    g_free(folder);
}

static bool has_file(const gp_site_folder *folder, const char *name)
{
    struct stat status;
    return fstatat(folder->descriptor, name, &status, AT_SYMLINK_NOFOLLOW) == 0;
}

/* Adds the names that earlier runs wrote to a set. */
static bool read_list(const gp_site_folder *folder, const char *publication, GHashTable *names,
                      gp_error *error)
{
    if (!has_file(folder, LIST_NAME))
        return true;
    g_autofree char *path = g_build_filename(folder->path, LIST_NAME, NULL);
    g_autoptr(GBytes) text = gp_file_read(path, error);
    if (!text)
        return false;
    g_auto(GStrv) lines = g_strsplit_set(g_bytes_get_data(text, NULL), "\r\n", -1);
    if (g_strcmp0(lines[0], publication) != 0)
        return gp_fail_as(error, GP_ERROR_CONFLICT,
                          "%s holds the site of '%s': give '%s' another " GP_OPTION("out"),
                          folder->path, lines[0] ? lines[0] : "", publication);
    for (char **line = lines + 1; *line; line++)
        if (**line && **line != '.' && !strchr(*line, '/'))
            g_hash_table_add(names, g_strdup(*line));
    return true;
}

/* Leaves a file alone that has these contents, so that a copy to a server skips it too. */
static bool write_if_changed(const gp_site_folder *folder, const char *name, GBytes *contents,
                             int *written, gp_error *error)
{
    g_autofree char *path = g_build_filename(folder->path, name, NULL);
    g_autoptr(GBytes) present = gp_file_read(path, &(gp_error){0});
    if (present && g_bytes_equal(present, contents))
        return true;
    ++*written;
    return gp_file_write(path, g_bytes_get_data(contents, NULL), g_bytes_get_size(contents), error);
}

static bool write_list(const gp_site_folder *folder, const char *publication, GHashTable *names,
                       gp_error *error)
{
    GString *text = g_string_new(publication);
    g_autoptr(GList) sorted = g_list_sort(g_hash_table_get_keys(names), (GCompareFunc)strcmp);
    for (const GList *name = sorted; name; name = name->next)
        g_string_append_printf(text, "\n%s", (const char *)name->data);
    g_autoptr(GBytes) contents = g_string_free_to_bytes(g_string_append_c(text, '\n'));
    return write_if_changed(folder, LIST_NAME, contents, &(int){0}, error);
}

static bool remove_others(const gp_site_folder *folder, GHashTable *listed, GHashTable *wanted,
                          int *removed, gp_error *error)
{
    g_autoptr(GList) names = g_hash_table_get_keys(listed);
    for (const GList *name = names; name; name = name->next) {
        if (g_hash_table_contains(wanted, name->data))
            continue;
        if (unlinkat(folder->descriptor, name->data, 0) == 0)
            ++*removed;
        else if (errno != ENOENT)
            return gp_fail(error, "%s/%s: cannot remove: %s", folder->path,
                           (const char *)name->data, g_strerror(errno));
    }
    return true;
}

bool gp_site_folder_update(gp_site_folder *folder, const gp_web_site *site,
                           const gp_progress *progress, gp_site_changes *changes, gp_error *error)
{
    g_autoptr(GArray) files = gp_site_files(site);
    g_autoptr(GHashTable) listed = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GHashTable) wanted = g_hash_table_new(g_str_hash, g_str_equal);
    if (!read_list(folder, site->publication, listed, error))
        return false;
    for (unsigned i = 0; i < files->len; i++) {
        char *name = g_array_index(files, gp_site_file, i).name;
        g_hash_table_add(wanted, name);
        if (g_hash_table_add(listed, g_strdup(name)) && has_file(folder, name))
            return gp_fail_as(error, GP_ERROR_CONFLICT,
                              "%s/%s is not the site's own, and would be lost: move it, or "
                              "give the site another " GP_OPTION("out"),
                              folder->path, name);
    }
    if (!write_list(folder, site->publication, listed, error))
        return false;
    for (unsigned i = 0; i < files->len; i++) {
        const gp_site_file *file = &g_array_index(files, gp_site_file, i);
        if (!gp_progress_check(progress, error))
            return false;
        g_autoptr(GBytes) contents = file->make(site, file->number, error);
        if (!contents || !write_if_changed(folder, file->name, contents, &changes->written, error))
            return false;
        gp_progress_advance(progress, "Writing the site", i + 1, files->len);
    }
    if (!remove_others(folder, listed, wanted, &changes->removed, error))
        return false;
    return write_list(folder, site->publication, wanted, error);
}
