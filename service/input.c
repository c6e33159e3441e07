#include "service/input.h"

#include "base/pool.h"

#include <string.h>

/* Solving alone is so quick that it needs long batches, to fill the solver's lanes and hide the
 * cost of handing over. Anything more is slow enough that short ones share the work out better. */
enum { LONG_BATCH = 256, SHORT_BATCH = 16 };

typedef struct {
    gp_fault fault;
    bool was_worked;
    char *message; /* with a fault */
    gp_input_item item;
} map_slot;

typedef struct {
    int count;
    map_slot *slots;
    char *results;
    uint64_t done, total; /* for the progress bar, when this batch is consumed */
} map_batch;

typedef struct {
    const gp_map *map;
    void *context;
    gp_input_tally *tally;
    gp_error *error;
    gp_intake intake;
    int batch_size;
    uint64_t index;
} map_run;

/* Slots lie a page apart, where the processor cannot foresee them, and were last used by another
 * core. All that a classic puzzle needs is at the start of one. Unless this is inlined, gcc
 * drops it as having no effect. */
G_ALWAYS_INLINE static inline void fetch_ahead(const map_batch *b, int index, int end)
{
    enum { AHEAD = 8, CACHE_LINE = 64 };
    const size_t used = offsetof(map_slot, item.entry.record.puzzle.digits) + GP_CLASSIC_CELLS;
    for (size_t at = 0; at < used + CACHE_LINE && index + AHEAD < end; at += CACHE_LINE)
        __builtin_prefetch((const char *)&b->slots[index + AHEAD] + at);
}

static bool read_slot(map_run *r, map_slot *next)
{
    gp_error error;
    if (!gp_intake_next(&r->intake, &next->item.entry, &next->fault, &error))
        return false;
    next->message = next->fault ? g_strdup(error.message) : NULL;
    next->was_worked = false;
    next->item.index = r->index;
    r->index += !next->fault;
    return true;
}

static void empty_batch(map_batch *b, const map_run *r)
{
    for (map_slot *s = b->slots; b->count > 0; s++, b->count--) {
        if (s->was_worked && r->map->release)
            r->map->release(&s->item, r->context);
        if (s->fault)
            g_free(s->message);
    }
}

static bool produce(void *job, void *context)
{
    map_batch *b = job;
    map_run *r = context;
    if (!b->slots) {
        b->slots = g_new(map_slot, r->batch_size);
        b->results = g_malloc_n(r->batch_size, r->map->result_size);
    }
    /* A large grid takes as long as many classic ones, so it takes the place of many. */
    for (int room = r->batch_size; room > 0 && read_slot(r, &b->slots[b->count]); b->count++) {
        fetch_ahead(b, b->count, r->batch_size);
        const map_slot *last = &b->slots[b->count];
        bool is_large =
            !last->fault && last->item.entry.record.puzzle.shape->cells > GP_CLASSIC_CELLS;
        room -= is_large ? SHORT_BATCH : 1;
    }
    b->done = b->total = 0;
    if (r->intake.reader)
        gp_reader_position(r->intake.reader, &b->done, &b->total);
    if (b->total == 0)
        b->done = r->index;
    return b->count > 0;
}

static void solve_batch(map_batch *b, const gp_map *map)
{
    gp_solve_job jobs[LONG_BATCH];
    gp_record *records[LONG_BATCH];
    int count = 0;
    /* Every fact but the count rests on the solution, and a supplied one is compared with it. */
    bool keeps_solutions = map->facts != GP_FACT_COUNT || !map->any_status;
    for (map_slot *s = b->slots; s < b->slots + b->count; s++) {
        fetch_ahead(b, s - b->slots, b->count);
        gp_record *record = &s->item.entry.record;
        if (s->fault || (record->known & GP_FACT_COUNT))
            continue;
        records[count] = record;
        jobs[count++] = (gp_solve_job){&record->puzzle, keeps_solutions ? record->solution : NULL,
                                       .count = {0}};
    }
    gp_solve_many(jobs, count, map->limit ? map->limit : 2);
    for (int i = 0; i < count; i++) {
        records[i]->count = jobs[i].count;
        records[i]->known = GP_FACT_COUNT | (keeps_solutions ? GP_FACT_SOLUTION : 0);
    }
}

static void work(void *job, void *context)
{
    map_batch *b = job;
    const map_run *r = context;
    const gp_map *map = r->map;
    if (map->facts || !map->any_status)
        solve_batch(b, map);
    for (int i = 0; i < b->count; i++) {
        map_slot *s = &b->slots[i];
        gp_entry *entry = &s->item.entry;
        gp_error error;
        if (!s->fault && !map->any_status && (s->fault = gp_entry_verify(entry, &error)))
            s->message = g_strdup(error.message);
        if (s->fault)
            continue;
        if (map->facts & ~entry->record.known)
            gp_record_learn(&entry->record, map->facts);
        s->item.result = NULL;
        if (map->result_size)
            s->item.result = memset(b->results + i * map->result_size, 0, map->result_size);
        if (map->work)
            map->work(&s->item, r->context);
        s->was_worked = true;
    }
}

static void reject(map_run *r, gp_fault fault, const char *message)
{
    gp_call_complain(r->intake.call, "%s", message);
    r->tally->rejected++;
    r->tally->faults[fault]++;
}

static bool consume(void *job, void *context)
{
    map_batch *b = job;
    map_run *r = context;
    for (map_slot *s = b->slots; s < b->slots + b->count; s++) {
        fetch_ahead(b, s - b->slots, b->count);
        if (s->fault) {
            reject(r, s->fault, s->message);
            continue;
        }
        r->tally->accepted++;
        if (!r->map->consume(&s->item, r->context, r->error))
            return false;
    }
    empty_batch(b, r);
    const gp_progress *progress = &r->intake.call->progress;
    gp_progress_advance(progress, r->map->activity, b->done, b->total);
    return gp_progress_check(progress, r->error);
}

static void release(void *job, void *context)
{
    map_batch *b = job;
    empty_batch(b, context);
    g_free(b->slots);
    g_free(b->results);
}

bool gp_input_map(const gp_call *call, const gp_input *input, const gp_map *map, void *context,
                  gp_input_tally *tally, gp_error *error)
{
    static const gp_pool_plan plan = {sizeof(map_batch), produce, work, consume, release};
    bool only_solves =
        !(map->facts & ~(GP_FACT_COUNT | GP_FACT_SOLUTION)) && (!map->work || map->works_quickly);
    map_run r = {map,
                 context,
                 tally,
                 error,
                 gp_intake_start(call, input),
                 .batch_size = only_solves ? LONG_BATCH : SHORT_BATCH};
    *tally = (gp_input_tally){0};
    bool finished = gp_pool_run(&plan, call->threads, &r);
    gp_intake_clear(&r.intake);
    return finished;
}

bool gp_input_one(const gp_call *call, const gp_input *input, gp_entry *entry, gp_error *error)
{
    g_auto(gp_intake) intake = gp_intake_start(call, input);
    gp_fault fault;
    if (!gp_intake_next(&intake, entry, &fault, error)) {
        const char *name = input->text ? "text" : input->names[0];
        return gp_fail(error, "%s: a puzzle is needed here",
                       strcmp(name, "-") == 0 ? "stdin" : name);
    }
    gp_entry other;
    if (fault || !gp_intake_next(&intake, &other, &fault, error))
        return !fault;
    if (fault)
        return false;
    gp_error_set(error, GP_ERROR_FAILED,
                 "a second puzzle, but this command takes one: give it a file with only that one, "
                 "or the puzzle itself");
    return gp_entry_blame(&other, error);
}
