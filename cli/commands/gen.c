#include "cli/catalogue.h"
#include "cli/options.h"
#include "cli/output.h"
#include "cli/report.h"
#include "cli/stocking.h"
#include "files/encoding.h"
#include "formats/reader.h"

#include <inttypes.h>

#define MOST_PUZZLES INT64_C(1000000000)
#define MOST_EFFORT INT64_C(1000000000000)
enum { MOST_PATTERN_BYTES = 1 << 20 };

static const cli_option count_options[] = {
    {.name = "count", .letter = 'n', .value = "N", .help = "Make N puzzles (default: 1)"},
    {0},
};

static const cli_option gen_options[] = {
    {.name = "pattern",
     .value = "FILE",
     .help = "Put clues in exactly the cells that a file draws with 'x' among '.', or those of a "
             "built-in pattern",
     .choices = gp_pattern_name},
    {.name = "seed-grids",
     .value = "FILE",
     .help = "Walk to new solutions from this file's full grids, or from its puzzles' solutions "
             "(default: fresh random grids)"},
    {.name = "effort",
     .value = "N",
     .help = "Give up after N attempts in a row find nothing (default: 300, and fewer for a large "
             "shape)"},
    {.name = "store", .help = "Add the puzzles to the catalogue, with solutions that it lacks"},
    {.name = "allow-repeats",
     .help = "When a small shape runs out, let solutions repeat, and then puzzles"},
    {0},
};
_Static_assert(GP_DEFAULT_EFFORT == 300, "the help gives the default effort");

/* A file comes before a built-in pattern of the same name. */
static bool load_pattern(const char *name, gp_pattern *pattern, gp_error *error)
{
    bool is_file = g_file_test(name, G_FILE_TEST_EXISTS) && !g_file_test(name, G_FILE_TEST_IS_DIR);
    if (!is_file && !strpbrk(name, "./"))
        return gp_pattern_find(pattern, name, error) || gp_fail_within(error, "--pattern");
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

/* Reports each bad grid and carries on without it. */
static bool load_seed_grids(const cli_args *args, GArray *grids, bool *all_good, gp_error *error)
{
    const char *path = cli_text(args, "seed-grids");
    gp_read_options options = {.progress = cli_progress(args)};
    gp_reader *reader = strcmp(path, "-") == 0
                            ? gp_reader_from_stream(stdin, "standard input", &options)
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
            cli_complain("%s", rejection.message);
            *all_good = false;
        }
    }
    gp_reader_close(reader);
    return grids->len || gp_fail(error,
                                 "%s: there is no seed grid to start from; give full grids or "
                                 "puzzles, one a line",
                                 path);
}

static bool read_options(const cli_args *args, gp_generation *generation, gp_pattern *pattern,
                         gp_error *error)
{
    int64_t count = 1;
    if (!cli_target(args, &generation->target, error) ||
        !cli_integer(args, "count", 1, MOST_PUZZLES, &count, error) ||
        !cli_integer(args, "effort", 1, MOST_EFFORT, &generation->effort, error) ||
        !cli_seed(args, &generation->seed, error) || !cli_jobs(args, &generation->threads, error))
        return false;
    generation->count = (uint64_t)count;
    generation->allow_repeats = cli_has(args, "allow-repeats");
    if (cli_has(args, "pattern")) {
        if (!load_pattern(cli_text(args, "pattern"), pattern, error))
            return false;
        generation->pattern = pattern;
    }
    return gp_generate_check(&generation->target, generation->pattern, error);
}

static bool print(void *writer, gp_record *record, gp_error *error)
{
    cli_progress_clear();
    return gp_writer_put(writer, &(gp_row){.record = record}, error);
}

static bool generate(const cli_args *args, const gp_generation *generation, gp_error *error)
{
    if (!cli_has(args, "store")) {
        if (cli_has(args, "db"))
            cli_inform(args, "the catalogue is neither read nor changed without --store");
        return gp_generate(generation, error);
    }
    g_autoptr(gp_catalogue) catalogue = cli_catalogue_open(args, GP_CATALOGUE_CREATE, error);
    if (!catalogue)
        return false;
    uint64_t stored;
    bool done = cli_stock(catalogue, generation, &stored, error);
    if (done || stored)
        cli_inform(args, "stored %" PRIu64 " puzzle%s in %s", stored, stored == 1 ? "" : "s",
                   gp_catalogue_path(catalogue));
    return done;
}

static bool run(const cli_args *args, gp_error *error)
{
    static const gp_writer_plan defaults = {.format = GP_FORMAT_LINE, .columns = "puzzle"};
    gp_generation generation = {.take = print, .progress = cli_progress(args)};
    gp_pattern pattern;
    if (!read_options(args, &generation, &pattern, error))
        return false;
    g_autoptr(gp_writer) writer = cli_output_open(args, &defaults, error);
    if (!writer)
        return false;
    generation.context = writer;
    generation.facts = gp_writer_facts(writer);

    g_autoptr(GArray) seed_grids = g_array_new(false, false, GP_CLASSIC_CELLS);
    bool all_good = true;
    if (cli_has(args, "seed-grids") && !load_seed_grids(args, seed_grids, &all_good, error))
        return false;
    generation.seed_grids = (const void *)seed_grids->data;
    generation.seed_grid_count = seed_grids->len;

    /* A run that stops short still finishes its output, so that what it found is kept. */
    bool done = generate(args, &generation, error);
    return gp_writer_finish(writer, error) && done && all_good;
}

const cli_command cli_gen_command = {
    .name = "gen",
    .summary = "Make puzzles, to any grade, rating, time or pattern",
    .description =
        "Makes puzzles that each have exactly one solution, and never the same solution twice. "
        "They are classic, with rotate180 symmetry, unless you say otherwise. With no target, "
        "clues are removed until no more can go.\n"
        "Targets combine freely, and --grade makes only puzzles that are on grade in both rating "
        "and minutes. An impossible target is refused at once. A search that finds nothing stops "
        "after its --effort, keeps what it has found and exits with 1.",
    .examples = {"gridpress gen --grade medium --format grid",
                 "gridpress gen -n 20 --grade hard --store",
                 "gridpress gen -n 3 --requires x-wing --minutes 15-25 --columns puzzle,minutes",
                 "gridpress gen --pattern heart --grade easy --format grid",
                 "gridpress gen --shape killer --grade medium"},
    .options = {count_options, cli_target_options, gen_options, cli_seed_options,
                cli_output_options, cli_catalogue_options, cli_jobs_options},
    .run = run,
};
