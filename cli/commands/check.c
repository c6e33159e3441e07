#include "service/check.h"
#include "cli/input.h"
#include "cli/options.h"
#include "cli/output.h"

enum { DEFAULT_LIMIT = 1000 };

static bool run(const cli_args *args, const gp_call *call, gp_error *error)
{
    const gp_writer_plan defaults = {.format = GP_FORMAT_TABLE,
                                     .columns = "status,solutions,puzzle,diagnosis",
                                     .own_columns = gp_check_columns,
                                     .is_bulk = true};
    gp_check_request request = {.limit = DEFAULT_LIMIT};
    g_autoptr(gp_writer) writer = cli_output_open(args, &defaults, &request.rows, error);
    if (!writer || !cli_integer(args, "limit", 1, INT64_MAX, &request.limit, error))
        return false;
    bool has_words = gp_writer_has_column(writer, "diagnosis");
    bool lists_redundant = gp_writer_has_column(writer, "redundant");
    if (cli_has(args, "redundant") && !has_words && !lists_redundant)
        return gp_fail_usage(error, "--redundant: add the column 'redundant' or 'diagnosis'");
    request.finds_redundant = lists_redundant || cli_has(args, "redundant");
    request.diagnoses = has_words || gp_writer_has_column(writer, "clashes") ||
                        gp_writer_has_column(writer, "fixes") ||
                        gp_writer_has_column(writer, "differing");
    uint64_t faulty;
    if (!cli_input(args, NULL, &request.input, error) || !gp_check(call, &request, &faulty, error))
        return false;
    return cli_output_finish(writer, error) && faulty == 0;
}

static const cli_option options[] = {
    {"limit", 0, "N", .help = "Count up to N solutions; 1000 by default"},
    {"redundant", .help = "Also say which clues a good puzzle could do without"},
    {0},
};

const cli_command cli_check_command = {
    .name = "check",
    .operands = "[INPUT...]",
    .summary = "Count solutions, and say what is wrong",
    .description =
        "Counts each puzzle's solutions. The exit status is 0 only if every puzzle has exactly "
        "one, and any solution that its file supplies is right.\n"
        "For givens that clash, it names the cells. For no solution, it lists the single clues "
        "whose removal or change gives one. For several, it lists the single added clues that make "
        "the puzzle unique, first those that restore its symmetry, and the cells that differ.",
    .examples =
        {"gridpress gen -n 5 | gridpress check",
         "gridpress gen --grade easy | gridpress check --redundant",
         "gridpress gen -n 5 | gridpress check --format jsonl --columns puzzle,status,fixes"},
    .options = {options, cli_input_options, cli_output_options, cli_jobs_options,
                cli_catalogue_options},
    .columns = {{"Further columns", gp_check_columns}},
    .run = run,
};
