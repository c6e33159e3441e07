#include "service/import.h"

#include "db/batch.h"
#include "db/history.h"
#include "db/imports.h"
#include "formats/tags.h"
#include "service/papers.h"

#include <string.h>

/* A batch is one commit. It ends when it is full, or to bound what an interruption wastes: after a
 * few seconds, or longer where commits are slow, so that they stay a small share of the time. */
enum { BATCH_BYTES = 20 << 20, BATCH_MICROSECONDS = 2 * G_USEC_PER_SEC, COMMITS_IN_A_BATCH = 8 };

/* A commit writes most of a large catalogue's indexes, so there a batch is larger. */
enum { BATCH_BYTES_A_PUZZLE = 32, LARGEST_BATCH_BYTES = 160 << 20 };

/* So many of a batch are unpacked and stored at a time. */
enum { GROUP_SIZE = 32 };

/* One puzzle of the batch, apart from its record. */
typedef struct pending {
    int64_t line;
    char *source; /* the file that it came from */
    char **tags;
    gp_printing printing;
    gp_addition outcome;
} pending;

typedef struct import_run {
    const gp_call *call;
    gp_catalogue *catalogue;
    const gp_rows *rows;
    gp_history *history; /* for back issues */

    const gp_import_request *request;
    gp_papers papers;
    int64_t import;        /* its number, from the first commit on */
    int64_t stored_before; /* about how many puzzles the catalogue had; 0 for none */

    GByteArray *records;
    GArray *pendings;
    int64_t started, last_commit_took; /* in microseconds */
    gp_import_result *result;
} import_run;

static const char *outcome_name(const pending *stored)
{
    return stored->outcome == GP_REFUSED_KNOWN_PUZZLE ? "known" : "added";
}

GP_COLUMN_WRITER(outcome, pending, gp_value_text, outcome_name(it))
GP_COLUMN_WRITER(date, pending, gp_value_text, it->printing.date[0] ? it->printing.date : NULL)
GP_COLUMN_WRITER(repeats, pending, gp_value_text, it->printing.repeat_of)

static bool write_number(const gp_row *row, GString *text)
{
    const pending *stored = row->extra;
    return stored->printing.number && gp_value_integer(text, stored->printing.number);
}

const gp_column gp_import_columns[] = {
    {"outcome", GP_VALUE_WORD, .write = write_outcome, "added, or known already"},
    {"date", GP_VALUE_TEXT, .write = write_date, "A back issue's date, as it was read"},
    {"number", GP_VALUE_LITERAL, .write = write_number, "Its number, likewise"},
    {"repeats", GP_VALUE_TEXT, .write = write_repeats, "Where its solution had appeared before"},
    {0},
};

static bool put_batch(const import_run *run, gp_error *error)
{
    size_t offset = 0;
    for (unsigned i = 0; run->rows->put && i < run->pendings->len; i++) {
        const pending *next = &g_array_index(run->pendings, pending, i);
        gp_entry entry;
        gp_entry_init(&entry, next->source, next->line);
        offset = gp_batch_unpack(run->records, offset, &entry.record);
        gp_row row = {.record = &entry.record, .entry = &entry, .extra = next};
        if (!gp_rows_put(run->rows, &row, error))
            return false;
    }
    return true;
}

static void tally_stored(import_run *run, const pending *stored)
{
    static const char *const what_repeats[] = {
        [GP_MATCH_TYPED] = "the same puzzle as",
        [GP_MATCH_DISGUISE] = "a disguise of the puzzle in",
        [GP_MATCH_SOLUTION] = "the same solution as",
    };
    const gp_printing *printing = &stored->printing;
    run->result->known += stored->outcome == GP_REFUSED_KNOWN_PUZZLE;
    run->result->added += stored->outcome != GP_REFUSED_KNOWN_PUZZLE;
    run->result->shared_solutions += stored->outcome == GP_ADDED_KNOWN_SOLUTION;
    run->result->recorded += printing->is_new;
    run->result->syndicated += printing->is_syndicated;
    if (!printing->repeat_of)
        return;
    run->result->repeats++;
    gp_error note;
    gp_error_set(&note, GP_ERROR_NONE, "repeat: %s %s", what_repeats[printing->match],
                 printing->repeat_of);
    gp_entry_blame(&(gp_entry){.source = stored->source, .line = stored->line}, &note);
    gp_progress_notice(&run->call->progress, "%s", note.message);
}

