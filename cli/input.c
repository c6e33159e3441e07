#include "cli/input.h"

#include "base/memory.h"
#include "cli/report.h"

#include <unistd.h>

static const char *date_order_name(int order)
{
    static const char *const names[] = {
        [GP_DATES_DAY_FIRST] = "dmy", [GP_DATES_MONTH_FIRST] = "mdy"};
    return order < GP_LENGTH(names) ? names[order] : NULL;
}

const cli_option cli_input_options[] = {
    {"shape", 0, "SHAPE",
     "The rules of puzzles that do not say theirs; by default their size tells",
     .choices = gp_shape_name_at},
    {0},
};

const cli_option cli_history_options[] = {
    {"date-order", 0, "ORDER", "Whether the day or the month comes first in dates like 03/04/2024",
     .choices = date_order_name},
    {0},
};

const cli_option cli_printing_options[] = {
    {.name = "number",
     .value = "N",
     .help = "Look up the puzzle that was printed with this number"},
    {.name = "date", .value = "DATE", .help = "Look up what was printed on this date, or today"},
    {.name = "publication", .value = "NAME", .help = "Look only in this paper, book or history"},
    {.name = "feature", .value = "NAME", .help = "Look only at this feature of a schedule"},
    {0},
};

bool cli_printing(const cli_args *args, gp_printing_filter *filter, gp_error *error)
{
    *filter = (gp_printing_filter){cli_text(args, "publication"), cli_text(args, "feature"),
                                   .date = cli_text(args, "date")};
    return cli_integer(args, "number", 1, INT32_MAX, &filter->number, error);
}

bool cli_input(const cli_args *args, const char *option, gp_input *input, gp_error *error)
{
    static const char *const standard_input[] = {"-", NULL};
    const char *const *names = option ? cli_texts(args, option) : cli_operands(args);
    *input = (gp_input){.names = *names ? names : standard_input, .stream = stdin};
    if (!option && !cli_printing(args, &input->printing, error))
        return false;
    if (gp_printing_filter_is_set(&input->printing))
        return !*names ||
               gp_fail_usage(error, "give an INPUT, or --number or --date, but not both");
    int order = GP_DATES_UNSTATED;
    if (!cli_choice(args, "date-order", &order, error))
        return false;
    input->options.date_order = order;
    const char *shape = cli_text(args, "shape");
    input->options.shape = shape ? gp_shape_find(shape, error) : NULL;
    if (shape && !input->options.shape)
        return gp_fail_within(error, "--shape");
    if (g_strv_contains(input->names, "-") && isatty(STDIN_FILENO))
        cli_inform(args, "Type or paste puzzles, then Ctrl-D on a line of its own.");
    return true;
}
