/* A worker pool that hands results back in the order in which their jobs were made. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

/* The pool owns a few job buffers for each thread. Each starts zeroed and is used again and again,
 * so a job may keep its allocations from one use to the next. */
typedef struct gp_pool_plan {
    size_t job_size;
    /* On the calling thread: fills in the next job, or returns false when there is none. */
    bool (*produce)(void *job, void *context);
    /* On any thread, several at once. */
    void (*work)(void *job, void *context);
    /* On the calling thread, in order. Returning false drops the jobs still under way. */
    bool (*consume)(void *job, void *context);
    /* Optional. Called once for each buffer at the end, used or not. */
    void (*release)(void *job, void *context);
} gp_pool_plan;

/* Returns true when every job was consumed, false when `consume` stopped the run. The caller's is
 * one of the `threads`, and does everything if no other can be started. */
bool gp_pool_run(const gp_pool_plan *plan, int threads, void *context);

/* Calls `work` for each index below `count`, in no order and on up to `threads` at once. */
void gp_pool_each(int count, int threads, void (*work)(int index, void *context), void *context);

/* The processors that this process may use. */
int gp_pool_processors(void);
