#include "cli/input.h"
#include "cli/listing.h"
#include "cli/options.h"
#include "cli/output.h"

static bool run(const cli_args *args, const gp_call *call, gp_error *error)
{
    return cli_listing_run(args, call, (gp_listing_request){.activity = "Solving"}, GP_FORMAT_LINE,
                           "solution", error);
}

const cli_command cli_solve_command = {
    .name = "solve",
    .operands = "[INPUT...]",
    .summary = "Solve puzzles",
    .description =
        "Prints the solution of each puzzle, one a line. A puzzle without exactly one solution is "
        "reported and makes the exit status 1; the others are still solved.\n"
        "With --columns puzzle and a --format, it converts a file from one format to another.",
    .examples = {"gridpress solve --format grid 1..2..3..1..4..3",
                 "gridpress gen -n 3 | gridpress solve --format csv --columns puzzle,solution",
                 "gridpress gen -n 3 | gridpress solve --format opensudoku --columns puzzle"},
    .options = {cli_input_options, cli_output_options, cli_jobs_options, cli_catalogue_options},
    .run = run,
};
