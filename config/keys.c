#include "config/keys.h"

#include "base/memory.h"
#include "config/nearest.h"

#include <assert.h>
#include <string.h>

#define USUAL_MOST 1e6

const gp_key *gp_key_at(const gp_template_kind *kind, int index)
{
    for (int group = 0; group < GP_MAX_KEY_GROUPS && kind->groups[group]; group++)
        for (const gp_key *key = kind->groups[group]; key->name; key++)
            if (index-- == 0)
                return key;
    return NULL;
}

static bool matches(const char *pattern, const char *name)
{
    const char *star = strchr(pattern, '*');
    if (!star)
        return strcmp(pattern, name) == 0;
    return strlen(name) >= strlen(pattern) && strncmp(pattern, name, star - pattern) == 0 &&
           g_str_has_suffix(name, star + 1);
}

char *gp_pattern_match(const char *pattern, const char *name)
{
    if (!matches(pattern, name))
        return NULL;
    const char *star = strchr(pattern, '*');
    if (!star)
        return g_strdup("");
    return g_strndup(name + (star - pattern), strlen(name) - strlen(pattern) + 1);
}

/* What follows the section in "client a.panel.width", under the row "client *.*"; or NULL. */
static const char *overriding_part(const gp_key *key, const char *name)
{
    size_t before = strcspn(key->name, "*");
    const char *dot = strchr(name, '.');
    bool applies = strncmp(key->name, name, before) == 0 && dot > name + before && dot[1];
    return applies ? dot + 1 : NULL;
}

const gp_key *gp_key_find(const gp_template_kind *kind, const char *name)
{
    const gp_key *found = NULL, *override = NULL;
    for (int group = 0; group < GP_MAX_KEY_GROUPS && kind->groups[group]; group++) {
        for (const gp_key *key = kind->groups[group]; key->name; key++) {
            if (key->type == GP_KEY_OVERRIDE)
                override = overriding_part(key, name) ? key : override;
            else if (!found && matches(key->name, name))
                found = key;
        }
    }
    /* "client a.prize.days" is not the key "days" of a client called "a.prize". */
    return override && (!found || strchr(overriding_part(override, name), '.')) ? override : found;
}

bool gp_key_is_open(const gp_key *key)
{
    return g_str_has_suffix(key->name, "*");
}

char *gp_key_section(const gp_key *key)
{
    return g_strndup(key->name, strrchr(key->name, '.') - key->name);
}

/* A section's pattern with its '*' filled in from the same place in what was typed. */
static char *section_like(const gp_key *key, const char *typed)
{
    char *pattern = gp_key_section(key), *star = strchr(pattern, '*');
    if (!star)
        return pattern;
    *star = '\0';
    const char *space = strchr(typed, ' ');
    char *section = g_strconcat(pattern, space && space[1] ? space + 1 : "NAME", NULL);
    g_free(pattern);
    return section;
}

bool gp_section_fail_unknown(const gp_template_kind *kind, const char *section, gp_error *error)
{
    gp_nearest nearest = {.typed = section};
    const gp_key *key;
    for (int i = 0; (key = gp_key_at(kind, i)); i++) {
        g_autofree char *offered = section_like(key, section);
        gp_nearest_offer(&nearest, offered);
    }
    return gp_nearest_fail(&nearest, "section", error);
}

/* An open row offers only its section: whether the rest would do is not the table's to say. */
bool gp_key_fail_unknown(const gp_template_kind *kind, const char *name, gp_error *error)
{
    enum { MOST_SLIPS = 2 };
    const char *dot = strchr(name, ' ') ? strrchr(name, '.') : strchr(name, '.');
    g_autofree char *section = dot ? g_strndup(name, dot - name) : g_strdup("");
    gp_nearest nearest = {.typed = name}, open = {.typed = section};
    gp_nearest_offer(&nearest, "template.extends");
    gp_nearest_offer(&nearest, "template.description");
    bool is_known_section = false;
    const gp_key *key;
    for (int i = 0; (key = gp_key_at(kind, i)); i++) {
        g_autofree char *like = section_like(key, section);
        g_autofree char *offered = g_strconcat(like, strrchr(key->name, '.'), NULL);
        is_known_section |= g_ascii_strcasecmp(like, section) == 0;
        if (!gp_key_is_open(key))
            gp_nearest_offer(&nearest, offered);
        else if (key->type != GP_KEY_OVERRIDE)
            gp_nearest_offer(&open, like);
    }
    if (!is_known_section && *open.name && open.distance <= MOST_SLIPS)
        return gp_nearest_fail(&open, "section", error);
    return gp_nearest_fail(&nearest, "key", error);
}

