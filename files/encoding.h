/* Users' bytes as UTF-8. */
#pragma once

#include "base/error.h"

#include <stddef.h>

/* Decodes UTF-8, UTF-16 or UTF-32, with or without a byte order mark, and takes a line that is not
 * valid UTF-8 as Windows-1252. Every line ending becomes '\n'. Release with g_free(). NULL with an
 * error such as "NAME:3: ..." for bytes that are not text, or a line of over 1 MiB. */
char *gp_text_decode(const void *bytes, size_t size, const char *name, gp_error *error);

/* The same for a file, which is refused if it holds more than `most_bytes`. */
char *gp_text_load(const char *path, size_t most_bytes, gp_error *error);
