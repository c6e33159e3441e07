#include "cli/output.h"

#include "cli/report.h"

#include <string.h>
#include <unistd.h>

const cli_option cli_output_options[] = {
    {"format", 0, "FORMAT", "How to write the results", .choices = gp_format_name},
    {"columns", 0, "LIST", "The columns to write, with commas between; no others are computed",
     .choices = gp_column_name_at},
    {0},
};

static const char *default_columns(const gp_writer_plan *defaults, gp_format format)
{
    if (format < GP_FORMAT_GRID || defaults->no_puzzles)
        return defaults->columns;
    if (format == GP_FORMAT_IPUZ)
        return "puzzle,solution"; /* players check answers against it */
    return strcmp(defaults->columns, "solution") == 0 ? "solution" : "puzzle";
}

static bool put_on_terminal(void *writer, const gp_row *row, gp_error *error)
{
    cli_progress_clear();
    return gp_writer_put(writer, row, error);
}

gp_writer *cli_output_open(const cli_args *args, const gp_writer_plan *defaults, gp_rows *rows,
                           gp_error *error)
{
    int format = defaults->format;
    if (!cli_choice(args, "format", &format, error))
        return NULL;
    const char *columns = cli_text(args, "columns");
    gp_writer_plan plan = *defaults;
    plan.format = format;
    g_autoptr(GString) usual = g_string_new(default_columns(defaults, format));
    if (plan.scale && plan.scale->count > 0)
        g_string_replace(usual, "grade", "level,grade", 1);
    plan.columns = columns ? columns : usual->str;
    bool is_terminal = isatty(STDOUT_FILENO);
    plan.is_bulk = plan.is_bulk && !is_terminal;
    gp_writer *writer = gp_writer_new(&plan, stdout, "standard output", error);
    if (!writer) {
        gp_error_prefix(error, columns ? "--columns" : "--format");
        return NULL;
    }
    *rows = gp_rows_to_writer(writer);
    if (is_terminal)
        rows->put = put_on_terminal;
    return writer;
}

bool cli_output_finish(gp_writer *writer, gp_error *error)
{
    cli_progress_clear();
    return gp_writer_finish(writer, error);
}
