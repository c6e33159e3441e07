#include "studio/folder.h"

#include "files/fence.h"
#include "files/file.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_NAME_BYTES = 200, MOST_NAMESAKES = 10000 };

char *studio_path(const char *folder, const char *name, gp_error *error)
{
    bool is_plain = *name && !strchr(".-", *name) && strlen(name) <= MOST_NAME_BYTES;
    for (const char *at = name; *at; at++)
        is_plain = is_plain && *at != '/' && !g_ascii_iscntrl(*at);
    if (!is_plain) {
        gp_error_set(error, GP_ERROR_USAGE,
                     "'%s' cannot name a file: use up to %d bytes, without '/', and start with "
                     "neither '.' nor '-'",
                     name, MOST_NAME_BYTES);
        return NULL;
    }
    g_autofree char *path = g_build_filename(folder, name, NULL);
    return gp_fence_check(path, error) ? g_steal_pointer(&path) : NULL;
}

char *studio_store(const char *folder, const char *name, GBytes *contents, gp_error *error)
{
    const char *extension = strrchr(name, '.') ? strrchr(name, '.') : "";
    int stem = (int)(strlen(name) - strlen(extension));
    for (int number = 1; number <= MOST_NAMESAKES; number++) {
        g_autofree char *numbered = g_strdup_printf("%.*s-%d%s", stem, name, number, extension);
        g_autofree char *path = studio_path(folder, number > 1 ? numbered : name, error);
        if (!path)
            return NULL;
        if (g_file_test(path, G_FILE_TEST_EXISTS)) {
            g_autoptr(GBytes) present =
                g_file_test(path, G_FILE_TEST_IS_REGULAR) ? studio_map(path, error) : NULL;
            if (present && g_bytes_equal(present, contents))
                return g_steal_pointer(&path);
            continue;
        }
        g_mkdir_with_parents(folder, 0777); /* the write reports a failure */
        return gp_file_save(path, g_bytes_ref(contents), error) ? g_steal_pointer(&path) : NULL;
    }
    gp_error_set(error, GP_ERROR_CONFLICT, "too many files are called %s: rename it", name);
    return NULL;
}

static int compare_names(const void *a, const void *b)
{
    return strverscmp(*(const char *const *)a, *(const char *const *)b);
}

char **studio_list(const char *folder)
{
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    g_autoptr(GDir) listing = g_dir_open(folder, 0, NULL);
    for (const char *name; listing && (name = g_dir_read_name(listing));)
        g_strv_builder_add(builder, name);
    char **names = g_strv_builder_end(builder);
    qsort(names, g_strv_length(names), sizeof *names, compare_names);
    return names;
}

GBytes *studio_map(const char *path, gp_error *error)
{
    g_autoptr(GError) failure = NULL;
    g_autoptr(GMappedFile) file = g_mapped_file_new(path, FALSE, &failure);
    if (!file)
        gp_error_set(error, GP_ERROR_NOT_FOUND, "%s", failure->message);
    return file ? g_mapped_file_get_bytes(file) : NULL;
}
