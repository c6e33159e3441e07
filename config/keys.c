#include "config/keys.h"

#include "base/memory.h"
#include "config/nearest.h"

#include <math.h>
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

const gp_key *gp_key_find(const gp_template_kind *kind, const char *name)
{
    for (int group = 0; group < GP_MAX_KEY_GROUPS && kind->groups[group]; group++)
        for (const gp_key *key = kind->groups[group]; key->name; key++)
            if (matches(key->name, name))
                return key;
    return NULL;
}

char *gp_key_section(const gp_key *key)
{
    return g_strndup(key->name, strrchr(key->name, '.') - key->name);
}

/* The key's name with its '*' filled in from the same place in what was typed. */
static char *name_like(const gp_key *key, const char *typed)
{
    const char *star = strchr(key->name, '*');
    if (!star)
        return g_strdup(key->name);
    int before = (int)(star - key->name);
    const char *start = before > 0 ? strchr(typed, star[-1]) : NULL;
    const char *end = star[1] ? strrchr(typed, '.') : strchr(typed, '\0');
    if (!start || !end || end <= start + 1)
        return g_strdup_printf("%.*sNAME%s", before, key->name, star + 1);
    return g_strdup_printf("%.*s%.*s%s", before, key->name, (int)(end - start - 1), start + 1,
                           star + 1);
}

bool gp_key_fail_unknown(const gp_template_kind *kind, const char *name, gp_error *error)
{
    gp_nearest nearest = {.typed = name};
    gp_nearest_offer(&nearest, "template.extends");
    gp_nearest_offer(&nearest, "template.description");
    const gp_key *key;
    for (int i = 0; (key = gp_key_at(kind, i)); i++) {
        g_autofree char *offered = name_like(key, name);
        gp_nearest_offer(&nearest, offered);
    }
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
