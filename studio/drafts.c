#include "studio/drafts.h"

#include "config/ini.h"
#include "files/encoding.h"
#include "files/fence.h"
#include "files/file.h"
#include "studio/folder.h"

#include <errno.h>
#include <string.h>
#include <unistd.h>

#define DRAFT_SUFFIX ".draft"
#define BASE_LINE "\n# A draft of version "

static char *checksum_of(const char *text)
{
    return text ? g_compute_checksum_for_string(G_CHECKSUM_SHA256, text, -1) : g_strdup("none");
}

static bool load_if_there(const char *path, char **text, gp_error *error)
{
    if (!g_file_test(path, G_FILE_TEST_IS_REGULAR))
        return true;
    *text = gp_text_load(path, GP_INI_MOST_BYTES, error);
    return *text != NULL;
}

bool studio_document_read(studio_document *document, const char *name, gp_error *error)
{
    if (!g_str_has_suffix(name, ".ini"))
        return gp_fail_usage(error, "the name '%s' has to end in .ini", name);
    document->path = studio_path(".", name, error);
    document->draft_path = g_strconcat("./.", name, DRAFT_SUFFIX, NULL);
    if (!document->path || !gp_fence_check(document->draft_path, error) ||
        !load_if_there(document->path, &document->saved, error) ||
        !load_if_there(document->draft_path, &document->text, error))
        return false;
    g_autofree char *version = checksum_of(document->saved);
    char *base_line = document->text ? g_strrstr(document->text, BASE_LINE) : NULL;
    document->base = g_strchomp(g_strdup(base_line ? base_line + strlen(BASE_LINE) : version));
    if (base_line)
        *base_line = '\0';
    /* A draft that equals the file is what a save leaves if it is cut short. */
    document->is_draft = document->text && g_strcmp0(document->text, document->saved) != 0;
    if (!document->is_draft) {
        g_free(document->text);
        g_free(document->base);
        document->text = g_strdup(document->saved);
        document->base = g_strdup(version);
    }
    document->is_outrun = !g_str_equal(document->base, version);
    return true;
}

void studio_document_clear(studio_document *document)
{
    g_free(document->path);
    g_free(document->draft_path);
    g_free(document->saved);
    g_free(document->text);
    g_free(document->base);
    *document = (studio_document){0};
}

bool studio_document_change(const studio_document *document, const char *text, gp_error *error)
{
    if (g_strcmp0(text, document->saved) == 0)
        return studio_document_discard(document, error);
    g_autofree char *draft = g_strconcat(text, BASE_LINE, document->base, "\n", NULL);
    if (strlen(draft) > GP_INI_MOST_BYTES)
        return gp_fail_usage(error, "the settings would pass their limit of %d MB",
                             GP_INI_MOST_BYTES >> 20);
    return gp_file_write(document->draft_path, draft, strlen(draft), error);
}

bool studio_document_save(const studio_document *document, bool overrules, gp_error *error)
{
    if (!document->is_draft)
        return true;
    const char *name = document->path + strlen("./");
    if (document->is_outrun && !overrules)
        return gp_fail_as(error, GP_ERROR_CONFLICT,
                          "%s was changed outside the studio, so it has not been overwritten",
                          name);
    if (document->is_outrun && document->saved) {
        g_autofree char *aside = g_strconcat(name, ".old", NULL);
        g_autoptr(GBytes) theirs = g_bytes_new(document->saved, strlen(document->saved));
        g_autofree char *kept = studio_store(".", aside, theirs, error);
        if (!kept)
            return false;
    }
    return gp_file_write(document->path, document->text, strlen(document->text), error) &&
           studio_document_discard(document, error);
}

bool studio_document_discard(const studio_document *document, gp_error *error)
{
    return unlink(document->draft_path) == 0 || errno == ENOENT ||
           gp_fail(error, "cannot remove %s: %s", document->draft_path, g_strerror(errno));
}

char **studio_document_names(void)
{
    g_auto(GStrv) files = studio_list(".");
    g_autoptr(GStrvBuilder) names = g_strv_builder_new();
    for (char **file = files; *file; file++) {
        if (**file != '.' && g_str_has_suffix(*file, ".ini"))
            g_strv_builder_add(names, *file);
        if (**file != '.' || !g_str_has_suffix(*file + 1, ".ini" DRAFT_SUFFIX))
            continue;
        g_autofree char *name = g_strndup(*file + 1, strlen(*file + 1) - strlen(DRAFT_SUFFIX));
        if (!g_strv_contains((const char *const *)files, name))
            g_strv_builder_add(names, name);
    }
    return g_strv_builder_end(names);
}
