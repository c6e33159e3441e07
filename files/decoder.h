/* A stream of bytes in any usual encoding, seen through a window of valid UTF-8.
 *
 * Line endings become '\n', bytes that are not UTF-8 are taken as Windows-1252, and a NUL becomes
 * GP_NUL_SYMBOL, so the window is also a C string. */
#pragma once

#include "files/stream.h"

#define GP_NUL_SYMBOL "\u2400"

enum { GP_MAX_LINE_BYTES = 1 << 20 };

typedef struct gp_decoder {
    char *text; /* the window: decoded, and not yet taken */
    size_t length;
    int64_t line; /* of the window's first character, from 1 */
    bool has_nul;
    bool has_failed; /* the text ended early, for the reason in `failure` */
    gp_error failure;

    gp_stream *stream;
    bool is_drained;
    GIConv converter; /* NULL unless the bytes are UTF-16 or UTF-32 */
    bool follows_return;
    GString *raw, *wide, *buffer;
} gp_decoder;

/* Reads the first bytes, and fails if those are not text. The stream stays the caller's. */
void gp_decoder_open(gp_decoder *decoder, gp_stream *stream);
void gp_decoder_close(gp_decoder *decoder);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(gp_decoder, gp_decoder_close)

/* Widens the window, which may move it. False if there is no more. */
bool gp_decoder_fill(gp_decoder *decoder);

/* Drops the first `length` bytes of the window. */
void gp_decoder_take(gp_decoder *decoder, size_t length);

/* Takes the next line, whose end becomes a NUL. It is valid until the next call. NULL when there is
 * none; a line of over GP_MAX_LINE_BYTES fails the decoder, since it might never end. */
char *gp_decoder_line(gp_decoder *decoder, size_t *length);

/* Ends the text here. */
void gp_decoder_fail(gp_decoder *decoder, const char *format, ...) GP_PRINTF(2, 3);