static bool read_boolean(const char *text, double *number, gp_error *error)
{
    static const char *const words[] = {"no", "yes", "false", "true", "off", "on", "0", "1"};
    for (int i = 0; i < GP_LENGTH(words); i++) {
        if (g_ascii_strcasecmp(text, words[i]) == 0) {
            *number = i % 2;
            return true;
        }
    }
    return gp_fail(error, "'%s' is neither yes nor no", text);
}

static bool read_integer(const char *text, double *number, gp_error *error)
{
    /* "1,000" must not pass for 1. */
    if (strpbrk(text, ".,") || !gp_number_read(text, number, error))
        return gp_fail(error, "'%s' is not a whole number: write it in digits alone", text);
    return true;
}

static bool read_percent(const char *text, double *number, gp_error *error)
{
    g_autofree char *bare = g_strndup(text, strlen(text) - g_str_has_suffix(text, "%"));
    if (!gp_number_read(bare, number, error) || (*number != 0 && strcmp(bare, text) == 0))
        return gp_fail(error, "'%s' is not a percentage such as 15%%", text);
    *number /= 100;
    return true;
}

static gp_label limit_text(const gp_key *key, double limit)
{
    if (key->type == GP_KEY_LENGTH && limit > 2 * GP_INCH)
        return gp_length_text(limit);
    gp_label label = gp_number_text(key->type == GP_KEY_PERCENT ? limit * 100 : limit, 2);
    const char *unit = key->type == GP_KEY_PERCENT ? "%" : key->type == GP_KEY_LENGTH ? "pt" : "";
    g_strlcat(label.text, unit, sizeof label.text);
    return label;
}

static bool check_range(const gp_key *key, const char *text, double number, gp_error *error)
{
    const double rounding_noise = 1e-9;
    double most = key->most == 0 && key->least >= 0 ? USUAL_MOST : key->most;
    if (number < key->least - rounding_noise || number > most + rounding_noise)
        return gp_fail(error, "%s is out of range: use %s to %s", text,
                       limit_text(key, key->least).text, limit_text(key, most).text);
    return true;
}

bool gp_key_read(const gp_key *key, const char *text, double *number, gp_error *error)
{
    gp_colour colour;
    switch (key->type) {
    case GP_KEY_INTEGER:
        return read_integer(text, number, error) && check_range(key, text, *number, error);
    case GP_KEY_NUMBER:
        return gp_number_read(text, number, error) && check_range(key, text, *number, error);
    case GP_KEY_LENGTH:
        return gp_length_read(text, number, error) && check_range(key, text, *number, error);
    case GP_KEY_PERCENT:
        return read_percent(text, number, error) && check_range(key, text, *number, error);
    case GP_KEY_BOOLEAN:
        return read_boolean(text, number, error);
    case GP_KEY_COLOUR:
        return gp_colour_read(text, &colour, error);
    case GP_KEY_CHOICE:
        *number = gp_name_find(key->choices, "value", text, error);
        return *number >= 0;
    default:
        return true;
    }
}

static char **split_list(const char *text)
{
    g_auto(GStrv) items = g_strsplit_set(text, ",\n", -1);
    g_autoptr(GStrvBuilder) list = g_strv_builder_new();
    for (char **item = items; *item; item++)
        if (*g_strstrip(*item))
            g_strv_builder_add(list, *item);
    return g_strv_builder_end(list);
}

static bool check_text(const gp_key *key, const char *text, double *number, gp_error *error)
{
    if (!g_utf8_validate(text, -1, NULL))
        return gp_fail(error, "the value is not valid UTF-8");
    if (*text)
        return gp_key_read(key, text, number, error) && (!key->check || key->check(text, error));
    bool may_be_empty =
        key->type == GP_KEY_TEXT || key->type == GP_KEY_PATH || !key->initial || !*key->initial;
    return may_be_empty || gp_fail(error, "a value is needed, such as %s", key->initial);
}

bool gp_key_fill(const gp_key *key, const char *text, void *field, gp_error *error)
{
    double number = key->type == GP_KEY_CHOICE ? -1 : 0;
    if (!check_text(key, text, &number, error))
        return false;
    if (key->read) {
        g_autofree void *value = g_malloc0(key->field.size);
        if (*text && !key->read(text, value, error))
            return false;
        if (field)
            memcpy(field, value, key->field.size);
        return true;
    }
    switch (field ? key->field.type : GP_FIELD_NONE) {
    case GP_FIELD_TEXT:
        *(const char **)field = text;
        break;
    case GP_FIELD_LIST:
        g_strfreev(*(char ***)field);
        *(char ***)field = split_list(text);
        break;
    case GP_FIELD_INT:
        *(int *)field = (int)number;
        break;
    case GP_FIELD_DOUBLE:
        *(double *)field = number;
        break;
    case GP_FIELD_BOOL:
        *(bool *)field = number != 0;
        break;
    case GP_FIELD_COLOUR:
        return gp_colour_read(*text ? text : "black", field, error);
    default:
        assert(!field);
    }
    return true;
}
