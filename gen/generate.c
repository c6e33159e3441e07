/* Attempts are numbered, each draws its own stream of random numbers, and their puzzles are taken
 * in order. So batches and threads decide only how soon the puzzles come, never which. */
#include "gen/generate.h"

#include "base/memory.h"
#include "base/pool.h"
#include "gen/climb.h"
#include "gen/dig.h"
#include "gen/fit.h"
#include "gen/fresh.h"
#include "gen/novelty.h"
#include "gen/variant/variant.h"
#include "gen/walk.h"
#include "rate/bareness.h"

#include <inttypes.h>
#include <stdlib.h>

enum {
    /* Large batches fill the vector lanes, but slow puzzles should still come out steadily. */
    BATCH_MICROSECONDS = 250000,
    BATCH_GROWTH = 16,
    /* Fewer attempts than this leave most lanes idle. */
    FAIR_BATCH = 32,
    /* Finding a small shape's last solutions takes many attempts, but cheap ones. */
    MOST_REPEATS = 10000,
    /* With a symmetry, puzzles with fewer clues than this are very rare. */
    FEW_CLUES = 22,
};

typedef struct {
    uint64_t first; /* the number of its first attempt */
    int count, capacity;
    gp_attempt *attempts;
    int64_t microseconds; /* that it took */
} batch;

typedef struct {
    const gp_generation *order;
    bool is_classic;
    gp_goal goal; /* of a classic run */
    int64_t effort;
    gp_novelty novelty;
    uint64_t started, judged; /* attempts */
    uint64_t made;
    int batch_size, warm_ups; /* the second counts batches that learn the size of the rest */
    int64_t misses, repeats;  /* in a row */
    gp_error *error;
} run;

static void choose_grid(const gp_generation *order, gp_attempt *attempt)
{
    if (!order->seed_grid_count) {
        gp_fresh_grid(&attempt->rng, attempt->grid);
        return;
    }
    size_t chosen = gp_rng_next(&attempt->rng) % order->seed_grid_count;
    memcpy(attempt->grid, order->seed_grids[chosen], sizeof attempt->grid);
    gp_walk(attempt->grid, &attempt->rng);
}

static void attempt_variant(const gp_generation *order, gp_attempt *attempt)
{
    gp_variant_order variant = {
        .target = &order->target,
        .solution = order->seed_grid_count ? attempt->grid : NULL,
    };
    attempt->found = gp_variant_attempt(&variant, &attempt->rng, &attempt->record);
}

/* A run that asks nothing of difficulty rates nothing, and a pattern's lines are its own affair. */
static bool looks_too_bare(const run *r, gp_record *record)
{
    return r->is_classic && !r->goal.pattern && r->goal.needs_rating &&
           r->goal.target.grade <= GP_GRADE_EASY && gp_has_empty_line(&record->puzzle) &&
           gp_record_learn(record, GP_FACT_GRADE) &&
           gp_looks_too_bare(&record->puzzle, record->difficulty.grade);
}

static void work(void *job, void *context)
{
    batch *b = job;
    const run *r = context;
    int64_t start = g_get_monotonic_time();
    for (int i = 0; i < b->count; i++) {
        gp_attempt *attempt = &b->attempts[i];
        attempt->rng = gp_rng_make(r->order->seed, b->first + i);
        attempt->found = false;
        if (r->is_classic || r->order->seed_grid_count)
            choose_grid(r->order, attempt);
        if (!r->is_classic)
            attempt_variant(r->order, attempt);
        else if (r->goal.pattern)
            gp_fit_pattern(&r->goal, attempt);
    }
    if (r->is_classic && !r->goal.pattern)
        gp_climb(&r->goal, b->attempts, b->count);
    for (gp_attempt *attempt = b->attempts; attempt < b->attempts + b->count; attempt++) {
        attempt->found = attempt->found && !looks_too_bare(r, &attempt->record);
        if (attempt->found)
            gp_record_learn(&attempt->record, r->order->facts | GP_FACT_KEYS);
    }
    b->microseconds = g_get_monotonic_time() - start;
}

/* Starts only as many attempts as the yield so far calls for, so that a run for one slow puzzle
 * does not wait for a batch of them. */
static bool produce(void *job, void *context)
{
    batch *b = job;
    run *r = context;
    double called_for =
        (double)(r->order->count - r->made) * (double)(r->judged + 1) / (double)(r->made + 1);
    double lacking = called_for - (double)(r->started - r->judged);
    if (lacking < 1)
        return false;
    int threads = MAX(r->order->threads, 1);
    double share = lacking / threads;
    if (r->is_classic && r->order->count >= FAIR_BATCH) {
        /* Or the pool would fill up with small batches before it heard how quick they are. */
        if (r->warm_ups <= 2 * threads && r->warm_ups % threads == 0 && r->started > r->judged)
            return false;
        r->warm_ups += r->warm_ups <= 2 * threads;
        share = MAX(share, MIN(lacking, FAIR_BATCH));
    }
    b->count = (int)CLAMP(share, 1, r->batch_size);
    if (b->count > b->capacity) {
        b->attempts = gp_reallocate(b->attempts, b->count, sizeof *b->attempts);
        b->capacity = b->count;
    }
    b->first = r->started;
    r->started += b->count;
    return true;
}

