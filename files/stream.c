#include "files/stream.h"

#include "files/fence.h"

#include <errno.h>
#include <string.h>
#include <sys/stat.h>

static size_t fetch_fully(gp_stream *stream, char *to, size_t room)
{
    size_t filled = 0;
    for (size_t size = 1; size > 0 && filled < room && !stream->failure; filled += size)
        size = stream->fetch(stream, to + filled, room - filled);
    return filled;
}

gp_stream *gp_stream_new(gp_fetch *fetch, void *state, GDestroyNotify release, uint64_t size)
{
    gp_stream *stream = g_new(gp_stream, 1);
    *stream = (gp_stream){.size = size, .fetch = fetch, .state = state, .release = release};
    stream->head_size = fetch_fully(stream, stream->head, GP_HEAD_BYTES);
    return stream;
}

gp_stream *gp_stream_failed(const char *failure)
{
    gp_stream *stream = g_new0(gp_stream, 1);
    stream->failure = g_strdup(failure);
    return stream;
}

void gp_stream_free(gp_stream *stream)
{
    if (!stream)
        return;
    if (stream->release)
        stream->release(stream->state);
    g_free(stream->failure);
    g_free(stream);
}

void gp_stream_fail(gp_stream *stream, const char *format, ...)
{
    if (stream->failure)
        return;
    va_list arguments;
    va_start(arguments, format);
    stream->failure = g_strdup_vprintf(format, arguments);
    va_end(arguments);
}

static size_t fetch_from_file(gp_stream *stream, char *to, size_t room)
{
    FILE *file = stream->state;
    size_t size = feof(file) ? 0 : fread(to, 1, room, file);
    if (ferror(file))
        gp_stream_fail(stream, "cannot read: %s", g_strerror(errno));
    return size;
}

static gp_stream *wrap_file(FILE *file, GDestroyNotify release)
{
    struct stat status;
    bool has_size = fstat(fileno(file), &status) == 0 && S_ISREG(status.st_mode);
    return gp_stream_new(fetch_from_file, file, release, has_size ? status.st_size : 0);
}

static void close_file(void *file)
{
    fclose(file);
}

gp_stream *gp_stream_open(const char *path)
{
    gp_error error;
    if (!gp_fence_check(path, &error))
        return gp_stream_failed(GP_FENCE_REFUSAL);
    FILE *file = fopen(path, "rb");
    if (file)
        return wrap_file(file, close_file);
    g_autofree char *failure = g_strdup_printf("cannot open: %s", g_strerror(errno));
    return gp_stream_failed(failure);
}

gp_stream *gp_stream_of_file(FILE *file)
{
    return wrap_file(file, NULL);
}

typedef struct {
    GBytes *bytes;
    size_t taken;
} held_bytes;

static size_t fetch_from_bytes(gp_stream *stream, char *to, size_t room)
{
    held_bytes *held = stream->state;
    size_t size = MIN(room, stream->size - held->taken);
    if (size > 0)
        memcpy(to, (const char *)g_bytes_get_data(held->bytes, NULL) + held->taken, size);
    held->taken += size;
    return size;
}

static void release_bytes(void *state)
{
    held_bytes *held = state;
    g_bytes_unref(held->bytes);
    g_free(held);
}

gp_stream *gp_stream_of_bytes(GBytes *bytes)
{
    held_bytes *held = g_new(held_bytes, 1);
    *held = (held_bytes){.bytes = bytes};
    return gp_stream_new(fetch_from_bytes, held, release_bytes, g_bytes_get_size(bytes));
}

size_t gp_stream_read(gp_stream *stream, char *to, size_t room)
{
    size_t size = 0;
    if (stream->position < stream->head_size) {
        size = MIN(room, stream->head_size - stream->position);
        memcpy(to, stream->head + stream->position, size);
    }
    size += fetch_fully(stream, to + size, room - size);
    stream->position += size;
    return size;
}

GBytes *gp_stream_whole(gp_stream *stream, size_t most_bytes)
{
    enum { MIB = 1 << 20 };
    char *bytes = NULL;
    size_t size = 0, room = 0;
    while (size == room && size <= most_bytes && stream->size <= most_bytes) {
        room = MIN(MAX(2 * room + GP_HEAD_BYTES, stream->size + 1), most_bytes + 1);
        bytes = g_realloc(bytes, room);
        size += gp_stream_read(stream, bytes + size, room - size);
    }
    if (MAX(size, stream->size) > most_bytes)
        gp_stream_fail(stream, "it is larger than the limit of %zu MiB for a file of its kind",
                       most_bytes / MIB);
    if (!stream->failure)
        return g_bytes_new_take(bytes, size);
    g_free(bytes);
    return NULL;
}
