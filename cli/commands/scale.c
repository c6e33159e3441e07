#include "service/scale.h"
#include "cli/input.h"
#include "cli/options.h"
#include "cli/report.h"

static const char *action_name_at(int index)
{
    return index == 0 ? "fit" : NULL;
}

static bool run(const cli_args *args, const gp_call *call, gp_error *error)
{
    const char *const *operands = cli_operands(args);
    if (!operands[0])
        return gp_fail_usage(error, "say what to do, as in 'scale fit FILE --label COLUMN'");
    gp_fit_request request = {.column = cli_text(args, "label")};
    if (gp_name_find(action_name_at, "action", operands[0], error) < 0 ||
        !cli_input(args, NULL, &request.input, error))
        return false;
    if (!request.column || !*request.column)
        return gp_fail_usage(error, "name the column that holds the labels with --label");
    static const char *const standard_input[] = {"-", NULL};
    request.input.names = operands[1] ? operands + 1 : standard_input;
    gp_input_tally tally;
    g_autofree char *text = gp_fit_scale(call, &request, &tally, error);
    if (!text)
        return false;
    cli_progress_clear();
    fputs(text, stdout);
    return tally.rejected == 0;
}

static const cli_option options[] = {
    {.name = "label", .value = "COLUMN", .help = "The column that holds the paper's own labels"},
    {0},
};

const cli_command cli_scale_command = {
    .name = "scale",
    .operands = "fit [INPUT...]",
    .summary = "Find a paper's own scale of difficulty from its labels",
    .description =
        "Reads a table of puzzles with their labels, such as easy, medium and hard, and prints a "
        "scale: the ranges of minutes, rating and clues that give most of them their label. Its "
        "first line says how often such a scale is right about puzzles that it has not seen.\n"
        "Save it, and pass it to rate, gen, query, week or book with --scale.",
    .examples = {"gridpress gen -n 60 --format csv --columns puzzle,grade | gridpress scale fit "
                 "--label grade"},
    .options = {options, cli_input_options, cli_jobs_options, cli_catalogue_options},
    .actions = action_name_at,
    .run = run,
};
