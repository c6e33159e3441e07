#include "base/progress.h"

#include "base/memory.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

static _Thread_local const gp_progress *watched;

void gp_progress_watch(const gp_progress *progress)
{
    watched = progress;
}

const gp_progress *gp_progress_watched(void)
{
    return watched;
}

bool gp_progress_searching(uint64_t guesses)
{
    gp_progress_advance(watched, "Guesses in a long search", guesses, 0);
    return !(watched && watched->cancelled && *watched->cancelled);
}

GP_PRINTF(3, 0)
static void tell(void (*listener)(void *context, const char *message), void *context,
                 const char *format, va_list arguments)
{
    va_list again;
    va_copy(again, arguments);
    size_t size = (size_t)vsnprintf(NULL, 0, format, arguments) + 1;
    char *message = gp_allocate(size, 1);
    vsnprintf(message, size, format, again);
    va_end(again);
    listener(context, message);
    free(message);
}

void gp_progress_notice(const gp_progress *progress, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    if (progress)
        tell(progress->notice, progress->context, format, arguments);
    va_end(arguments);
}

void gp_progress_warn(const gp_progress *progress, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    if (progress)
        tell(progress->warn ? progress->warn : progress->notice, progress->context, format,
             arguments);
    va_end(arguments);
}
