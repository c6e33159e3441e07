#include "files/file.h"

#include "files/fence.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Returns how it ended, as an errno. A pipe or device has no size to ask for beforehand. */
static int read_within_limit(FILE *file, GByteArray *contents)
{
    guint8 block[BUFSIZ];
    for (size_t size; (size = fread(block, 1, sizeof block, file)) > 0;) {
        if (contents->len + size >= (size_t)GP_FILE_MOST_MB << 20)
            return EFBIG;
        g_byte_array_append(contents, block, size);
    }
    return ferror(file) ? errno : 0;
}

GBytes *gp_file_read(const char *path, gp_error *error)
{
    if (!gp_fence_check(path, error))
        return NULL;
    g_autoptr(GByteArray) contents = g_byte_array_new();
    FILE *file = fopen(path, "rbe");
    int cause = file ? read_within_limit(file, contents) : errno;
    if (file)
        (void)fclose(file);
    if (cause == 0) {
        size_t size = g_byte_array_append(contents, (const guint8 *)"", 1)->len - 1;
        return g_bytes_new_take(g_byte_array_free(g_steal_pointer(&contents), FALSE), size);
    }
    if (cause == EFBIG)
        gp_error_set(error, GP_ERROR_FAILED, "%s is past the limit of %d MB for a file", path,
                     GP_FILE_MOST_MB);
    else
        gp_error_set(error, GP_ERROR_FAILED, "%s: cannot read: %s", path, g_strerror(cause));
    return NULL;
}

static bool write_in_place(const char *path, const void *bytes, size_t size, gp_error *error)
{
    FILE *file = fopen(path, "wb");
    bool written = file && fwrite(bytes, 1, size, file) == size;
    if (file && fclose(file) != 0)
        written = false;
    return written || gp_fail(error, "%s: cannot write: %s", path, g_strerror(errno));
}

bool gp_file_write(const char *path, const void *bytes, size_t size, gp_error *error)
{
    if (g_file_test(path, G_FILE_TEST_EXISTS) && !g_file_test(path, G_FILE_TEST_IS_REGULAR))
        return write_in_place(path, bytes, size, error);
    g_autofree char *folder = g_path_get_dirname(path);
    if (!g_file_test(folder, G_FILE_TEST_IS_DIR))
        return gp_fail(error, "%s: cannot write: there is no folder %s; make it first", path,
                       folder);
    g_autofree char *target = realpath(path, NULL);
    g_autoptr(GError) failure = NULL;
    if (!g_file_set_contents_full(target ? target : path, bytes, (gssize)size,
                                  G_FILE_SET_CONTENTS_CONSISTENT, 0666, &failure)) {
        /* GLib's message starts with the temporary file's name, which means nothing to a user. */
        const char *cause = g_strrstr(failure->message, ": ");
        return gp_fail(error, "%s: cannot write: %s", path, cause ? cause + 2 : failure->message);
    }
    return true;
}

bool gp_file_save(const char *path, GBytes *made, gp_error *error)
{
    g_autoptr(GBytes) file = made;
    return file && gp_file_write(path, g_bytes_get_data(file, NULL), g_bytes_get_size(file), error);
}
