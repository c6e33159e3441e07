/* A stream of bytes in any usual encoding, seen through a window of valid UTF-8.
 *
 * Line endings become '\n', bytes that are not UTF-8 are taken as Windows-1252, and a NUL becomes
 * GP_NUL_SYMBOL, so the window is also a C string. */
#pragma once

#include "base/error.h"

#include <glib.h>
#include <stdint.h>
#include <stdio.h>

#define GP_NUL_SYMBOL "\u2400"

enum { GP_MAX_LINE_BYTES = 1 << 20 };

typedef struct gp_decoder {
    char *text; /* the window: decoded, and not yet taken */
    size_t length;
    int64_t line;              /* of the window's first character, from 1 */
    uint64_t bytes_read, size; /* `size` is 0 if it is not known */
    bool has_nul;
    bool has_failed; /* the text ended early, for the reason in `failure` */
    gp_error failure;

    FILE *stream;
    const char *memory;
    bool is_drained;
    GIConv converter; /* NULL unless the bytes are UTF-16 or UTF-32 */
    bool follows_return;
    GString *raw, *wide, *buffer;
} gp_decoder;

/* These read the first bytes, and fail the decoder if those are not text. */
void gp_decoder_from_stream(gp_decoder *decoder, FILE *stream);
void gp_decoder_from_memory(gp_decoder *decoder, const void *bytes, size_t size);
void gp_decoder_close(gp_decoder *decoder);

/* Widens the window, which may move it. False if there is no more. */
bool gp_decoder_fill(gp_decoder *decoder);

/* Drops the first `length` bytes of the window. */
void gp_decoder_take(gp_decoder *decoder, size_t length);

/* Takes the next line, whose end becomes a NUL. It is valid until the next call. NULL when there is
 * none; a line of over GP_MAX_LINE_BYTES fails the decoder, since it might never end. */
char *gp_decoder_line(gp_decoder *decoder, size_t *length);

/* Ends the text here. */
void gp_decoder_fail(gp_decoder *decoder, const char *format, ...) GP_PRINTF(2, 3);
