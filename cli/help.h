/* Help in every form, all made from the command table and printed on standard output. */
#pragma once

#include "cli/command.h"

#include <glib.h>

#define CLI_TAGLINE "make, grade, catalogue and publish Sudoku"

/* For the terminal. */
void cli_help_overview(void);
void cli_help_describe(const cli_command *command);

/* The whole reference. */
void cli_help_man(void);
void cli_help_markdown(void);
/* Every template key, as Markdown. */
void cli_help_keys(void);

/* Completion scripts. */
void cli_help_bash(void);
void cli_help_zsh(void);

/* Pieces that the forms share. The caller frees each with g_free(). */
char *cli_help_join(gp_name_at *names, const char *separator);
char *cli_help_synopsis(const cli_command *command); /* "gridpress solve [OPTION...] [INPUT...]" */
char *cli_help_option_label(const cli_option *option); /* "-j, --jobs N" */
char *cli_help_option_text(const cli_option *option);  /* its help, with its choices */
