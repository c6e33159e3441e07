/* How long work tells its caller where it stands, and learns that it should stop. */
#pragma once

#include "base/error.h"

#include <stdatomic.h>
#include <stdint.h>

/* Called on the thread that started the work. A NULL gp_progress is silent. */
typedef struct gp_progress {
    /* `total` is 0 when it is not known. Cheap enough to call for every item. */
    void (*advance)(void *context, const char *activity, uint64_t done, uint64_t total);
    /* A line that the user should read, though nothing failed. It may hold mentions. */
    void (*notice)(void *context, const char *message);
    void *context;
    const atomic_bool *cancelled; /* optional: any thread sets it to stop the work */
    /* Optional: a fault after which the work goes on. Unlike a notice, it is never silenced. */
    void (*warn)(void *context, const char *message);
} gp_progress;

static inline void gp_progress_advance(const gp_progress *progress, const char *activity,
                                       uint64_t done, uint64_t total)
{
    if (progress && progress->advance)
        progress->advance(progress->context, activity, done, total);
}

/* Fails with GP_ERROR_CANCELLED once the caller has cancelled. Long work asks wherever it can stop
 * and leave nothing half done. Safe on any thread. */
static inline bool gp_progress_check(const gp_progress *progress, gp_error *error)
{
    if (progress && progress->cancelled && *progress->cancelled)
        return gp_fail_as(error, GP_ERROR_CANCELLED, "cancelled");
    return true;
}

/* A search lies too deep to be handed a gp_progress, so it asks the one that its thread watches.
 * NULL watches none. A pool's workers take on their starter's, but only to be cancelled. */
void gp_progress_watch(const gp_progress *progress);
const gp_progress *gp_progress_watched(void);

/* A long search calls this now and then. False if it should stop. */
bool gp_progress_searching(uint64_t guesses);

void gp_progress_notice(const gp_progress *progress, const char *format, ...) GP_PRINTF(2, 3);
void gp_progress_warn(const gp_progress *progress, const char *format, ...) GP_PRINTF(2, 3);
