#include "files/encoding.h"

#include "files/source.h"

#include <errno.h>
#include <inttypes.h>
#include <string.h>

static bool gather_lines(gp_source *source, GString *text, const char *name, size_t most_bytes,
                         gp_error *error)
{
    size_t length;
    for (const char *line; (line = gp_source_line(source, &length));) {
        if (source->bytes_read > most_bytes)
            return gp_fail(error, "%s: the file is larger than the limit of %zu KiB", name,
                           most_bytes / 1024);
        if (source->has_nul && strstr(line, GP_NUL_SYMBOL))
            return gp_fail(error, "%s:%" PRId64 ": a zero byte, so this is not a text file", name,
                           source->line - 1);
        g_string_append_len(text, line, length);
        if (source->text > line + length)
            g_string_append_c(text, '\n');
    }
    return !source->has_failed ||
           gp_fail(error, "%s:%" PRId64 ": %s", name, source->line, source->failure.message);
}

static char *gather_and_close(gp_source *source, const char *name, size_t most_bytes,
                              gp_error *error)
{
    GString *text = g_string_new(NULL);
    bool is_whole = gather_lines(source, text, name, most_bytes, error);
    gp_source_close(source);
    return g_string_free(text, !is_whole);
}

char *gp_text_decode(const void *bytes, size_t size, const char *name, gp_error *error)
{
    gp_source source;
    gp_source_from_memory(&source, bytes, size);
    return gather_and_close(&source, name, size, error);
}

char *gp_text_load(const char *path, size_t most_bytes, gp_error *error)
{
    FILE *stream = fopen(path, "rb");
    if (!stream) {
        gp_error_set(error, GP_ERROR_FAILED, "%s: cannot open: %s", path, g_strerror(errno));
        return NULL;
    }
    gp_source source;
    gp_source_from_stream(&source, stream);
    char *text = gather_and_close(&source, path, most_bytes, error);
    fclose(stream);
    return text;
}
