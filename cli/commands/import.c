#include "service/import.h"
#include "cli/input.h"
#include "cli/options.h"
#include "cli/report.h"

#include <inttypes.h>

static void summarise(const gp_import_result *result, bool is_history)
{
    const gp_input_tally *tally = &result->tally;
    cli_progress_clear();
    printf("%" PRIu64 " added, %" PRIu64 " already known, %" PRIu64 " rejected\n", result->added,
           result->known, tally->rejected);
    for (int fault = 0; fault < GP_FAULT_COUNT; fault++)
        if (tally->faults[fault])
            printf("  %" PRIu64 " %s\n", tally->faults[fault], gp_fault_name(fault));
    if (is_history)
        printf("%" PRIu64 " recorded as published, %" PRIu64 " recorded before, %" PRIu64 " %s\n",
               result->recorded, result->added + result->known - result->recorded, result->repeats,
               result->repeats == 1 ? "repeat" : "repeats");
    else if (result->shared_solutions)
        printf("%" PRIu64 " of those added %s a solution with an earlier puzzle; each solution is "
               "published only once\n",
               result->shared_solutions, result->shared_solutions == 1 ? "shares" : "share");
}

static bool run(const cli_args *args, const gp_call *call, gp_error *error)
{
    gp_import_request request = {.published = cli_text(args, "published")};
    if (!request.published && cli_has(args, "date-order"))
        return gp_fail_usage(error,
                             "--date-order: only back issues have dates; add --published NAME");
    if (!cli_input(args, NULL, &request.input, error))
        return false;
    gp_import_result result;
    if (!gp_import(call, &request, &result, error)) {
        if (result.added)
            cli_complain("%" PRIu64 " puzzles were stored; importing again adds the rest",
                         result.added);
        return false;
    }
    summarise(&result, request.published != NULL);
    return result.tally.rejected == 0;
}

static const cli_option options[] = {
    {.name = "published",
     .value = "NAME",
     .help = "These puzzles are in print already: add them to the edition NAME, with their dates "
             "and numbers, and never use their solutions again"},
    {0},
};

const cli_command cli_import_command = {
    .name = "import",
    .operands = "[INPUT...]",
    .summary = "Add puzzles or back issues to the catalogue",
    .description =
        "Checks, rates and stores each puzzle that has exactly one solution. A puzzle that is in "
        "the catalogue already, even turned, shuffled or relabelled, is counted and not stored "
        "twice, so an interrupted import can simply be run again.\n"
        "Ends with the counts of puzzles added, already known and rejected. With --published it "
        "also reports each puzzle whose solution had appeared before.",
    .examples = {"gridpress gen -n 20 --grade easy | gridpress import",
                 "gridpress gen -n 5 | gridpress import --published gazette"},
    .options = {options, cli_history_options, cli_input_options, cli_catalogue_options,
                cli_jobs_options},
    .run = run,
};
