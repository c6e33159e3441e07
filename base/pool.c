#include "base/pool.h"

#include "base/memory.h"
#include "base/progress.h"

#include <pthread.h>
#include <sched.h>
#include <stdint.h>
#include <stdlib.h>
#include <unistd.h>

/* Enough that one slow job does not leave the other threads idle. */
enum { JOBS_PER_THREAD = 8 };
enum { STACK_BYTES = 8 << 20 };

typedef struct {
    void *job;
    bool done;
} slot;

/* Job n lives in slot n % slot_count, and consumed <= started <= produced. */
typedef struct {
    const gp_pool_plan *plan;
    void *context;
    slot *slots;
    int slot_count;
    pthread_mutex_t lock;
    pthread_cond_t job_ready, job_done;
    uint64_t produced, started, consumed;
    bool closing;
    gp_progress watched; /* by the workers */
} pool;

/* With the lock held: does the next job or, if there is none, waits for `event`. */
static void work_or_wait(pool *p, pthread_cond_t *event)
{
    if (p->started == p->produced) {
        pthread_cond_wait(event, &p->lock);
        return;
    }
    slot *next = &p->slots[p->started++ % p->slot_count];
    pthread_mutex_unlock(&p->lock);
    p->plan->work(next->job, p->context);
    pthread_mutex_lock(&p->lock);
    next->done = true;
    pthread_cond_signal(&p->job_done);
}

static void *work_until_closed(void *argument)
{
    pool *p = argument;
    gp_progress_watch(&p->watched);
    pthread_mutex_lock(&p->lock);
    while (!p->closing)
        work_or_wait(p, &p->job_ready);
    pthread_mutex_unlock(&p->lock);
    return NULL;
}

static bool produce_one(pool *p)
{
    slot *next = &p->slots[p->produced % p->slot_count];
    if (!p->plan->produce(next->job, p->context))
        return false;
    pthread_mutex_lock(&p->lock);
    next->done = false;
    p->produced++;
    pthread_cond_signal(&p->job_ready);
    pthread_mutex_unlock(&p->lock);
    return true;
}

/* The caller works while it would wait. With a thread more than there are processors, it would
 * instead lose its own at every job, and quick jobs would gain little from a second. */
static bool consume_one(pool *p)
{
    slot *oldest = &p->slots[p->consumed++ % p->slot_count];
    pthread_mutex_lock(&p->lock);
    while (!oldest->done)
        work_or_wait(p, &p->job_done);
    pthread_mutex_unlock(&p->lock);
    return p->plan->consume(oldest->job, p->context);
}

static bool feed_workers(pool *p)
{
    for (bool more = true;;) {
        while (more && p->produced - p->consumed < (uint64_t)p->slot_count)
            more = produce_one(p);
        if (p->consumed == p->produced)
            return true;
        if (!consume_one(p))
            return false;
    }
}

static gp_progress for_workers(void)
{
    const gp_progress *watched = gp_progress_watched();
    return (gp_progress){.cancelled = watched ? watched->cancelled : NULL};
}

static int start_workers(pthread_t *workers, int wanted, void *(*run)(void *), void *argument)
{
    pthread_attr_t attributes;
    if (pthread_attr_init(&attributes) != 0)
        return 0;
    pthread_attr_setstacksize(&attributes, STACK_BYTES);
    int count = 0;
    while (count < wanted && !pthread_create(&workers[count], &attributes, run, argument))
        count++;
    pthread_attr_destroy(&attributes);
    return count;
}

static void stop_workers(pool *p, const pthread_t *workers, int count)
{
    pthread_mutex_lock(&p->lock);
    p->closing = true;
    pthread_cond_broadcast(&p->job_ready);
    pthread_mutex_unlock(&p->lock);
    for (int i = 0; i < count; i++)
        pthread_join(workers[i], NULL);
}

bool gp_pool_run(const gp_pool_plan *plan, int threads, void *context)
{
    int wanted = threads > 1 ? threads - 1 : 0;
    pool p = {
        .plan = plan,
        .context = context,
        .slot_count = wanted ? threads * JOBS_PER_THREAD : 1,
        .lock = PTHREAD_MUTEX_INITIALIZER,
        .job_ready = PTHREAD_COND_INITIALIZER,
        .job_done = PTHREAD_COND_INITIALIZER,
        .watched = for_workers(),
    };
    p.slots = gp_allocate(p.slot_count, sizeof *p.slots);
    for (int i = 0; i < p.slot_count; i++)
        p.slots[i].job = gp_allocate(1, plan->job_size);

    pthread_t *workers = gp_allocate(wanted, sizeof *workers);
    int running = start_workers(workers, wanted, work_until_closed, &p);
    bool finished = feed_workers(&p);
    stop_workers(&p, workers, running);

    for (int i = 0; i < p.slot_count; i++) {
        if (plan->release)
            plan->release(p.slots[i].job, context);
        free(p.slots[i].job);
    }
    free(p.slots);
    free(workers);
    return finished;
}

typedef struct loop {
    void (*work)(int index, void *context);
    void *context;
    int count;
    atomic_int next;
    gp_progress watched;
} loop;

static void run_loop(loop *l)
{
    for (int index; (index = l->next++) < l->count;)
        l->work(index, l->context);
}

static void *help_loop(void *argument)
{
    gp_progress_watch(&((loop *)argument)->watched);
    run_loop(argument);
    return NULL;
}

void gp_pool_each(int count, int threads, void (*work)(int index, void *context), void *context)
{
    loop l = {work, context, count, .watched = for_workers()};
    int busy = threads < count ? threads : count, wanted = busy > 1 ? busy - 1 : 0;
    pthread_t *workers = gp_allocate(wanted, sizeof *workers);
    int running = start_workers(workers, wanted, help_loop, &l);
    run_loop(&l);
    for (int i = 0; i < running; i++)
        pthread_join(workers[i], NULL);
    free(workers);
}

int gp_pool_processors(void)
{
#ifdef CPU_COUNT
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof allowed, &allowed) == 0)
        return CPU_COUNT(&allowed);
#endif
    long online = sysconf(_SC_NPROCESSORS_ONLN);
    return online > 1 ? (int)online : 1;
}
