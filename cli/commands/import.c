#include "service/import.h"
#include "cli/input.h"
#include "cli/options.h"
#include "cli/output.h"
#include "cli/report.h"
#include "service/imports.h"

#include <inttypes.h>

static void summarise(FILE *stream, const gp_import_result *result, bool is_history)
{
    const gp_input_tally *tally = &result->tally;
    cli_progress_clear();
    fprintf(stream, "%" PRIu64 " added, %" PRIu64 " already known, %" PRIu64 " rejected\n",
            result->added, result->known, tally->rejected);
    for (int fault = 0; fault < GP_FAULT_COUNT; fault++)
        if (tally->faults[fault])
            fprintf(stream, "  %" PRIu64 " %s\n", tally->faults[fault], gp_fault_name(fault));
    if (is_history)
        fprintf(stream,
                "%" PRIu64 " recorded as published, %" PRIu64 " recorded before, %" PRIu64 " %s\n",
                result->recorded, result->added + result->known - result->recorded, result->repeats,
                result->repeats == 1 ? "repeat" : "repeats");
    if (result->syndicated)
        fprintf(stream, "%" PRIu64 " syndicated: another of the papers had the puzzle too\n",
                result->syndicated);
    if (!is_history && result->shared_solutions)
        fprintf(stream,
                "%" PRIu64 " of those added %s a solution with an earlier puzzle; each solution is "
                "published only once\n",
                result->shared_solutions, result->shared_solutions == 1 ? "shares" : "share");
}

/* No option about making an import goes with `option`, and nor do `other` and `another`. */
static bool check_alone(const cli_args *args, const char *option, const char *other,
                        const char *another, gp_error *error)
{
    const char *const refused[] = {"published", "paper-column", "dry-run", "date-order",
                                   "shape",     other,          another,   NULL};
    if (cli_operand_count(args) > 0)
        return gp_fail_usage(error, "--%s takes no INPUT", option);
    for (const char *const *name = refused; *name; name++)
        if (cli_has(args, *name))
            return gp_fail_usage(error, "--%s does not go with --%s", *name, option);
    return true;
}

static bool list(const cli_args *args, const gp_call *call, gp_error *error)
{
    static const gp_writer_plan defaults = {
        .format = GP_FORMAT_TABLE,
        .columns = "import,time,source,published,puzzles,printings,tags",
        .own_columns = gp_past_import_columns,
        .no_puzzles = true};
    if (!check_alone(args, "list", "undo", NULL, error))
        return false;
    gp_rows rows;
    g_autoptr(gp_writer) writer = cli_output_open(args, &defaults, &rows, error);
    return writer && gp_list_imports(call, &rows, error) && cli_output_finish(writer, error);
}

static bool undo(const cli_args *args, const gp_call *call, gp_error *error)
{
    gp_undoing undone;
    if (!check_alone(args, "undo", "format", "columns", error) ||
        !gp_undo_import(call, cli_text(args, "undo"), &undone, error))
        return false;
    printf("import %" PRId64 " undone: removed puzzles %" PRId64 ", printings %" PRId64
           ", tags %" PRId64 "\n",
           undone.number, undone.puzzles, undone.printings, undone.tags);
    if (undone.kept)
        printf("%" PRId64 " kept, which an edition or a later import has used\n", undone.kept);
    return true;
}

static bool run(const cli_args *args, const gp_call *call, gp_error *error)
{
    if (cli_has(args, "list") || cli_has(args, "undo"))
        return (cli_has(args, "list") ? list : undo)(args, call, error);
    gp_import_request request = {.published = cli_text(args, "published"),
                                 .paper_column = cli_text(args, "paper-column"),
                                 .is_dry_run = cli_has(args, "dry-run")};
    if (!request.published && cli_has(args, "date-order"))
        return gp_fail_usage(error,
                             "--date-order: only back issues have dates; add --published NAME");
    if (!request.published && request.paper_column)
        return gp_fail_usage(error,
                             "--paper-column: only back issues have papers; add --published NAME");
    bool is_for_programs = cli_has(args, "format") || cli_has(args, "columns");
    if (is_for_programs && !request.is_dry_run)
        return gp_fail_usage(
            error, "--format and --columns: only a dry run lists its puzzles; add --dry-run");
    const gp_writer_plan defaults = {.format = GP_FORMAT_TABLE,
                                     .columns = request.published
                                                    ? "file,line,outcome,date,number,puzzle"
                                                    : "file,line,outcome,puzzle",
                                     .own_columns = gp_import_columns};
    g_autoptr(gp_writer) writer =
        request.is_dry_run ? cli_output_open(args, &defaults, &request.rows, error) : NULL;
    if ((request.is_dry_run && !writer) || !cli_input(args, NULL, &request.input, error))
        return false;
    gp_import_result result;
    if (!gp_import(call, &request, &result, error)) {
        if (result.added && !request.is_dry_run)
            cli_complain("%" PRIu64 " puzzles were stored; importing again adds the rest",
                         result.added);
        return false;
    }
    if (writer && !cli_output_finish(writer, error))
        return false;
    summarise(is_for_programs ? stderr : stdout, &result, request.published != NULL);
    if (request.is_dry_run)
        cli_inform(args, "this was a dry run, so nothing was stored");
    return result.tally.rejected == 0;
}

static const cli_option options[] = {
    {.name = "published",
     .value = "NAME",
     .help = "These puzzles are in print already: add them to the edition NAME, with their dates "
             "and numbers, and never use their solutions again"},
    {.name = "paper-column",
     .value = "COLUMN",
     .help = "The column that says which of several papers printed each back issue; by default one "
             "headed paper or publication. Give 'column' if each paper has a column of puzzles"},
    {.name = "list", .help = "List the earlier imports, with what each added"},
    {.name = "undo", .value = "N", .help = "Take back the import with this number, or 'last'"},
    {.name = "dry-run",
     .help = "Store nothing: list the puzzles that would be taken, and count as an import would"},
    {0},
};

const cli_command cli_import_command = {
    .name = "import",
    .operands = "[INPUT...]",
    .summary = "Add puzzles or back issues to the catalogue",
    .description =
        "Checks, rates and stores each puzzle that has exactly one solution. A puzzle that is in "
        "the catalogue already, even turned, shuffled or relabelled, is counted and not stored "
        "twice, so an interrupted import can simply be run again. A sheet's other columns are kept "
        "as tags.\n"
        "Ends with the counts of puzzles added, already known and rejected. With --published it "
        "also reports each puzzle whose solution had appeared before.",
    .examples = {"gridpress gen -n 20 --grade easy | gridpress import",
                 "gridpress gen -n 5 | gridpress import --published gazette",
                 "gridpress gen -n 3 | gridpress import --dry-run"},
    .options = {options, cli_output_options, cli_history_options, cli_input_options,
                cli_catalogue_options, cli_jobs_options},
    .columns = {{"Further columns of a dry run", gp_import_columns},
                {"Columns of --list", gp_past_import_columns}},
    .run = run,
};
