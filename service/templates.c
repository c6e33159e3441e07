#include "service/templates.h"

#include "base/memory.h"
#include "config/nearest.h"
#include "press/preflight/printer.h"
#include "publish/week/week.h"
#include "render/book/keys.h"
#include "render/cover/design.h"
#include "render/theme/settings.h"
#include "render/week/keys.h"
#include "words/wording.h"

static const gp_template_kind *const kinds[] = {&gp_week_template, &gp_book_template,
                                                &gp_printer_template, &gp_theme_template,
                                                &gp_design_template};

const gp_template_kind *gp_template_kind_at(int index)
{
    return index < GP_LENGTH(kinds) ? kinds[index] : NULL;
}

const char *gp_template_kind_name(int index)
{
    return index < GP_LENGTH(kinds) ? kinds[index]->name : NULL;
}

/* The kinds from `first` up to `end`: all of them or one. */
typedef struct kind_range {
    int first, end;
} kind_range;

static kind_range range_of(int kind)
{
    return kind == GP_ANY_KIND ? (kind_range){0, GP_LENGTH(kinds)} : (kind_range){kind, kind + 1};
}

bool gp_templates_list(int only, gp_template_visit *visit, void *context, gp_error *error)
{
    kind_range range = range_of(only);
    for (int kind = range.first; kind < range.end; kind++) {
        g_auto(GStrv) names = gp_template_built_in(kinds[kind]);
        for (char **built_in = names; *built_in; built_in++) {
            g_autoptr(gp_template) template = gp_template_load(kinds[kind], *built_in, NULL, error);
            if (!template)
                return false;
            visit(context, kinds[kind]->name, *built_in, template);
        }
    }
    return true;
}

/* A file does not say its kind, so each is tried: themes and printers before books, which have
 * their keys too. */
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
        gp_error_prefix(error, "as a %s template (" GP_OPTION("kind") " names another)",
                        kinds[range.first]->name);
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
                 "'" GP_ACTION("template list") "' names them all",
                 name, nearest.name);
    return NULL;
}

char *gp_templates_show(const char *name, int kind, const gp_spelling *spelling, gp_error *error)
{
    g_autoptr(gp_template) template = load(name, range_of(kind), error);
    return template ? gp_template_show(template, spelling) : NULL;
}

char *gp_templates_wording(const char *language, gp_error *error)
{
    g_autoptr(gp_wording) wording = gp_wording_new(language, error);
    return wording ? gp_wording_show(wording) : NULL;
}
