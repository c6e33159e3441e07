#include "files/encoding.h"

#include "files/decoder.h"

#include <inttypes.h>
#include <string.h>

static bool gather_lines(gp_decoder *decoder, GString *text, const char *name, size_t most_bytes,
                         gp_error *error)
{
    size_t length;
    for (const char *line; (line = gp_decoder_line(decoder, &length));) {
        if (decoder->stream->position > most_bytes)
            return gp_fail(error, "%s: the file is larger than the limit of %zu KiB", name,
                           most_bytes / 1024);
        if (decoder->has_nul && strstr(line, GP_NUL_SYMBOL))
            return gp_fail(error, "%s:%" PRId64 ": a zero byte, so this is not a text file", name,
                           decoder->line - 1);
        g_string_append_len(text, line, length);
        if (decoder->text > line + length)
            g_string_append_c(text, '\n');
    }
    return !decoder->has_failed ||
           gp_fail(error, "%s:%" PRId64 ": %s", name, decoder->line, decoder->failure.message);
}

char *gp_text_load(const char *path, size_t most_bytes, gp_error *error)
{
    g_autoptr(gp_stream) stream = gp_stream_open(path);
    return gp_text_read(stream, path, most_bytes, error);
}

char *gp_text_read(gp_stream *stream, const char *path, size_t most_bytes, gp_error *error)
{
    if (stream->failure) {
        gp_error_set(error, GP_ERROR_FAILED, "%s: %s", path, stream->failure);
        return NULL;
    }
    g_auto(gp_decoder) decoder;
    gp_decoder_open(&decoder, stream);
    GString *text = g_string_new(NULL);
    bool is_whole = gather_lines(&decoder, text, path, most_bytes, error);
    return g_string_free(text, !is_whole);
}
