#include "cli/input.h"
#include "cli/listing.h"
#include "cli/options.h"
#include "cli/output.h"

static bool run(const cli_args *args, const gp_call *call, gp_error *error)
{
    return cli_listing_run(args, call, (gp_listing_request){.activity = "Rating"}, GP_FORMAT_TABLE,
                           "grade,rating,minutes,hardest,clues,puzzle", error);
}

const cli_command cli_rate_command = {
    .name = "rate",
    .operands = "[INPUT...]",
    .summary = "Say how hard puzzles are",
    .description =
        "Gives each puzzle a rating, which is that of its hardest step, the minutes that a "
        "practised player needs, and the grade that follows from the two. Equivalent puzzles get "
        "the same figures.\n"
        "A puzzle without exactly one solution is reported and makes the exit status 1; the others "
        "are still rated.",
    .examples =
        {"gridpress gen -n 5 | gridpress rate",
         "gridpress gen -n 5 | gridpress rate --format jsonl --columns id,grade,techniques"},
    .options = {cli_input_options, cli_scale_options, cli_output_options, cli_jobs_options,
                cli_catalogue_options},
    .run = run,
};
