#include "files/fence.h"

#include <errno.h>
#include <glib.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>

static char fenced_folder[PATH_MAX]; /* empty while there is no fence */

bool gp_fence_raise(const char *folder, gp_error *error)
{
    return realpath(folder, fenced_folder) || gp_fail(error, "%s: %s", folder, g_strerror(errno));
}

/* The real path of the file, or of its nearest ancestor that exists. NULL if that cannot be told,
 * as for a link that leads nowhere. */
static char *resolve(const char *path)
{
    char *real = realpath(path, NULL);
    if (real || (errno != ENOENT && errno != ENOTDIR) || g_file_test(path, G_FILE_TEST_IS_SYMLINK))
        return real;
    g_autofree char *parent = g_path_get_dirname(path);
    g_autofree char *name = g_path_get_basename(path);
    return strcmp(name, "..") == 0 || strcmp(parent, path) == 0 ? NULL : resolve(parent);
}

bool gp_path_is_inside(const char *path, const char *folder)
{
    g_autofree char *real = resolve(path);
    g_autofree char *root = realpath(folder, NULL);
    if (!real || !root || !g_str_has_prefix(real, root))
        return false;
    char next = real[strlen(root)];
    return next == '\0' || next == '/' || strcmp(root, "/") == 0;
}

bool gp_fence_check(const char *path, gp_error *error)
{
    return !*fenced_folder || gp_path_is_inside(path, fenced_folder) ||
           gp_fail(error, "%s: " GP_FENCE_REFUSAL, path);
}
