/* The reference that comes from the program's tables, as a man page and as Markdown. */
#include "cli/help.h"

#include "base/memory.h"
#include "base/version.h"
#include "cli/markup.h"
#include "cli/report.h"
#include "service/templates.h"

#include <stdio.h>

typedef struct {
    const char *term, *meaning;
} definition;

static const char *const conventions[] = {
    "INPUT is a file, - or nothing for standard input, a puzzle typed as an argument, or a "
    "catalogue id. Formats and encodings are told by their content. A bad entry is reported with "
    "its file and line, and the good ones are still processed.",
    "Results go to standard output. Messages go to standard error, as does a progress bar on a "
    "terminal for work that takes over a second.",
    "Cells are named by row and column, as r4c7. One --seed gives the same output for any -j and "
    "on any processor.",
};

static const definition statuses[] = {
    {"0", "Done"},
    {"1", "The job failed or some input was rejected; for check, not every puzzle is unique"},
    {"2", "The command line is wrong"},
};

static const definition variables[] = {
    {"GRIDPRESS_DB", "The catalogue, unless --db is given"},
    {"XDG_DATA_HOME",
     "Otherwise the catalogue is gridpress/catalogue.db in this folder, by default ~/.local/share. "
     "It never depends on the current folder, because a new empty ledger would let repeats "
     "through"},
    {"GRIDPRESS_SIMD",
     "portable, avx2 or avx512: the solver's path, by default the fastest that the processor has. "
     "All give the same results"},
};

/* Long lists that many options take, which stand once, under these headings. */
static const struct {
    const char *heading;
    gp_name_at *names;
} long_lists[] = {
    {"Shapes", gp_shape_name_at},
    {"Techniques", gp_technique_name},
    {"Columns", gp_column_name_at},
};

static void print_definitions(const cli_markup *m, const char *heading, const char *term_heading,
                              const definition *definitions, int count)
{
    m->heading(heading, 1);
    m->list(term_heading);
    for (int i = 0; i < count; i++)
        m->term(definitions[i].term, definitions[i].meaning);
}

static void print_option(const cli_markup *m, const cli_option *option)
{
    const char *heading = NULL;
    for (int i = 0; i < GP_LENGTH(long_lists); i++)
        heading = option->choices == long_lists[i].names ? long_lists[i].heading : heading;
    g_autofree char *label = cli_help_option_label(option);
    g_autofree char *text = heading ? g_strdup_printf("%s. See %s, below", option->help, heading)
                                    : cli_help_option_text(option);
    m->term(label, text);
}

static void print_columns(const cli_markup *m, const gp_column *table)
{
    for (const gp_column *column = table; column->name; column++)
        m->term(column->name, column->help);
}

static void print_names(const cli_markup *m, const char *heading, gp_name_at *names)
{
    g_autofree char *list = cli_help_join(names, ", ");
    m->heading(heading, 1);
    m->paragraph(list);
}

static void print_command(const cli_markup *m, const cli_command *command)
{
    m->heading(command->name, 2);
    g_autofree char *synopsis = cli_help_synopsis(command);
    m->code((const char *const[]){synopsis}, 1);
    g_auto(GStrv) paragraphs = g_strsplit(command->description, "\n", -1);
    for (char **paragraph = paragraphs; *paragraph; paragraph++)
        if (**paragraph)
            m->paragraph(*paragraph);
    m->list("Option");
    for (int group = 0; group < CLI_MAX_GROUPS && command->options[group]; group++)
        for (const cli_option *option = command->options[group]; option->name; option++)
            print_option(m, option);
    for (const cli_columns *own = command->columns; own->title; own++) {
        g_autofree char *title = g_strconcat(own->title, ":", NULL);
        m->paragraph(title);
        m->list("Column");
        print_columns(m, own->table);
    }
    int examples = 0;
    while (examples < CLI_MAX_EXAMPLES && command->examples[examples])
        examples++;
    m->paragraph(examples > 1 ? "Examples:" : "Example:");
    m->code(command->examples, examples);
}

