#include "cli/options.h"
#include "cli/output.h"
#include "cli/report.h"
#include "service/generate.h"

#define MOST_PUZZLES INT64_C(1000000000)
#define MOST_EFFORT INT64_C(1000000000000)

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
     .help = "Give up after N attempts in a row find nothing (default: 300 for classic; it varies "
             "by shape)"},
    {.name = "store", .help = "Add the puzzles to the catalogue, with solutions that it lacks"},
    {.name = "allow-repeats",
     .help = "When a small shape runs out, let solutions repeat, and then puzzles"},
    {0},
};
_Static_assert(GP_DEFAULT_EFFORT == 300, "the help gives the default effort");

static bool read_target(const cli_args *args, gp_scale *scale, gp_target *target, gp_error *error)
{
    const gp_scale_level *level;
    if (!cli_target(args, target, error) || !cli_scale(args, scale, error) ||
        !cli_level(args, scale, &level, error))
        return false;
    return !level || gp_scale_narrow(scale, level, target, error);
}

static bool run(const cli_args *args, const gp_call *call, gp_error *error)
{
    gp_scale scale;
    const gp_writer_plan defaults = {
        .format = GP_FORMAT_LINE, .columns = "puzzle", .scale = &scale};
    gp_generate_request request = {.generation.allow_repeats = cli_has(args, "allow-repeats"),
                                   .pattern = cli_text(args, "pattern"),
                                   .seed_grids = cli_text(args, "seed-grids"),
                                   .stream = stdin,
                                   .store = cli_has(args, "store")};
    gp_generation *generation = &request.generation;
    int64_t count = 1;
    if (!read_target(args, &scale, &generation->target, error) ||
        !cli_integer(args, "count", 1, MOST_PUZZLES, &count, error) ||
        !cli_integer(args, "effort", 1, MOST_EFFORT, &generation->effort, error) ||
        !cli_seed(args, &generation->seed, error))
        return false;
    generation->count = (uint64_t)count;
    g_autoptr(gp_writer) writer = cli_output_open(args, &defaults, &request.rows, error);
    if (!writer)
        return false;
    if (cli_has(args, "db") && !request.store)
        cli_inform(args, "the catalogue is neither read nor changed without --store");
    gp_generate_result result;
    bool done = gp_generate_puzzles(call, &request, &result, error);
    /* A run that stops short still finishes its output, so that what it found is kept. */
    return result.began && cli_output_finish(writer, error) && done && result.rejected == 0;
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
    .options = {count_options, cli_target_options, cli_scale_options, cli_level_options,
                gen_options, cli_seed_options, cli_output_options, cli_catalogue_options,
                cli_jobs_options},
    .run = run,
};
