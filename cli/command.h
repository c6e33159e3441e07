/* A command: its options, its help and the function that runs it. Help, the man page and shell
 * completion are all made from these tables. */
#pragma once

#include "base/names.h"
#include "service/call.h"

typedef struct cli_option {
    const char *name;    /* without the dashes; NULL ends a group */
    char letter;         /* or 0 */
    const char *value;   /* such as "N" or "FILE"; NULL for a flag */
    const char *help;    /* a sentence without a final stop, which gives the default */
    gp_name_at *choices; /* optional: listed in the help and offered by completion */
    bool repeats;        /* may be given more than once */
} cli_option;

/* Columns that only one command has. */
typedef struct cli_columns {
    const char *title; /* such as "Further columns"; NULL ends a list */
    const gp_column *table;
} cli_columns;

typedef struct cli_args cli_args;

/* False makes the program print the error and exit with 1, or 2 for a usage error. False with the
 * error left untouched exits with 1 in silence, for faults that have already been reported. */
typedef bool cli_runner(const cli_args *args, const gp_call *call, gp_error *error);

enum { CLI_MAX_GROUPS = 12, CLI_MAX_EXAMPLES = 5, CLI_MAX_TABLES = 2 };

typedef struct cli_command {
    const char *name;
    const char *operands;                   /* such as "[INPUT...]"; NULL if it takes none */
    const char *summary;                    /* one short line */
    const char *description;                /* paragraphs, one a line; wrapped when printed */
    const char *examples[CLI_MAX_EXAMPLES]; /* whole command lines */
    /* Groups, so that commands can share them. Every command also takes the common ones. */
    const cli_option *options[CLI_MAX_GROUPS];
    cli_columns columns[CLI_MAX_TABLES + 1];
    gp_name_at *actions; /* optional: the words that the first operand may be */
    cli_runner *run;
} cli_command;

extern const cli_option cli_common_options[];

/* In the order of the help. NULL past the end. */
const cli_command *cli_command_at(int index);

/* A gp_name_at. */
const char *cli_command_name(int index);

const cli_command *cli_command_find(const char *name, gp_error *error);

/* Walks a command's options, those that every command takes included. NULL past the end. */
const cli_option *cli_command_option(const cli_command *command, int index);