/* Puts how far the run came before the message. */
static bool give_up(const run *r)
{
    char target[GP_TARGET_TEXT_SIZE];
    gp_target_write(&r->order->target, target);
    return gp_fail_within(r->error, "found %" PRIu64 " of %" PRIu64 " puzzles for '%s'%s", r->made,
                          r->order->count, target, r->order->pattern ? " in this pattern" : "");
}

static bool give_up_for_misses(const run *r)
{
    bool symmetry_hinders =
        r->is_classic && r->goal.symmetry != GP_SYMMETRY_NONE && r->goal.clues.most < FEW_CLUES;
    gp_error_set(r->error, GP_ERROR_EXHAUSTED,
                 "stopped after %" PRId64 " attempt%s in a row found none; %s, or search longer "
                 "with gen " GP_OPTION("effort") " %" PRId64,
                 r->effort, r->effort == 1 ? "" : "s",
                 symmetry_hinders ? "ask for symmetry none" : "widen the target", 10 * r->effort);
    return give_up(r);
}

static bool give_up_for_repeats(const run *r)
{
    gp_error_set(r->error, GP_ERROR_EXHAUSTED,
                 "its solutions have run out; widen the target, or let them repeat with " GP_OPTION(
                     "allow-repeats"));
    return give_up(r);
}

static bool judge(run *r, gp_attempt *attempt)
{
    r->judged++;
    r->misses = attempt->found ? 0 : r->misses + 1;
    if (!attempt->found)
        return r->misses < r->effort || give_up_for_misses(r);

    gp_novelty_verdict verdict;
    if (!gp_novelty_judge(&r->novelty, &attempt->record.keys, &verdict, r->error))
        return false;
    r->repeats = verdict == GP_NOVELTY_MET_BEFORE ? r->repeats + 1 : 0;
    if (r->repeats == MOST_REPEATS) {
        r->repeats = 0;
        return gp_novelty_relax(&r->novelty) || give_up_for_repeats(r);
    }
    if (verdict != GP_NOVELTY_WELCOME)
        return true;
    if (!r->order->take(r->order->context, &attempt->record, r->error))
        return false;
    r->made++;
    return true;
}

static bool consume(void *job, void *context)
{
    batch *b = job;
    run *r = context;
    int64_t fitting = (int64_t)b->count * BATCH_MICROSECONDS / (b->microseconds + 1);
    r->batch_size = (int)CLAMP(fitting, 1, MIN(b->count * BATCH_GROWTH, GP_DIG_BATCH));
    for (int i = 0; i < b->count && r->made < r->order->count; i++)
        if (!judge(r, &b->attempts[i]))
            return false;
    gp_progress_advance(r->order->progress, "Generating", r->made, r->order->count);
    return r->made < r->order->count && gp_progress_check(r->order->progress, r->error);
}

static void release(void *job, void *context)
{
    (void)context;
    free(((batch *)job)->attempts);
}

static bool check(const gp_target *target, const gp_pattern *pattern, gp_goal *goal,
                  gp_error *error)
{
    if (gp_target_is_classic(target))
        return gp_goal_init(goal, target, pattern, error);
    if (pattern)
        return gp_fail_usage(error, "a pattern is for classic puzzles, not for %s",
                             target->shape->name);
    return gp_variant_check_target(target, error);
}

bool gp_generate_check(const gp_target *target, const gp_pattern *pattern, gp_error *error)
{
    gp_goal goal;
    return check(target, pattern, &goal, error);
}

static int64_t effort_of(const gp_generation *generation)
{
    if (generation->effort)
        return generation->effort;
    if (gp_target_is_classic(&generation->target))
        return GP_DEFAULT_EFFORT;
    return gp_variant_effort(generation->target.shape, GP_DEFAULT_EFFORT);
}

bool gp_generate(const gp_generation *generation, gp_error *error)
{
    static const gp_pool_plan plan = {sizeof(batch), produce, work, consume, release};
    run r = {
        .order = generation,
        .is_classic = gp_target_is_classic(&generation->target),
        .effort = effort_of(generation),
        .batch_size = 1,
        .error = error,
    };
    if (!check(&generation->target, generation->pattern, &r.goal, error))
        return false;
    const gp_shape *shape = generation->target.shape;
    if (generation->seed_grid_count && !r.is_classic && !gp_variant_takes_seed_grids(shape))
        return gp_fail_usage(error, "seed grids are classic grids, which do not suit %s puzzles",
                             shape->name);

    bool going = gp_novelty_init(&r.novelty, generation, error);
    bool ready = going;
    while (going && r.made < generation->count)
        going = gp_pool_run(&plan, generation->threads, &r);
    gp_novelty_clear(&r.novelty);
    return ready && r.made == generation->count;
}