static pending *pending_at(const import_run *run, unsigned index)
{
    return &g_array_index(run->pendings, pending, index);
}

/* Puzzles from one file. */
static bool store_group(const import_run *run, pending *group, const gp_record *records, int count,
                        gp_error *error)
{
    g_autofree char *source = g_filename_display_basename(group->source);
    gp_addition outcomes[GROUP_SIZE] = {0};
    if (!run->history &&
        !gp_catalogue_add(run->catalogue, records, count, source, false, outcomes, error))
        return false;
    for (int i = 0; i < count; i++) {
        pending *next = &group[i];
        next->outcome = outcomes[i];
        next->printing.import = run->import;
        if (run->history && !gp_history_add(run->history, &records[i], source, &next->printing,
                                            &next->outcome, error))
            return false;
        if (next->tags &&
            !gp_imports_tag(run->catalogue, run->import, &records[i].keys, next->tags, error))
            return false;
    }
    return true;
}

static bool start_import(import_run *run, gp_error *error)
{
    const gp_input *input = &run->request->input;
    const char *first = g_array_index(run->pendings, pending, 0).source;
    bool is_path = input->names && g_str_has_prefix(first, input->names[0]);
    g_autofree char *source = g_filename_display_basename(is_path ? input->names[0] : first);
    return gp_imports_start(run->catalogue, source, run->request->published, &run->import, error);
}

static bool store_batch(import_run *run, gp_error *error)
{
    gp_catalogue_begin(run->catalogue);
    g_autofree gp_record *records = g_new(gp_record, GROUP_SIZE);
    size_t offset = 0;
    int64_t mark = 0;
    bool stored =
        (run->import || start_import(run, error)) && gp_imports_mark(run->catalogue, &mark, error);
    for (unsigned first = 0, end = 0; stored && first < run->pendings->len; first = end) {
        pending *group = pending_at(run, first);
        for (; end < MIN(first + GROUP_SIZE, run->pendings->len) &&
               g_str_equal(pending_at(run, end)->source, group->source);
             end++)
            offset = gp_batch_unpack(run->records, offset, &records[end - first]);
        stored = store_group(run, group, records, (int)(end - first), error);
    }
    if (stored)
        gp_imports_claim(run->catalogue, run->import, mark, error);
    return gp_catalogue_end(run->catalogue, error);
}

static void clear_pending(void *data)
{
    pending *done = data;
    g_free(done->source);
    g_strfreev(done->tags);
    g_free(done->printing.paper);
    g_free(done->printing.repeat_of);
}

static bool commit_batch(import_run *run, gp_error *error)
{
    if (!run->pendings->len)
        return true;
    int64_t before = g_get_monotonic_time();
    bool stored = store_batch(run, error);
    run->last_commit_took = g_get_monotonic_time() - before;
    bool is_told = stored && put_batch(run, error);
    for (unsigned i = 0; stored && i < run->pendings->len; i++)
        tally_stored(run, &g_array_index(run->pendings, pending, i));
    g_array_set_size(run->pendings, 0);
    g_byte_array_set_size(run->records, 0);
    return is_told;
}

/* A puzzle that is stored already is not rated again, so an interrupted import soon catches up.
 * Should the catalogue fail here, it will say so when the batch is committed. */
