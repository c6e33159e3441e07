#include "service/generate.h"

#include "files/encoding.h"
#include "formats/reader.h"
#include "service/stock.h"

#include <inttypes.h>

enum { MOST_PATTERN_BYTES = 1 << 20 };

/* A file comes before a built-in pattern of the same name. */
static bool load_pattern(const char *name, gp_pattern *pattern, gp_error *error)
{
    bool is_file = g_file_test(name, G_FILE_TEST_EXISTS) && !g_file_test(name, G_FILE_TEST_IS_DIR);
    if (!is_file && !strpbrk(name, "./"))
        return gp_pattern_find(pattern, name, error) || gp_fail_within(error, GP_OPTION("pattern"));
    g_autofree char *text = gp_text_load(name, MOST_PATTERN_BYTES, error);
    return text && gp_pattern_read(pattern, name, text, error);
}

static bool check_seed_grid(gp_entry *entry, gp_error *error)
{
    const gp_shape *shape = entry->record.puzzle.shape;
    if (shape == GP_CLASSIC)
        return gp_entry_verify(entry, error) == GP_FAULT_NONE;
    gp_error_set(error, GP_ERROR_FAILED, "a seed grid must be classic, but this one is %s",
                 shape->name);
    return gp_entry_blame(entry, error);
}

/* Complains of each bad grid and carries on without it. */
static bool load_seed_grids(const gp_call *call, const gp_generate_request *request, GArray *grids,
                            uint64_t *rejected, gp_error *error)
{
    const char *path = request->seed_grids;
    gp_read_options options = {.expects_solutions = true, .progress = &call->progress};
    gp_reader *reader = request->stream && strcmp(path, "-") == 0
                            ? gp_reader_from_stream(request->stream, "standard input", &options)
                            : gp_reader_open(path, &options, error);
    if (!reader)
        return false;
    gp_entry entry;
    gp_fault fault;
    gp_error rejection;
    while (gp_reader_next(reader, &entry, &fault, &rejection)) {
        if (fault == GP_FAULT_NONE && check_seed_grid(&entry, &rejection)) {
            g_array_append_vals(grids, entry.record.solution, 1);
        } else {
            gp_call_complain(call, "%s", rejection.message);
            ++*rejected;
        }
    }
    gp_reader_close(reader);
    return grids->len || gp_fail(error,
                                 "%s: there is no seed grid to start from; give full grids or "
                                 "puzzles, one a line",
                                 path);
}

static bool put_row(void *rows, gp_record *record, gp_error *error)
{
    return gp_rows_put(rows, &(gp_row){.record = record}, error);
}

bool gp_generate_puzzles(const gp_call *call, const gp_generate_request *request,
                         gp_generate_result *result, gp_error *error)
{
    *result = (gp_generate_result){0};
    gp_generation generation = request->generation;
    gp_pattern pattern;
    if (request->pattern)
        generation.pattern = &pattern;
    g_autoptr(GArray) grids = g_array_new(false, false, GP_CLASSIC_CELLS);
    if ((request->pattern && !load_pattern(request->pattern, &pattern, error)) ||
        !gp_generate_check(&generation.target, generation.pattern, error) ||
        (request->seed_grids && !load_seed_grids(call, request, grids, &result->rejected, error)))
        return false;
    generation.seed_grids = (const void *)grids->data;
    generation.seed_grid_count = grids->len;
    generation.threads = call->threads;
    generation.progress = &call->progress;
    generation.facts = request->rows.facts;
    generation.take = put_row;
    generation.context = (void *)&request->rows;
    result->began = true;
    if (!request->store)
        return gp_generate(&generation, error);
    g_autoptr(gp_catalogue) catalogue = gp_call_open(call, GP_CATALOGUE_CREATE, error);
    bool done = catalogue && gp_stock(catalogue, &generation, &result->stored, error);
    if (done || result->stored)
        gp_progress_notice(&call->progress, "stored %" PRIu64 " puzzle%s in %s", result->stored,
                           result->stored == 1 ? "" : "s", gp_catalogue_path(catalogue));
    return done;
}
