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

bool cli_input(const cli_args *args, const char *option, gp_input *input, gp_error *error)
{
    static const char *const standard_input[] = {"-", NULL};
    const char *const *names = option ? cli_texts(args, option) : cli_operands(args);
    *input = (gp_input){.names = *names ? names : standard_input, .stream = stdin};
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
