#include "base/memory.h"
#include "cli/report.h"
#include "service/templates.h"

static void print_template(G_GNUC_UNUSED void *context, const char *kind, const char *name,
                           const gp_template *template)
{
    printf("%-9s %-24s %s\n", kind, name, gp_template_description(template));
}

static bool list(G_GNUC_UNUSED const char *name, int kind, gp_error *error)
{
    printf("%-9s %-24s %s\n", "kind", "name", "description");
    return gp_templates_list(kind, print_template, NULL, error);
}

static bool print_text(char *text)
{
    if (!text)
        return false;
    fputs(text, stdout);
    g_free(text);
    return true;
}

static bool show(const char *name, int kind, gp_error *error)
{
    if (!name)
        return gp_fail_usage(error, "say which template to show, as in 'template show daily'");
    return print_text(gp_templates_show(name, kind, &cli_spelling, error));
}

static bool show_wording(const char *language, G_GNUC_UNUSED int kind, gp_error *error)
{
    return print_text(gp_templates_wording(language ? language : "en", error));
}

static const struct {
    const char *name;
    int most_operands;
    bool (*run)(const char *operand, int kind, gp_error *error);
} actions[] = {{"list", 0, list}, {"show", 1, show}, {"wording", 1, show_wording}};

static const char *action_name_at(int index)
{
    return index < GP_LENGTH(actions) ? actions[index].name : NULL;
}

static const cli_option options[] = {
    {.name = "kind",
     .value = "KIND",
     .help = "Only templates of this kind; all by default",
     .choices = gp_template_kind_name},
    {0},
};

static bool run(const cli_args *args, G_GNUC_UNUSED const gp_call *call, gp_error *error)
{
    const char *const *operands = cli_operands(args);
    if (!operands[0])
        return gp_fail_usage(error, "say what to do: list, show NAME or wording [LANGUAGE]");
    int action = gp_name_find(action_name_at, "action", operands[0], error), kind = GP_ANY_KIND;
    if (action < 0 || !cli_choice(args, "kind", &kind, error))
        return false;
    if (cli_operand_count(args) > 1 + actions[action].most_operands)
        return gp_fail_usage(error, "'template %s' does not take '%s'", operands[0],
                             operands[1 + actions[action].most_operands]);
    if (actions[action].run == show_wording)
        cli_warn_of_idle(args, options, "on the wording");
    return actions[action].run(operands[1], kind, error);
}

const cli_command cli_template_command = {
    .name = "template",
    .operands = "list | show NAME | wording [LANGUAGE]",
    .summary = "List the templates, or print one to edit",
    .description =
        "'list' names the built-in templates. 'show' prints one with every key and a comment on "
        "each, ready to edit and pass to --template. Given a file of your own, it checks the file "
        "and prints the values that result.\n"
        "'wording' prints every phrase that readers see, in English or another language, ready to "
        "edit or translate and name as text.wording.",
    .examples = {"gridpress template list", "gridpress template show daily > paper.ini",
                 "gridpress template wording de > phrases.ini"},
    .options = {options},
    .actions = action_name_at,
    .run = run,
};
