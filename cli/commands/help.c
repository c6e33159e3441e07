#include "cli/help.h"

#include "base/memory.h"
#include "cli/args.h"

static const struct {
    const char *name;
    void (*print)(void);
} forms[] = {
    {"text", cli_help_overview}, {"man", cli_help_man},   {"markdown", cli_help_markdown},
    {"keys", cli_help_keys},     {"bash", cli_help_bash}, {"zsh", cli_help_zsh},
};

static const char *form_name(int index)
{
    return index < GP_LENGTH(forms) ? forms[index].name : NULL;
}

static const cli_option help_options[] = {
    {.name = "format",
     .value = "FORMAT",
     .help = "What to print (default: text)",
     .choices = form_name},
    {0},
};

static bool run(const cli_args *args, G_GNUC_UNUSED const gp_call *call, gp_error *error)
{
    int form = 0;
    if (!cli_choice(args, "format", &form, error))
        return false;
    if (cli_operand_count(args) == 0) {
        forms[form].print();
        return true;
    }
    if (form || cli_operand_count(args) > 1)
        return gp_fail_usage(error, "name one command, or give --format for all of them");
    const cli_command *command = cli_command_find(cli_operands(args)[0], error);
    if (command)
        cli_help_describe(command);
    return command != NULL;
}

const cli_command cli_help_command = {
    .name = "help",
    .operands = "[COMMAND]",
    .summary = "Explain a command, or print the manual or shell completion",
    .description = "Lists the commands, or explains one. With --format it prints the whole "
                   "reference as a man page or as Markdown, every template key as Markdown, or a "
                   "completion script for a shell.",
    .examples = {"gridpress help week", "gridpress help --format bash"},
    .options = {help_options},
    .actions = cli_command_name,
    .run = run,
};
