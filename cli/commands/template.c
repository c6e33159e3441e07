#include "base/memory.h"
#include "cli/args.h"
#include "cli/report.h"
#include "config/nearest.h"
#include "press/preflight/printer.h"
#include "publish/week/week.h"
#include "render/book/keys.h"
#include "render/week/keys.h"
#include "words/wording.h"

#include <stdio.h>
#include <string.h>

static const gp_template_kind *const kinds[] = {&gp_week_template, &gp_book_template,
                                                &gp_printer_template};

static const char *kind_name_at(int index)
{
    return index < GP_LENGTH(kinds) ? kinds[index]->name : NULL;
}

/* The kinds from `first` up to `end`: all of them, or the one that --kind names. */
typedef struct kind_range {
    int first, end;
} kind_range;

static bool list(G_GNUC_UNUSED const char *name, kind_range range, gp_error *error)
{
    printf("%-9s %-13s %s\n", "kind", "name", "description");
    for (int kind = range.first; kind < range.end; kind++) {
        g_auto(GStrv) names = gp_template_built_in(kinds[kind]);
        for (char **built_in = names; *built_in; built_in++) {
            g_autoptr(gp_template) template = gp_template_load(kinds[kind], *built_in, NULL, error);
            if (!template)
                return false;
            printf("%-9s %-13s %s\n", kinds[kind]->name, *built_in,
                   gp_template_description(template));
        }
    }
    return true;
}

/* A file does not say its kind, so each is tried: printers before books, which have their keys
 * too. */
static gp_template *load_file(const char *path, kind_range range, gp_error *error)
{
    gp_template *template = gp_template_load(kinds[range.first], path, NULL, error);
    if (template && kinds[range.first] == &gp_week_template && !gp_weeks_check(template, error)) {
        gp_template_free(template);
        return NULL;
    }
    for (int kind = range.end - 1; kind > range.first && !template; kind--) {
        gp_error other;
        template = gp_template_load(kinds[kind], path, NULL, &other);
    }
    if (!template && range.end - range.first > 1)
        gp_error_prefix(error, "as a %s template (--kind names another)", kinds[range.first]->name);
    return template;
}

static gp_template *load(const char *name, kind_range range, gp_error *error)
{
    gp_nearest nearest = {.typed = name};
    for (int kind = range.first; kind < range.end; kind++) {
        g_auto(GStrv) names = gp_template_built_in(kinds[kind]);
        if (g_strv_contains((const char *const *)names, name))
            return gp_template_load(kinds[kind], name, NULL, error);
        for (char **built_in = names; *built_in; built_in++)
            gp_nearest_offer(&nearest, *built_in);
    }
    if (g_file_test(name, G_FILE_TEST_EXISTS))
        return load_file(name, range, error);
    gp_error_set(error, GP_ERROR_USAGE,
                 "'%s' is neither a file nor a built-in template: did you mean '%s'? "
                 "'gridpress template list' names them all",
                 name, nearest.name);
    return NULL;
}

static bool show(const char *name, kind_range range, gp_error *error)
{
    if (!name)
        return gp_fail_usage(error, "say which template to show, as in 'template show daily'");
    g_autoptr(gp_template) template = load(name, range, error);
    if (!template)
        return false;
    g_autofree char *text = gp_template_show(template, &cli_spelling);
    fputs(text, stdout);
    return true;
}

static bool show_wording(const char *language, G_GNUC_UNUSED kind_range range, gp_error *error)
{
    g_autoptr(gp_wording) wording = gp_wording_new(language ? language : "en", error);
    if (!wording)
        return false;
    g_autofree char *text = gp_wording_show(wording);
    fputs(text, stdout);
    return true;
}

static const struct {
    const char *name;
    int most_operands;
    bool (*run)(const char *operand, kind_range range, gp_error *error);
} actions[] = {{"list", 0, list}, {"show", 1, show}, {"wording", 1, show_wording}};

static const char *action_name_at(int index)
{
    return index < GP_LENGTH(actions) ? actions[index].name : NULL;
}

static bool run(const cli_args *args, gp_error *error)
{
    const char *const *operands = cli_operands(args);
    if (!operands[0])
        return gp_fail_usage(error, "say what to do: list, show NAME or wording [LANGUAGE]");
    int action = gp_name_find(action_name_at, "action", operands[0], error), kind = -1;
    if (action < 0 || !cli_choice(args, "kind", &kind, error))
        return false;
    if (cli_operand_count(args) > 1 + actions[action].most_operands)
        return gp_fail_usage(error, "'template %s' does not take '%s'", operands[0],
                             operands[1 + actions[action].most_operands]);
    kind_range range = kind < 0 ? (kind_range){0, GP_LENGTH(kinds)} : (kind_range){kind, kind + 1};
    return actions[action].run(operands[1], range, error);
}

static const cli_option options[] = {
    {.name = "kind",
     .value = "KIND",
     .help = "Only templates of this kind; all by default",
     .choices = kind_name_at},
    {0},
};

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
