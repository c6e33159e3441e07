#include "render/theme/settings.h"

#include <string.h>

/* Starts the origin of a theme's values, which is stored with them. */
#define ORIGIN "theme "
/* Starts a stored path that has been escaped, because it holds a list's comma. */
#define ESCAPED "file:"

static bool is_path(const char *name)
{
    return strpbrk(name, "./");
}

static char *absolute_path(const char *name, const char *folder)
{
    if (g_str_has_prefix(name, "~/"))
        return g_build_filename(g_get_home_dir(), name + 2, NULL);
    char *plain = g_str_has_prefix(name, ESCAPED)
                      ? g_uri_unescape_string(name + strlen(ESCAPED), NULL)
                      : NULL;
    return plain ? plain : g_canonicalize_filename(name, folder);
}

static bool is_art_list(const gp_setting *setting)
{
    return g_str_equal(setting->name, "art.openers") || g_str_equal(setting->name, "art.spots") ||
           g_str_has_suffix(setting->name, ".pictures");
}

char **gp_art_names(const gp_setting *setting)
{
    g_auto(GStrv) items = g_strsplit_set(setting->value, is_art_list(setting) ? ",\n" : "", -1);
    g_autoptr(GStrvBuilder) names = g_strv_builder_new();
    for (char **item = items; *item; item++) {
        if (!*g_strstrip(*item) || g_ascii_strcasecmp(*item, "none") == 0)
            continue;
        g_autofree char *path = is_path(*item) ? absolute_path(*item, setting->folder) : NULL;
        g_strv_builder_add(names, path ? path : *item);
    }
    return g_strv_builder_end(names);
}

/* Sets a key again as `model` says, but for its value. */
static bool give(gp_template *template, const gp_setting *model, const char *value, gp_error *error)
{
    g_autofree char *origin = g_strdup(model->origin), *folder = g_strdup(model->folder);
    gp_setting given = *model;
    given.value = (char *)value;
    given.origin = origin;
    given.folder = folder;
    return gp_template_adopt(template, model->name, &given, error);
}

bool gp_art_fix_paths(gp_template *template, const gp_setting *setting, gp_error *error)
{
    if (!is_path(setting->value))
        return true;
    g_auto(GStrv) names = gp_art_names(setting);
    g_autoptr(GString) value = g_string_new(NULL);
    for (char **name = names; *name; name++) {
        g_string_append(value, value->len > 0 ? ", " : "");
        if (strpbrk(*name, ",\n"))
            g_string_append_uri_escaped(g_string_append(value, ESCAPED), *name, "/ ", TRUE);
        else
            g_string_append(value, *name);
    }
    return give(template, setting, value->str, error);
}

bool gp_is_from_theme(const gp_setting *setting)
{
    return setting->origin && g_str_has_prefix(setting->origin, ORIGIN);
}

static bool gives_way(const gp_setting *setting)
{
    return !gp_setting_is_chosen(setting) || gp_is_from_theme(setting);
}

static const char *initial_value(const gp_setting *setting)
{
    return setting->key->initial ? setting->key->initial : "";
}

/* `label` starts the origin of each value. */
static bool lay_under(gp_template *template, const gp_template *theme, const char *label,
                      gp_error *error)
{
    const GPtrArray *values = gp_template_settings(theme);
    for (guint i = 0; i < values->len; i++) {
        gp_setting value = *(const gp_setting *)values->pdata[i];
        const gp_setting *own = gp_setting_named(template, value.name);
        bool is_chosen = gp_setting_is_chosen(&value);
        bool is_set = is_chosen || !g_str_equal(value.value, initial_value(&value));
        if (!own || !(is_set ? gives_way(own) : gp_is_from_theme(own)))
            continue;
        g_autofree char *origin = g_strconcat(label, is_chosen ? value.origin : "built in", NULL);
        value.origin = is_set ? origin : NULL;
        if (!gp_template_adopt(template, value.name, &value, error))
            return false;
    }
    return true;
}

static bool has_origin(const gp_template *template, const char *label)
{
    const GPtrArray *settings = gp_template_settings(template);
    for (guint i = 0; i < settings->len; i++) {
        const char *origin = ((const gp_setting *)settings->pdata[i])->origin;
        if (origin && g_str_has_prefix(origin, label))
            return true;
    }
    return false;
}

static bool apply_named(gp_template *template, const gp_setting *named, gp_error *error)
{
    g_autofree char *name =
        is_path(named->value) ? absolute_path(named->value, named->folder) : g_strdup(named->value);
    g_autofree char *label = g_strconcat(ORIGIN, name, ", ", NULL);
    /* A stored template keeps its values, unless an option has just named the theme again. */
    if (has_origin(template, label) && !named->is_option)
        return true;
    g_autoptr(gp_template) theme =
        gp_template_load(&gp_theme_template, *name ? name : NULL, NULL, error);
    if (!theme)
        return gp_setting_blame(template, named, error);
    if (!lay_under(template, theme, label, error))
        return false;
    return !is_path(name) || give(template, named, name, error);
}

bool gp_theme_apply(gp_template *template, const char *const *name, gp_error *error)
{
    if (!apply_named(template, gp_setting_of(template, name), error))
        return false;
    const gp_theme_settings *settings = GP_SETTINGS(template, gp_theme_settings);
    for (int art = 0; settings && art < GP_ART_COUNT; art++)
        if (!gp_art_fix_paths(template, gp_setting_of(template, &settings->art[art]), error))
            return false;
    return true;
}
