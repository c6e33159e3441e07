/* Bytes that are read once, in order, wherever they come from. The first few can be looked at
 * beforehand, to tell what kind of file they are. */
#pragma once

#include "base/error.h"

#include <glib.h>
#include <stdint.h>
#include <stdio.h>

enum { GP_HEAD_BYTES = 512 };

typedef struct gp_stream gp_stream;

/* Stores up to `room` bytes, and returns how many: none only at the end or after a failure. */
typedef size_t gp_fetch(gp_stream *stream, char *to, size_t room);

struct gp_stream {
    char head[GP_HEAD_BYTES];
    size_t head_size;
    uint64_t position; /* bytes read so far */
    uint64_t size;     /* 0 if it is not known */
    char *failure;     /* why the bytes ended early, or NULL; it names no file */

    gp_fetch *fetch;
    void *state;
    GDestroyNotify release;
};

/* A new kind of stream. `release` may be NULL. */
gp_stream *gp_stream_new(gp_fetch *fetch, void *state, GDestroyNotify release, uint64_t size);

/* A file that cannot be opened gives a stream that has failed. */
gp_stream *gp_stream_open(const char *path);
/* The file stays the caller's to close. */
gp_stream *gp_stream_of_file(FILE *file);
/* Takes the reference over. */
gp_stream *gp_stream_of_bytes(GBytes *bytes);
/* No bytes, for the given reason. */
gp_stream *gp_stream_failed(const char *failure);

void gp_stream_free(gp_stream *stream);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(gp_stream, gp_stream_free)

/* Fills `to` unless the stream ends first. */
size_t gp_stream_read(gp_stream *stream, char *to, size_t room);

/* All of an unread stream. NULL if it fails, as it does on passing `most_bytes`. */
GBytes *gp_stream_whole(gp_stream *stream, size_t most_bytes);

/* The first failure is the one kept. */
void gp_stream_fail(gp_stream *stream, const char *format, ...) GP_PRINTF(2, 3);

#define gp_stream_starts_with(stream, literal)     \
    ((stream)->head_size >= sizeof(literal) - 1 && \
     memcmp((stream)->head, literal, sizeof(literal) - 1) == 0)