static void rate(gp_input_item *item, void *context)
{
    const import_run *run = context;
    gp_record *record = &item->entry.record, stored;
    gp_standing standing;
    gp_error error;
    if (run->stored_before &&
        gp_catalogue_puzzle_standing(run->catalogue, record->keys.id, &standing, &error) &&
        standing != GP_STANDING_NEW &&
        gp_catalogue_get(run->catalogue, record->keys.id, &stored, &error)) {
        record->difficulty = stored.difficulty;
        record->known = GP_FACT_ALL;
    }
    gp_record_learn(record, GP_FACT_ALL);
}

static bool take(gp_input_item *item, void *context, gp_error *error)
{
    import_run *run = context;
    const gp_entry *entry = &item->entry;
    if (!run->pendings->len)
        run->started = g_get_monotonic_time();
    pending next = {.line = entry->line, .printing.number = (int)CLAMP(entry->number, 0, INT_MAX)};
    g_strlcpy(next.printing.date, entry->date, GP_DATE_SIZE);
    next.source = g_strdup(entry->source);
    next.tags = entry->has_tags ? gp_entry_tags(entry) : NULL;
    next.printing.paper = run->history ? gp_paper_of(&run->papers, entry) : NULL;
    next.printing.is_alone =
        next.printing.paper && !gp_papers_are_several(&run->papers, next.printing.paper);
    g_array_append_val(run->pendings, next);
    gp_batch_pack(run->records, &entry->record);
    int64_t patience = MAX(BATCH_MICROSECONDS, COMMITS_IN_A_BATCH * run->last_commit_took);
    int64_t room = CLAMP((run->stored_before + (int64_t)run->result->added) * BATCH_BYTES_A_PUZZLE,
                         BATCH_BYTES, LARGEST_BATCH_BYTES);
    bool is_due = run->records->len >= room || g_get_monotonic_time() - run->started > patience;
    return !is_due || commit_batch(run, error);
}

static bool check_name(const char *name, gp_error *error)
{
    bool is_plain = g_utf8_validate(name, -1, NULL);
    for (const char *next = name; *next; next++)
        is_plain = is_plain && !g_ascii_iscntrl(*next);
    return (name[strspn(name, " ")] && is_plain) ||
           gp_fail_usage(
               error, GP_OPTION("published") ": give the back issues a name, as one line of UTF-8");
}

bool gp_import(const gp_call *call, const gp_import_request *request, gp_import_result *result,
               gp_error *error)
{
    static const gp_map map = {
        .activity = "Importing", .facts = GP_FACT_KEYS, .work = rate, .consume = take};
    *result = (gp_import_result){0};
    const char *name = request->published;
    if (name && !check_name(name, error))
        return false;
    g_autoptr(gp_catalogue) catalogue = gp_call_open(
        call, request->is_dry_run ? GP_CATALOGUE_REHEARSE : GP_CATALOGUE_CREATE, error);
    if (!catalogue)
        return false;
    g_autoptr(gp_history) history = name ? gp_history_new(catalogue, name, error) : NULL;
    if (name && !history)
        return gp_fail_within(error, GP_OPTION("published"));
    g_autoptr(GByteArray) records = g_byte_array_sized_new(BATCH_BYTES + sizeof(gp_record));
    g_autoptr(GArray) pendings = g_array_new(false, false, sizeof(pending));
    g_array_set_clear_func(pendings, clear_pending);
    import_run run = {call,
                      catalogue,
                      &request->rows,
                      history,
                      request,
                      {&request->input, .heading = request->paper_column},
                      .records = records,
                      .pendings = pendings,
                      .result = result};
    gp_input input = request->input;
    input.options.history = name != NULL;
    input.options.keeps_tags = true;
    bool done = gp_imports_mark(catalogue, &run.stored_before, error) &&
                gp_input_map(call, &input, &map, &run, &result->tally, error) &&
                commit_batch(&run, error);
    if (done && request->paper_column && !run.papers.is_surveyed)
        gp_progress_warn(&call->progress,
                         GP_OPTION("paper-column") " had no effect: no row has anything under '%s'",
                         request->paper_column);
    return done;
}
