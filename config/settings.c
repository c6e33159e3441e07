/* Checking a value and keeping it. */
#include "config/settings.h"

#include "config/ini.h"
#include "config/keys.h"

#include <assert.h>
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
    if (key->type == GP_KEY_TEXT || !*value)
        return g_strdelimit(g_strdup(value), "\r", ' ');
    if (key->type == GP_KEY_PATH) {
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
    setting->is_users = !origin->is_built_in && strcmp(tidy, key->initial ? key->initial : "") != 0;
    setting->is_option = origin->is_option;
    setting->value = g_steal_pointer(&tidy);
    setting->origin = g_strdup(origin->place);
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
    gp_origin origin = {setting->origin, setting->folder, !setting->is_users, setting->is_option};
    return keep(template, name, setting->value, &origin, error);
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

static const gp_key *key_of(const gp_template *template, const char *name)
{
    const gp_key *key = gp_key_find(template->kind, name);
    assert(key);
    return key;
}

const char *gp_template_text(const gp_template *template, const char *name)
{
    const gp_setting *setting = g_hash_table_lookup(template->by_name, name);
    const char *text = setting ? setting->value : key_of(template, name)->initial;
    return text ? text : "";
}

bool gp_template_has(const gp_template *template, const char *name)
{
    return *gp_template_text(template, name);
}

double gp_template_number(const gp_template *template, const char *name)
{
    const char *text = gp_template_text(template, name);
    double number = 0;
    gp_error error;
    if (*text && !gp_key_read(key_of(template, name), text, &number, &error))
        g_error("the initial value of %s: %s", name, error.message);
    return number;
}

int gp_template_integer(const gp_template *template, const char *name)
{
    return (int)gp_template_number(template, name);
}

bool gp_template_boolean(const gp_template *template, const char *name)
{
    return gp_template_number(template, name) != 0;
}

int gp_template_choice(const gp_template *template, const char *name)
{
    return gp_template_has(template, name) ? gp_template_integer(template, name) : -1;
}

gp_colour gp_template_colour(const gp_template *template, const char *name)
{
    gp_colour colour;
    gp_error error;
    return gp_colour_read(gp_template_text(template, name), &colour, &error) ? colour : GP_BLACK;
}

char **gp_template_list(const gp_template *template, const char *name)
{
    g_auto(GStrv) items = g_strsplit_set(gp_template_text(template, name), ",\n", -1);
    g_autoptr(GStrvBuilder) list = g_strv_builder_new();
    for (char **item = items; *item; item++)
        if (*g_strstrip(*item))
            g_strv_builder_add(list, *item);
    return g_strv_builder_end(list);
}

char **gp_template_matches(const gp_template *template, const char *pattern)
{
    bool of_sections = !strchr(pattern, '.');
    const GPtrArray *items = of_sections ? template->sections : template->settings;
    g_autoptr(GStrvBuilder) list = g_strv_builder_new();
    for (unsigned i = 0; i < items->len; i++) {
        const char *name = of_sections ? items->pdata[i] : ((gp_setting *)items->pdata[i])->name;
        g_autofree char *match = gp_pattern_match(pattern, name);
        if (match && (of_sections || ((gp_setting *)items->pdata[i])->is_given))
            g_strv_builder_add(list, match);
    }
    return g_strv_builder_end(list);
}

bool gp_template_is_users(const gp_template *template, const char *name)
{
    const gp_setting *setting = g_hash_table_lookup(template->by_name, name);
    return setting && setting->is_users;
}

const char *gp_template_folder(const gp_template *template, const char *name)
{
    const gp_setting *setting = g_hash_table_lookup(template->by_name, name);
    return setting ? setting->folder : NULL;
}

bool gp_template_blame(const gp_template *template, const char *name, gp_error *error)
{
    const gp_setting *setting = g_hash_table_lookup(template->by_name, name);
    return setting ? gp_setting_blame(template, setting, error) : gp_fail_within(error, "%s", name);
}
