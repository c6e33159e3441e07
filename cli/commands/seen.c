#include "service/seen.h"
#include "cli/input.h"
#include "cli/options.h"
#include "cli/output.h"
#include "cli/report.h"

#include <inttypes.h>

static void summarise(const cli_args *args, const gp_seen_result *result)
{
    if (result->puzzles > 1)
        cli_inform(args,
                   "%" PRIu64 " puzzles with %" PRIu64 " %s: %" PRIu64 " published, %" PRIu64
                   " in stock, %" PRIu64 " earlier in the input, %" PRIu64 " new",
                   result->puzzles, result->solutions,
                   result->solutions == 1 ? "solution" : "solutions",
                   result->verdicts[GP_SEEN_PUBLISHED], result->verdicts[GP_SEEN_IN_STOCK],
                   result->verdicts[GP_SEEN_IN_INPUT], result->verdicts[GP_SEEN_NEW]);
}

static bool run(const cli_args *args, const gp_call *call, gp_error *error)
{
    static const gp_writer_plan defaults = {.format = GP_FORMAT_TABLE,
                                            .columns =
                                                "line,id,seen,match,edition,slot,date,detail",
                                            .own_columns = gp_seen_columns};
    gp_seen_request request = {.every_match = cli_has(args, "all")};
    g_autoptr(gp_writer) writer = cli_output_open(args, &defaults, &request.rows, error);
    gp_seen_result result;
    if (!writer || !cli_input(args, NULL, &request.input, error) ||
        !gp_seen(call, &request, &result, error) || !cli_output_finish(writer, error))
        return false;
    summarise(args, &result);
    return result.rejected == 0;
}

static const cli_option options[] = {
    {.name = "all", .help = "Print a row for every match, not only for the closest"},
    {0},
};

const cli_command cli_seen_command = {
    .name = "seen",
    .operands = "[INPUT...]",
    .summary = "Say whether a puzzle or its solution is known, and where it appeared",
    .description =
        "Looks for each puzzle in print, in stock and earlier in the input. It may match as typed, "
        "as a disguise (turned, shuffled or relabelled) or only by its solution.\n"
        "A puzzle that is one or two clues away from a published one is a near match, even if it "
        "is broken: each cell that differs is given as in this copy and as in ours, the "
        "catalogue's.",
    .examples = {"gridpress gen -n 3 --store | gridpress shuffle | gridpress seen",
                 "gridpress gen -n 3 | gridpress seen --format jsonl --columns id,seen,match"},
    .options = {options, cli_input_options, cli_output_options, cli_catalogue_options,
                cli_jobs_options},
    .columns = {{"Further columns", gp_seen_columns}},
    .run = run,
};
