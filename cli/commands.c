#include "cli/command.h"

#include "base/memory.h"

#include <stddef.h>

extern const cli_command cli_gen_command, cli_solve_command, cli_check_command, cli_rate_command,
    cli_explain_command, cli_hint_command, cli_steps_command, cli_survey_command, cli_scale_command,
    cli_shuffle_command, cli_render_command, cli_import_command, cli_query_command,
    cli_seen_command, cli_stats_command, cli_week_command, cli_site_command, cli_book_command,
    cli_edition_command, cli_db_command, cli_template_command, cli_studio_command,
    cli_census_command, cli_help_command;

static const cli_command *const commands[] = {
    &cli_gen_command,      &cli_solve_command,   &cli_check_command,   &cli_rate_command,
    &cli_explain_command,  &cli_hint_command,    &cli_steps_command,   &cli_survey_command,
    &cli_scale_command,    &cli_shuffle_command, &cli_render_command,  &cli_import_command,
    &cli_query_command,    &cli_seen_command,    &cli_stats_command,   &cli_week_command,
    &cli_site_command,     &cli_book_command,    &cli_edition_command, &cli_db_command,
    &cli_template_command, &cli_studio_command,  &cli_census_command,  &cli_help_command,
};

const cli_option cli_common_options[] = {
    {.name = "quiet", .letter = 'q', .help = "Print only results and errors"},
    {.name = "help", .letter = 'h', .help = "Show this help"},
    {0},
};

const cli_command *cli_command_at(int index)
{
    return index < GP_LENGTH(commands) ? commands[index] : NULL;
}

const char *cli_command_name(int index)
{
    const cli_command *command = cli_command_at(index);
    return command ? command->name : NULL;
}

const cli_command *cli_command_find(const char *name, gp_error *error)
{
    int index = gp_name_find(cli_command_name, "command", name, error);
    return index < 0 ? NULL : cli_command_at(index);
}

const cli_option *cli_command_option(const cli_command *command, int index)
{
    for (int group = 0; group <= CLI_MAX_GROUPS; group++) {
        const cli_option *option =
            group < CLI_MAX_GROUPS ? command->options[group] : cli_common_options;
        for (; option && option->name; option++)
            if (index-- == 0)
                return option;
    }
    return NULL;
}