static void print_reference(const cli_markup *m)
{
    m->heading("Description", 1);
    for (int i = 0; i < GP_LENGTH(conventions); i++)
        m->paragraph(conventions[i]);
    m->paragraph("Every command takes these options:");
    m->list("Option");
    for (const cli_option *option = cli_common_options; option->name; option++)
        print_option(m, option);
    m->heading("Commands", 1);
    m->list("Command");
    for (int i = 0; cli_command_at(i); i++)
        m->term(cli_command_at(i)->name, cli_command_at(i)->summary);
    for (int i = 0; cli_command_at(i); i++)
        print_command(m, cli_command_at(i));
    m->heading("Columns", 1);
    m->list("Column");
    print_columns(m, gp_columns);
    print_columns(m, gp_level_columns);
    print_names(m, "Shapes", gp_shape_name_at);
    print_names(m, "Techniques", gp_technique_name);
    print_definitions(m, "Exit status", "Status", statuses, GP_LENGTH(statuses));
    print_definitions(m, "Environment", "Variable", variables, GP_LENGTH(variables));
}

void cli_help_man(void)
{
    puts(".TH GRIDPRESS 1 \"\" \"gridpress " GP_VERSION "\" \"User Commands\"\n.nh\n.ad l\n"
         ".SH NAME\ngridpress \\- " CLI_TAGLINE "\n"
         ".SH SYNOPSIS\n.B gridpress\n.I COMMAND\n.RI [ OPTION ...]\n.br\n.B gridpress "
         "\\-\\-version");
    print_reference(&cli_roff);
}

void cli_help_markdown(void)
{
    puts("# Command reference\n\n"
         "`make docs` writes this page from the program's help, which is also `man gridpress`.");
    print_reference(&cli_markdown);
}

/* The kinds of template that have this key, as in "week, book". */
static char *kinds_with(const gp_key *key)
{
    GString *names = g_string_new(NULL);
    for (int kind = 0; gp_template_kind_at(kind); kind++)
        if (gp_key_find(gp_template_kind_at(kind), key->name) == key)
            g_string_append_printf(names, "%s%s", names->len ? ", " : "",
                                   gp_template_kind_name(kind));
    return g_string_free(names, FALSE);
}

static void print_key(const gp_key *key)
{
    bool has_initial = key->initial && *key->initial;
    g_autofree char *term = g_strconcat(key->name, has_initial ? " = " : NULL, key->initial, NULL);
    g_autofree char *help = gp_key_help(key);
    g_autofree char *spelt = gp_mentions_spell(help, &cli_spelling);
    cli_markdown.term(term, spelt);
}

/* Those keys of `kind` that exactly these kinds have. */
static void print_keys(const gp_template_kind *kind, const char *kinds)
{
    g_autofree char *heading = g_strconcat("For ", kinds, NULL);
    cli_markdown.heading(heading, 1);
    cli_markdown.list("Key and default");
    const gp_key *key;
    for (int i = 0; (key = gp_key_at(kind, i)); i++) {
        g_autofree char *own_kinds = kinds_with(key);
        if (g_str_equal(own_kinds, kinds))
            print_key(key);
    }
}

void cli_help_keys(void)
{
    puts(
        "# Keys\n\n"
        "`make docs` writes this page from the program's tables. It has every key of a\n"
        "[template or job](templates.md), by the kinds of file that take it. `panel.width` is\n"
        "`width` under `[panel]`, and a `*` stands for a name of your own. A built-in template or\n"
        "theme may change a default: `gridpress template show NAME` prints its values.");
    g_autoptr(GHashTable) printed = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    const gp_template_kind *kind;
    for (int index = 0; (kind = gp_template_kind_at(index)); index++)
        for (int i = 0; gp_key_at(kind, i); i++) {
            g_autofree char *kinds = kinds_with(gp_key_at(kind, i));
            if (g_hash_table_add(printed, g_strdup(kinds)))
                print_keys(kind, kinds);
        }
}
