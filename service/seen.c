#include "service/seen.h"

#include "base/memory.h"

#include <string.h>

typedef struct seen_run {
    const gp_call *call;
    const gp_seen_request *request;
    gp_catalogue *catalogue;
    GHashTable *earlier; /* a set of gp_earlier, by hash */
    GStringChunk *sources;
    gp_seen_result *result;
} seen_run;

/* The first puzzle of the input with this mark; or NULL, and this one becomes the first. */
static const gp_earlier *meet(seen_run *run, const gp_input_item *item, const char *mark,
                              gp_match match)
{
    const gp_entry *entry = &item->entry;
    gp_earlier self = {.hash = gp_hash(mark, strlen(mark)) + match,
                       .source = g_string_chunk_insert_const(run->sources, entry->source),
                       .line = entry->line,
                       .index = item->index};
    const gp_earlier *earlier = g_hash_table_lookup(run->earlier, &self);
    if (!earlier)
        g_hash_table_add(run->earlier, g_memdup2(&self, sizeof self));
    return earlier;
}

static void find_earlier(seen_run *run, const gp_input_item *item, gp_trail *trail)
{
    const gp_record *record = &item->entry.record;
    char word[GP_TEXT_SIZE];
    gp_puzzle_write(&record->puzzle, word);
    const struct {
        const char *mark;
        gp_match match;
    } marks[] = {{record->keys.solution_key, GP_MATCH_SOLUTION},
                 {record->keys.id, GP_MATCH_DISGUISE},
                 {word, GP_MATCH_TYPED}};
    for (int i = 0; i < GP_LENGTH(marks); i++) {
        const gp_earlier *earlier = meet(run, item, marks[i].mark, marks[i].match);
        if (earlier) {
            trail->earlier = earlier;
            trail->earlier_match = marks[i].match;
        }
    }
    run->result->solutions += !trail->earlier;
}

static bool put_rows(const seen_run *run, const gp_entry *entry, gp_trail trail, gp_error *error)
{
    const gp_row row = {.record = &entry->record, .entry = entry, .extra = &trail};
    unsigned count = trail.sighting_count;
    if (!run->request->every_match || !count)
        return gp_rows_put(&run->request->rows, &row, error);
    for (trail.sighting_count = 1; count > 0; count--, trail.sightings++)
        if (!gp_rows_put(&run->request->rows, &row, error))
            return false;
    return true;
}

static bool look_up(gp_input_item *item, void *context, gp_error *error)
{
    seen_run *run = context;
    gp_entry *entry = &item->entry;
    g_autoptr(GArray) sightings = gp_catalogue_sightings(run->catalogue, &entry->record, error);
    if (!sightings)
        return false;
    gp_trail trail = {.sightings = (const gp_sighting *)sightings->data,
                      .sighting_count = sightings->len,
                      .spelling = &run->call->spelling};
    gp_error fault;
    if (entry->record.count.status == GP_STATUS_UNIQUE) {
        find_earlier(run, item, &trail);
    } else if (!sightings->len && !run->request->keeps_broken &&
               gp_entry_verify(entry, &fault) != GP_FAULT_NONE) {
        gp_call_complain(run->call, "%s; nothing within two clues of it has been published",
                         fault.message);
        run->result->rejected++;
        return true;
    }
    run->result->puzzles++;
    run->result->verdicts[gp_trail_verdict(&trail)]++;
    return put_rows(run, entry, trail, error);
}

bool gp_seen(const gp_call *call, const gp_seen_request *request, gp_seen_result *result,
             gp_error *error)
{
    *result = (gp_seen_result){0};
    g_autoptr(gp_catalogue) catalogue = gp_call_open(call, GP_CATALOGUE_READ_OR_EMPTY, error);
    if (!catalogue)
        return false;
    g_autoptr(GHashTable) earlier =
        g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL);
    g_autoptr(GStringChunk) sources = g_string_chunk_new(1024);
    seen_run run = {call, request, catalogue, earlier, sources, result};
    const gp_map map = {.activity = "Looking",
                        .any_status = true,
                        .facts = GP_FACT_KEYS | request->rows.facts,
                        .consume = look_up};
    gp_input_tally tally;
    bool done = gp_input_map(call, &request->input, &map, &run, &tally, error);
    result->rejected += tally.rejected;
    return done;
}
