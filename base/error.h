/* Errors as values. A function that can fail takes a gp_error as its last parameter and returns
 * false or NULL after filling it in. Only a door shows one. */
#pragma once

#include "base/mention.h"

#include <stdbool.h>

#define GP_PRINTF(format_at, first_at) __attribute__((format(printf, format_at, first_at)))

/* What went wrong, as far as a caller might act on it. Each door maps these to codes of its own. */
typedef enum {
    GP_ERROR_NONE,
    GP_ERROR_FAILED,    /* bad input, a failed write, or anything else that is not below */
    GP_ERROR_USAGE,     /* the request is wrong in itself, whatever the files hold */
    GP_ERROR_NOT_FOUND, /* no such catalogue, edition, slot or puzzle */
    GP_ERROR_CONFLICT,  /* it clashes with what exists: a name, a date, a published solution */
    GP_ERROR_BUSY,      /* another program holds a lock, so the same request may work later */
    GP_ERROR_EXHAUSTED, /* too few puzzles meet the target */
    GP_ERROR_CANCELLED, /* see gp_progress_check() */
} gp_error_kind;

typedef struct gp_error {
    gp_error_kind kind;
    /* UTF-8: where, the cause, what to do. No final stop or newline. It may hold mentions. */
    char message[1024];
} gp_error;

/* A message too long for the buffer is cut at a character and ends in "...". */
void gp_error_set(gp_error *error, gp_error_kind kind, const char *format, ...) GP_PRINTF(3, 4);

/* Puts "CONTEXT: " before the message, as in "week.ini:12: ...". */
void gp_error_prefix(gp_error *error, const char *format, ...) GP_PRINTF(2, 3);

/* Each of these is false, so that a failure reads `return gp_fail(error, ...)`. They are macros to
 * let the compiler and the analyser see that. */
#define gp_fail_as(error, kind, ...) (gp_error_set(error, kind, __VA_ARGS__), gp_false())
#define gp_fail(error, ...) gp_fail_as(error, GP_ERROR_FAILED, __VA_ARGS__)
#define gp_fail_usage(error, ...) gp_fail_as(error, GP_ERROR_USAGE, __VA_ARGS__)
#define gp_fail_within(error, ...) (gp_error_prefix(error, __VA_ARGS__), gp_false())

static inline bool gp_false(void)
{
    return false;
}
