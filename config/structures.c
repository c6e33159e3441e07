/* A template's memory: a setting for each key, and the structures that their values go into. */
#include "config/keys.h"
#include "config/settings.h"

#include <assert.h>
#include <string.h>

enum { MOST_SECTIONS = 10000 };

static void *structure_for(gp_template *template, const gp_key_field *field, const char *section)
{
    /* Searched backwards, since a new section's structures are the last. */
    for (unsigned i = template->structures->len; i-- > 0;) {
        const gp_structure *structure = template->structures->pdata[i];
        if (g_strcmp0(structure->section, section) != 0)
            break;
        if (g_str_equal(structure->type, field->structure))
            return structure->values;
    }
    gp_structure *structure = g_new(gp_structure, 1);
    *structure =
        (gp_structure){field->structure, g_strdup(section), g_malloc0(field->structure_size)};
    if (section)
        *(const char **)structure->values = strchr(structure->section, ' ') + 1;
    g_ptr_array_add(template->structures, structure);
    return structure->values;
}

static gp_setting *add_setting(gp_template *template, const gp_key *key, const char *name)
{
    gp_setting *setting = g_new0(gp_setting, 1);
    setting->key = key;
    setting->name = g_strdup(name);
    setting->own_name = setting->name;
    setting->value = g_strdup(key->initial ? key->initial : "");
    g_hash_table_insert(template->by_name, setting->name, setting);
    return setting;
}

/* An open row's own setting holds the array of those that users give, and is not listed. */
static void add_row(gp_template *template, const gp_key *key, const char *section)
{
    g_autofree char *name =
        section ? g_strconcat(section, strrchr(key->name, '.'), NULL) : g_strdup(key->name);
    gp_setting *setting = add_setting(template, key, name);
    if (!gp_key_is_open(key))
        g_ptr_array_add(template->settings, setting);
    if (!key->field.structure)
        return;
    setting->field = (char *)structure_for(template, &key->field, section) + key->field.offset;
    g_hash_table_insert(template->by_field, setting->field, setting);
    gp_error error;
    if (gp_key_is_open(key))
        *(GPtrArray **)setting->field = g_ptr_array_new();
    else if (!gp_key_fill(key, setting->value, setting->field, &error))
        g_error("the initial value of %s: %s", key->name, error.message);
}

static void free_setting(void *pointer)
{
    gp_setting *setting = pointer;
    if (setting->field && setting->key->field.type == GP_FIELD_LIST)
        g_strfreev(*(char ***)setting->field);
    if (setting->field && setting->key->field.type == GP_FIELD_SETTINGS)
        g_ptr_array_unref(*(GPtrArray **)setting->field);
    g_free(setting->name);
    g_free(setting->value);
    g_free(setting->origin);
    g_free(setting->folder);
    g_free(setting);
}

static void free_structure(void *pointer)
{
    gp_structure *structure = pointer;
    g_free(structure->section);
    g_free(structure->values);
    g_free(structure);
}

static bool has_named_sections(const gp_key *key)
{
    return strstr(key->name, "*.");
}

gp_template *gp_template_new(const gp_template_kind *kind)
{
    gp_template *template = g_new0(gp_template, 1);
    template->kind = kind;
    template->settings = g_ptr_array_new();
    template->by_name = g_hash_table_new_full(g_str_hash, g_str_equal, NULL, free_setting);
    template->by_field = g_hash_table_new(NULL, NULL);
    template->structures = g_ptr_array_new_with_free_func(free_structure);
    template->sections = g_ptr_array_new_with_free_func(g_free);
    template->section_set = g_hash_table_new(g_str_hash, g_str_equal);
    const gp_key *key;
    for (int i = 0; (key = gp_key_at(kind, i)); i++)
        if (!has_named_sections(key))
            add_row(template, key, NULL);
    return template;
}

void gp_template_free(gp_template *template)
{
    if (!template)
        return;
    g_ptr_array_unref(template->settings);
    g_hash_table_unref(template->by_name);
    g_hash_table_unref(template->by_field);
    g_ptr_array_unref(template->structures);
    g_hash_table_unref(template->section_set);
    g_ptr_array_unref(template->sections);
    g_free(template->description);
    g_free(template->edition);
    g_free(template);
}

bool gp_template_open_section(gp_template *template, const char *section, gp_error *error)
{
    if (g_hash_table_contains(template->section_set, section))
        return true;
    if (template->sections->len == MOST_SECTIONS)
        return gp_fail(error, "a template holds %d sections at most", MOST_SECTIONS);
    bool is_known = false;
    const gp_key *key;
    for (int i = 0; (key = gp_key_at(template->kind, i)); i++) {
        g_autofree char *pattern = gp_key_section(key);
        g_autofree char *match = gp_pattern_match(pattern, section);
        if (!match)
            continue;
        if (!has_named_sections(key))
            return true;
        if (key->type == GP_KEY_OVERRIDE && strchr(match, '.'))
            return gp_fail(error, "'%s' cannot be a name: remove its dots", match);
        add_row(template, key, section);
        is_known = true;
    }
    if (!is_known)
        return gp_section_fail_unknown(template->kind, section, error);
    char *kept = g_strdup(section);
    g_ptr_array_add(template->sections, kept);
    g_hash_table_add(template->section_set, kept);
    return true;
}

gp_setting *gp_template_setting(gp_template *template, const gp_key *key, const char *name,
                                gp_error *error)
{
    const char *dot = gp_key_is_open(key) ? strchr(name, '.') : strrchr(name, '.');
    g_autofree char *section = g_strndup(name, dot - name);
    if (has_named_sections(key) && !gp_template_open_section(template, section, error))
        return NULL;
    gp_setting *setting = g_hash_table_lookup(template->by_name, name);
    if (setting)
        return setting;
    setting = add_setting(template, key, name);
    setting->own_name += strlen(section) + 1;
    g_ptr_array_add(template->settings, setting);
    g_autofree char *row_name = g_strconcat(section, ".*", NULL);
    const gp_setting *row = g_hash_table_lookup(template->by_name, row_name);
    if (row->field)
        g_ptr_array_add(*(GPtrArray **)row->field, setting);
    return setting;
}

const void *gp_template_structure(const gp_template *template, const char *type, int index)
{
    for (unsigned i = 0; i < template->structures->len; i++) {
        const gp_structure *structure = template->structures->pdata[i];
        if (g_str_equal(structure->type, type) && index-- == 0)
            return structure->values;
    }
    return NULL;
}

const GPtrArray *gp_template_settings(const gp_template *template)
{
    return template->settings;
}

const gp_setting *gp_setting_named(const gp_template *template, const char *name)
{
    return g_hash_table_lookup(template->by_name, name);
}

bool gp_template_agrees(const gp_template *template, const gp_setting *setting)
{
    const gp_setting *own = gp_setting_named(template, setting->name);
    return own && g_str_equal(own->value, setting->value);
}

const gp_setting *gp_setting_of(const gp_template *template, const void *field)
{
    const gp_setting *setting = g_hash_table_lookup(template->by_field, field);
    assert(setting);
    return setting;
}

bool gp_setting_blame(const gp_template *template, const gp_setting *setting, gp_error *error)
{
    if (setting->is_given && !setting->is_option)
        error->kind = GP_ERROR_FAILED;
    const char *place = setting->origin ? setting->origin : template->edition;
    return place ? gp_fail_within(error, "%s: %s", place, setting->name)
                 : gp_fail_within(error, "%s", setting->name);
}

bool gp_blame(const gp_template *template, const void *field, gp_error *error)
{
    return gp_setting_blame(template, gp_setting_of(template, field), error);
}
