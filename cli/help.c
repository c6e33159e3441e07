#include "cli/help.h"

#include <stdio.h>
#include <string.h>

enum { WIDTH = 80, MEANING_COLUMN = 26 };

char *cli_help_join(gp_name_at *names, const char *separator)
{
    GString *text = g_string_new("");
    for (int i = 0; names(i); i++)
        g_string_append_printf(text, "%s%s", i ? separator : "", names(i));
    return g_string_free(text, FALSE);
}

char *cli_help_synopsis(const cli_command *command)
{
    return g_strconcat("gridpress ", command->name, " [OPTION...]", command->operands ? " " : NULL,
                       command->operands, NULL);
}

char *cli_help_option_label(const cli_option *option)
{
    char letter[] = {'-', option->letter, ',', ' ', 0};
    return g_strconcat(option->letter ? letter : "", "--", option->name, option->value ? " " : NULL,
                       option->value, NULL);
}

char *cli_help_option_text(const cli_option *option)
{
    if (!option->choices)
        return g_strdup(option->help);
    g_autofree char *choices = cli_help_join(option->choices, ", ");
    return g_strdup_printf("%s. Values: %s", option->help, choices);
}

/* The cursor is already at `indent`. */
static void print_wrapped(const char *text, int indent)
{
    g_auto(GStrv) words = g_strsplit(text, " ", -1);
    int column = indent;
    for (char **word = words; *word; word++) {
        int length = (int)g_utf8_strlen(*word, -1);
        if (word != words && column + 1 + length > WIDTH) {
            printf("\n%*s", indent, "");
            column = indent;
        } else if (word != words) {
            putchar(' ');
            column++;
        }
        fputs(*word, stdout);
        column += length;
    }
    putchar('\n');
}

static void print_term(const char *margin, const char *term, const char *meaning)
{
    int column = printf("%s%s", margin, term);
    if (column + 2 > MEANING_COLUMN) {
        putchar('\n');
        column = 0;
    }
    printf("%*s", MEANING_COLUMN - column, "");
    print_wrapped(meaning, MEANING_COLUMN);
}

static void print_option(const cli_option *option)
{
    g_autofree char *label = cli_help_option_label(option);
    g_autofree char *text = cli_help_option_text(option);
    print_term(option->letter ? "  " : "      ", label, text);
}

void cli_help_describe(const cli_command *command)
{
    g_autofree char *synopsis = cli_help_synopsis(command);
    fputs("Usage: ", stdout);
    print_wrapped(synopsis, (int)strlen("Usage: "));
    g_auto(GStrv) paragraphs = g_strsplit(command->description, "\n", -1);
    for (char **paragraph = paragraphs; *paragraph; paragraph++) {
        if (**paragraph) {
            putchar('\n');
            print_wrapped(*paragraph, 0);
        }
    }
    puts("\nOptions:");
    for (int i = 0; cli_command_option(command, i); i++)
        print_option(cli_command_option(command, i));

    for (const cli_columns *own = command->columns; own->title; own++) {
        printf("\n%s:\n", own->title);
        for (const gp_column *column = own->table; column->name; column++)
            print_term("  ", column->name, column->help);
    }
    puts(command->examples[1] ? "\nExamples:" : "\nExample:");
    for (int i = 0; i < CLI_MAX_EXAMPLES && command->examples[i]; i++)
        printf("  %s\n", command->examples[i]);
}

void cli_help_overview(void)
{
    puts("gridpress: " CLI_TAGLINE "\n\nUsage: gridpress COMMAND [OPTION...]\n\nCommands:");
    for (int i = 0; cli_command_at(i); i++)
        printf("  %-9s %s\n", cli_command_at(i)->name, cli_command_at(i)->summary);
    puts("\nExample:\n  gridpress gen -n 5 --grade hard\n\n"
         "'gridpress COMMAND --help' explains a command, and 'gridpress --version' prints\n"
         "the release.");
}
