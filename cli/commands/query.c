#include "cli/input.h"
#include "cli/look.h"
#include "cli/options.h"
#include "cli/output.h"
#include "cli/report.h"
#include "service/contact_sheet.h"
#include "service/tag_columns.h"

#include <inttypes.h>

static bool read_query(const cli_args *args, gp_scale *scale, gp_query *query, gp_error *error)
{
    *query = gp_query_all();
    query->ids = cli_operand_count(args) ? cli_operands(args) : NULL;
    query->on_grade = cli_has(args, "on-grade");
    query->unused = cli_has(args, "unused");
    query->published = cli_has(args, "published");
    query->edition = cli_text(args, "edition");
    query->since = cli_text(args, "since");
    query->until = cli_text(args, "until");
    query->descending = cli_has(args, "reverse");
    query->tags = cli_texts(args, "tag");
    if (!cli_printing(args, &query->printing, error))
        return false;
    int sort = -1;
    if (!cli_target(args, &query->target, error) || !cli_choice(args, "sort", &sort, error))
        return false;
    query->scale = scale;
    if (!cli_scale(args, scale, error) || !cli_level(args, scale, &query->level, error))
        return false;
    query->sort = sort < 0 ? NULL : gp_query_sort_name(sort);
    return cli_integer(args, "limit", 0, INT64_MAX, &query->limit, error);
}

static bool write_sheet(const cli_args *args, const gp_call *call, const gp_query *query,
                        gp_error *error)
{
    const char *path = cli_text(args, "output");
    if (cli_has(args, "format") || cli_has(args, "columns") || cli_has(args, "count"))
        return gp_fail_usage(error, "-o draws a contact sheet, which takes no --format, --columns "
                                    "or --count; for those, send the output to a file with >");
    gp_template_request look = cli_look(args);
    look.scale = NULL; /* which is the query's */
    gp_query_result result;
    if (cli_output_extension(path, cli_pdf_alone, error) < 0 ||
        !gp_write_contact_sheet(call, query, &look, path, &result, error))
        return false;
    cli_inform(args, "%s: %" PRId64 " %s", path, result.count,
               result.count == 1 ? "puzzle" : "puzzles");
    return result.rejected == 0;
}

static bool run(const cli_args *args, const gp_call *call, gp_error *error)
{
    gp_scale scale;
    gp_query query;
    if (!read_query(args, &scale, &query, error))
        return false;
    if (cli_has(args, "output"))
        return write_sheet(args, call, &query, error);
    cli_warn_of_idle(args, cli_wording_options, "without -o");
    g_autoptr(GArray) columns = gp_query_columns_with_tags(call, cli_text(args, "columns"), error);
    if (!columns)
        return false;
    const gp_writer_plan defaults = {
        .scale = &scale,
        .format = GP_FORMAT_TABLE,
        .columns = gp_printing_filter_is_set(&query.printing)
                       ? "id,shape,grade,rating,minutes,clues,edition,slot,date,puzzle,number"
                       : "id,shape,grade,rating,minutes,clues,edition,slot,date,puzzle",
        .own_columns = &g_array_index(columns, gp_column, 0)};
    gp_rows rows;
    g_autoptr(gp_writer) writer = cli_output_open(args, &defaults, &rows, error);
    bool only_counts = cli_has(args, "count");
    gp_query_result result;
    if (!writer || !gp_find_puzzles(call, &query, only_counts ? NULL : &rows, &result, error))
        return false;
    if (only_counts)
        printf("%" PRId64 "\n", result.count);
    return (only_counts || cli_output_finish(writer, error)) && result.rejected == 0;
}

static const cli_option options[] = {
    {.name = "on-grade", .help = "Only puzzles inside both ranges of their grade"},
    {.name = "unused", .help = "Only stock: puzzles whose solutions have not been published"},
    {.name = "published", .help = "Only puzzles that have appeared, even if withdrawn since"},
    {.name = "edition", .value = "NAME", .help = "Only the puzzles of this edition, in its order"},
    {.name = "since",
     .value = "DATE",
     .help = "Only puzzles that appear on or after this date, or today"},
    {.name = "until", .value = "DATE", .help = "Only puzzles that appear on or before this date"},
    {.name = "tag",
     .value = "NAME[=VALUE]",
     .help = "Only puzzles that were imported with this tag",
     .repeats = true},
    {.name = "sort",
     .value = "COLUMN",
     .help = "Sort by this column, with nulls last; by default, in the order of arrival",
     .choices = gp_query_sort_name},
    {.name = "reverse", .help = "Put the greatest or the newest first"},
    {.name = "limit", .value = "N", .help = "Print at most N puzzles; by default, all"},
    {.name = "count", .help = "Print only the number of puzzles"},
    {.name = "output",
     .letter = 'o',
     .value = "FILE",
     .help = "Draw them on a contact sheet, whose name ends in .pdf"},
    {0},
};

const cli_command cli_query_command = {
    .name = "query",
    .operands = "[ID...]",
    .summary = "List or export puzzles from the catalogue",
    .description =
        "Prints the puzzles that pass every filter, or those with the given ids. "
        "--grade matches the grade column; add --on-grade for the puzzles that weeks "
        "and books would take. --symmetry matches every puzzle in which it holds.\n"
        "Each tag is a column too, by its name. "
        "With --number, --date, --publication or --feature, a row is about that printing.",
    .examples = {"gridpress gen -n 20 --store && gridpress query --unused --sort minutes --limit 5",
                 "gridpress query --grade easy --on-grade --count",
                 "gridpress query --format csv --columns id,puzzle,solution,grade"},
    .options = {cli_target_options, cli_scale_options, cli_level_options, cli_printing_options,
                options, cli_output_options, cli_wording_options, cli_catalogue_options},
    .columns = {{"Further columns", gp_query_columns}},
    .run = run,
};
