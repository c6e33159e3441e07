#include "cli/input.h"
#include "cli/listing.h"
#include "cli/options.h"
#include "cli/output.h"

static bool run(const cli_args *args, const gp_call *call, gp_error *error)
{
    gp_listing_request request = {.activity = "Shuffling", .shuffles = true};
    return cli_seed(args, &request.seed, error) &&
           cli_listing_run(args, call, request, GP_FORMAT_LINE, "puzzle", error);
}

const cli_command cli_shuffle_command = {
    .name = "shuffle",
    .operands = "[INPUT...]",
    .summary = "Disguise puzzles as equivalent ones",
    .description =
        "Prints an equivalent of each puzzle, with its digits relabelled and its lines, bands and "
        "stacks moved at random, as far as its shape's rules allow.\n"
        "A shuffled classic puzzle looks new, but has the same id, keys, rating and minutes, and "
        "the ledger counts it as a repeat. Its clues usually lose their symmetry. For new puzzles, "
        "use gen.",
    .examples = {"gridpress gen -n 3 | gridpress shuffle",
                 "gridpress gen | gridpress shuffle --seed 7 --columns puzzle,id"},
    .options = {cli_seed_options, cli_input_options, cli_output_options, cli_catalogue_options,
                cli_jobs_options},
    .run = run,
};
