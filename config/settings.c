/* Checking a value and keeping it. */
#include "config/settings.h"

#include "config/ini.h"
#include "config/keys.h"

#include <string.h>

/* What a '*' stands for has to survive being written as a heading or a key. */
static bool check_name(const gp_key *key, const char *name, gp_error *error)
{
    bool is_key = gp_key_is_open(key);
    g_autofree char *match =
        is_key ? g_strdup(strchr(name, '.') + 1) : gp_pattern_match(key->name, name);
    if (is_key && g_str_equal(match, "*"))
        return gp_fail(error, "'*' cannot be a name");
    g_autofree char *copy = g_strdup(match);
    if (strpbrk(match, is_key ? "\r\n=[]#;" : "\r\n") || strcmp(gp_ini_trim(copy), match) != 0)
        return gp_fail(error, "'%s' cannot be a name: remove its punctuation and outer spaces",
                       match);
    return true;
}

/* Only text can hold a '#' or ';' after a single space, so elsewhere that starts a comment. */
static char *tidy_value(const gp_key *key, const char *value, const gp_origin *origin)
{
    bool is_path = key->type == GP_KEY_PATH || (key->may_be_path && strpbrk(value, "./"));
    if ((key->type == GP_KEY_TEXT && !is_path) || !*value)
        return g_strdelimit(g_strdup(value), "\r", ' ');
    if (is_path) {
        g_autofree char *expanded = g_str_has_prefix(value, "~/")
                                        ? g_build_filename(g_get_home_dir(), value + 2, NULL)
                                        : g_strdup(value);
        return g_canonicalize_filename(expanded, origin->folder);
    }
    char *tidy = g_strstrip(g_strdup(value));
    for (char *at = tidy; *at; at++) {
        if (g_ascii_isspace(at[0]) && (at[1] == '#' || at[1] == ';')) {
            *at = '\0';
            break;
        }
    }
    return g_strchomp(tidy);
}

/* In "Section Big Ones.Count", the words between are the user's own and keep their case. */
static char *lower_case_name(const char *name)
{
    char *lower = g_ascii_strdown(name, -1);
    const char *space = strchr(name, ' '), *dot = strrchr(name, '.');
    if (space && dot > space)
        memcpy(lower + (space - name), space, dot - space);
    return lower;
}

/* The row that checks the value of an override such as "client a.panel.width". */
static const gp_key *overridden_key(const gp_template_kind *kind, const gp_key *row,
                                    const char *name, gp_error *error)
{
    const char *own_name = strchr(name, '.') + 1;
    const gp_key *key = gp_key_find(kind, own_name);
    if (!key || key->type == GP_KEY_OVERRIDE) {
        gp_key_fail_unknown(kind, strchr(own_name, '.') ? own_name : name, error);
        return NULL;
    }
    if (row->check && !row->check(own_name, error)) {
        gp_error_prefix(error, "%s", name);
        return NULL;
    }
    return key;
}

static bool keep(gp_template *template, const char *name, const char *value,
                 const gp_origin *origin, gp_error *error)
{
    if (!g_utf8_validate(name, -1, NULL))
        return gp_fail(error, "the key is not valid UTF-8");
    g_autofree char *lower = lower_case_name(name);
    const gp_key *row = gp_key_find(template->kind, name);
    if (!row || row->type == GP_KEY_OVERRIDE)
        name = lower;
    row = gp_key_find(template->kind, name);
    if (!row)
        return gp_key_fail_unknown(template->kind, name, error);
    const gp_key *key =
        row->type == GP_KEY_OVERRIDE ? overridden_key(template->kind, row, name, error) : row;
    if (!key)
        return false;
    g_autofree char *tidy = tidy_value(key, value, origin);
    gp_setting *setting =
        check_name(row, name, error) ? gp_template_setting(template, row, name, error) : NULL;
    if (!setting || !gp_key_fill(key, tidy, setting->field, error))
        return gp_fail_within(error, "%s", name);
    setting->is_given = true;
    g_free(setting->value);
    g_free(setting->origin);
    g_free(setting->folder);
    bool is_initial = strcmp(tidy, key->initial ? key->initial : "") == 0;
    setting->is_users = !origin->is_built_in && !is_initial;
    setting->is_option = origin->is_option;
    setting->value = g_steal_pointer(&tidy);
    setting->origin = origin->is_listing && is_initial
                          ? g_strconcat(GP_ORIGIN_TEMPLATE, origin->place, NULL)
                          : g_strdup(origin->place);
    setting->folder = g_strdup(origin->folder);
    return true;
}

bool gp_template_keep(gp_template *template, const char *name, const char *value,
                      const gp_origin *origin, gp_error *error)
{
    if (keep(template, name, value, origin, error))
        return true;
    error->kind = origin->is_option ? GP_ERROR_USAGE : GP_ERROR_FAILED;
    return gp_fail_within(error, "%s", origin->place ? origin->place : template->edition);
}

bool gp_template_adopt(gp_template *template, const char *name, const gp_setting *setting,
                       gp_error *error)
{
    gp_origin origin = {.place = setting->origin,
                        .folder = setting->folder,
                        .is_built_in = !setting->is_users,
                        .is_option = setting->is_option};
    return keep(template, name, setting->value, &origin, error);
}

/* The origin decides, since it alone is stored. */
bool gp_setting_is_chosen(const gp_setting *setting)
{
    return setting->origin && !g_str_has_prefix(setting->origin, GP_ORIGIN_TEMPLATE);
}

gp_template *gp_template_overlay(const gp_template *template, const GPtrArray *overrides,
                                 gp_error *error)
{
    g_autoptr(gp_template) copy = gp_template_new(template->kind);
    copy->edition = g_strdup(template->edition);
    for (unsigned i = 0; i < template->sections->len; i++)
        if (!gp_template_open_section(copy, template->sections->pdata[i], error))
            return NULL;
    for (unsigned i = 0; i < template->settings->len; i++) {
        const gp_setting *setting = template->settings->pdata[i];
        if (setting->is_given && !gp_template_adopt(copy, setting->name, setting, error))
            return NULL;
    }
    for (unsigned i = 0; overrides && i < overrides->len; i++) {
        const gp_setting *setting = overrides->pdata[i];
        if (!gp_template_adopt(copy, setting->own_name, setting, error))
            return NULL;
    }
    return g_steal_pointer(&copy);
}

bool gp_template_put(gp_template *template, const char *name, const char *value, const char *origin,
                     gp_error *error)
{
    gp_origin source = {.place = origin, .is_option = true};
    return gp_template_keep(template, name, value, &source, error);
}

bool gp_template_set(gp_template *template, const char *assignment, gp_error *error)
{
    const char *equals = strchr(assignment, '=');
    if (!equals)
        return gp_fail_usage(error, GP_OPTION("set") ": expected section.key=value, not '%s'",
                             assignment);
    g_autofree char *name = g_strstrip(g_strndup(assignment, equals - assignment));
    if (g_str_has_prefix(name, "template."))
        return gp_fail_usage(
            error, GP_OPTION("set") ": %s belongs in a file; use " GP_OPTION("template") " instead",
            name);
    return gp_template_put(template, name, equals + 1, GP_OPTION("set"), error);
}
