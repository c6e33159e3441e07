/* Users' bytes as UTF-8. */
#pragma once

#include "base/error.h"
#include "files/stream.h"

#include <stddef.h>

/* A whole file, decoded from UTF-8, UTF-16, UTF-32 or Windows-1252. Every line ending becomes '\n'.
 * Release with g_free(). NULL with an error such as "PATH:3: ..." for bytes that are not text, a
 * line of over 1 MiB, or a file of more than `most_bytes`. */
char *gp_text_load(const char *path, size_t most_bytes, gp_error *error);

/* The same for a stream that is open, which errors call `path`. */
char *gp_text_read(gp_stream *stream, const char *path, size_t most_bytes, gp_error *error);
