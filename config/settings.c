#include "config/settings.h"

#include "config/ini.h"
#include "config/keys.h"

#include <assert.h>
#include <string.h>

static void free_setting(void *pointer)
{
    gp_setting *setting = pointer;
    g_free(setting->name);
    g_free(setting->value);
    g_free(setting->origin);
    g_free(setting->folder);
    g_free(setting);
}

gp_template *gp_template_new(const gp_template_kind *kind)
{
    gp_template *template = g_new0(gp_template, 1);
    template->kind = kind;
    template->settings = g_ptr_array_new_with_free_func(free_setting);
    template->by_name = g_hash_table_new(g_str_hash, g_str_equal);
    template->sections = g_ptr_array_new_with_free_func(g_free);
    template->section_set = g_hash_table_new(g_str_hash, g_str_equal);
    return template;
}

void gp_template_free(gp_template *template)
{
    if (!template)
        return;
    g_hash_table_unref(template->by_name);
    g_ptr_array_unref(template->settings);
    g_hash_table_unref(template->section_set);
    g_ptr_array_unref(template->sections);
    g_free(template->description);
    g_free(template);
}

bool gp_template_open_section(gp_template *template, const char *section)
{
    if (g_hash_table_contains(template->section_set, section))
        return true;
    const gp_key *key;
    for (int i = 0; (key = gp_key_at(template->kind, i)); i++) {
        g_autofree char *pattern = gp_key_section(key);
        g_autofree char *match = gp_pattern_match(pattern, section);
        if (match) {
            char *kept = g_strdup(section);
            g_ptr_array_add(template->sections, kept);
            g_hash_table_add(template->section_set, kept);
            return true;
        }
    }
    return false;
}

/* What a '*' stands for has to survive being written as a heading or a key. */
static bool check_name(const gp_key *key, const char *name, gp_error *error)
{
    g_autofree char *match = gp_pattern_match(key->name, name);
    bool is_key = strchr(strrchr(key->name, '.'), '*');
    g_autofree char *copy = g_strdup(match);
    if (strpbrk(match, is_key ? "\r\n=[]#;" : "\r\n") || strcmp(gp_ini_trim(copy), match) != 0)
        return gp_fail(error, "'%s' cannot be a name: remove its punctuation and outer spaces",
                       match);
    return true;
}

/* Only text can hold a '#' or ';' after a single space, so elsewhere that starts a comment. */
static char *tidy_value(const gp_key *key, const char *value, const gp_source *source)
{
    if (key->type == GP_KEY_TEXT || !*value)
        return g_strdelimit(g_strdup(value), "\r", ' ');
    if (key->type == GP_KEY_PATH) {
        g_autofree char *expanded = g_str_has_prefix(value, "~/")
                                        ? g_build_filename(g_get_home_dir(), value + 2, NULL)
                                        : g_strdup(value);
        return g_canonicalize_filename(expanded, source->folder);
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

static bool check_value(const gp_key *key, const char *value, gp_error *error)
{
    double number;
    if (!g_utf8_validate(value, -1, NULL))
        return gp_fail(error, "the value is not valid UTF-8");
    if (*value)
        return gp_key_read(key, value, &number, error) && (!key->check || key->check(value, error));
    bool may_be_empty =
        key->type == GP_KEY_TEXT || key->type == GP_KEY_PATH || !key->initial || !*key->initial;
    return may_be_empty || gp_fail(error, "a value is needed, such as %s", key->initial);
}

static gp_setting *setting_for(gp_template *template, const gp_key *key, const char *name)
{
    gp_setting *setting = g_hash_table_lookup(template->by_name, name);
    if (setting)
        return setting;
    setting = g_new0(gp_setting, 1);
    setting->key = key;
    setting->name = g_strdup(name);
    g_ptr_array_add(template->settings, setting);
    g_hash_table_insert(template->by_name, setting->name, setting);
    const char *last_dot = strrchr(key->name, '.');
    if (!strchr(last_dot, '*')) {
        g_autofree char *section = g_strndup(name, strlen(name) - strlen(last_dot));
        gp_template_open_section(template, section);
    }
    return setting;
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

static bool keep(gp_template *template, const char *name, const char *value,
                 const gp_source *source, gp_error *error)
{
    if (!g_utf8_validate(name, -1, NULL))
        return gp_fail(error, "the key is not valid UTF-8");
    g_autofree char *lower = lower_case_name(name);
    if (!gp_key_find(template->kind, name))
        name = lower;
    const gp_key *key = gp_key_find(template->kind, name);
    if (!key)
        return gp_key_fail_unknown(template->kind, name, error);
    g_autofree char *tidy = tidy_value(key, value, source);
    if (!check_name(key, name, error) || !check_value(key, tidy, error))
        return gp_fail_within(error, "%s", name);
    gp_setting *setting = setting_for(template, key, name);
    g_free(setting->value);
    g_free(setting->origin);
    g_free(setting->folder);
    setting->is_users = !source->is_built_in && strcmp(tidy, key->initial ? key->initial : "") != 0;
    setting->is_option = source->is_option;
    setting->value = g_steal_pointer(&tidy);
    setting->origin = g_strdup(source->origin);
    setting->folder = g_strdup(source->folder);
    return true;
}

bool gp_template_keep(gp_template *template, const char *name, const char *value,
                      const gp_source *source, gp_error *error)
{
    if (keep(template, name, value, source, error))
        return true;
    error->kind = source->is_option ? GP_ERROR_USAGE : GP_ERROR_FAILED;
    return gp_fail_within(error, "%s", source->origin);
}

bool gp_template_put(gp_template *template, const char *name, const char *value, const char *origin,
                     gp_error *error)
{
    gp_source source = {.origin = origin, .is_option = true};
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
        if (match)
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
    if (!setting)
        return gp_fail_within(error, "%s", name);
    if (!setting->is_option)
        error->kind = GP_ERROR_FAILED;
    return gp_fail_within(error, "%s: %s", setting->origin, name);
}
