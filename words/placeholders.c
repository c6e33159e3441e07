/* Text with placeholders such as {number}. */
#include "words/placeholders.h"

#include "config/nearest.h"

#include <string.h>

/* The length of the name in the placeholder that starts at `text`, or 0 if none does. */
static size_t name_length(const char *text)
{
    if (*text != '{')
        return 0;
    size_t length = 0;
    while (g_ascii_isalnum(text[length + 1]) || text[length + 1] == '_')
        length++;
    return text[length + 1] == '}' ? length : 0;
}

static const char *value_of(const char *const *pairs, const char *name, size_t length)
{
    for (; *pairs; pairs += 2)
        if (strncmp(pairs[0], name, length) == 0 && !pairs[0][length])
            return pairs[1];
    return NULL;
}

char *gp_placeholders_fill(const char *pattern, const char *const *pairs)
{
    GString *text = g_string_sized_new(2 * strlen(pattern));
    while (*pattern) {
        size_t length = name_length(pattern);
        const char *value = length ? value_of(pairs, pattern + 1, length) : NULL;
        if (value) {
            g_string_append(text, value);
            pattern += length + 2;
        } else {
            g_string_append_c(text, *pattern++);
        }
    }
    return g_string_free(text, false);
}

char **gp_placeholders_in(const char *pattern)
{
    g_autoptr(GStrvBuilder) names = g_strv_builder_new();
    for (; *pattern; pattern++) {
        g_autofree char *name = g_strndup(pattern + 1, name_length(pattern));
        if (*name)
            g_strv_builder_add(names, name);
    }
    return g_strv_builder_end(names);
}

bool gp_placeholders_check(const char *pattern, const char *const *names, gp_error *error)
{
    g_auto(GStrv) used = gp_placeholders_in(pattern);
    for (char **name = used; *name; name++) {
        if (g_strv_contains(names, *name))
            continue;
        g_autofree char *typed = g_strdup_printf("{%s}", *name);
        gp_nearest nearest = {.typed = typed};
        for (; *names; names++) {
            g_autofree char *offered = g_strdup_printf("{%s}", *names);
            gp_nearest_offer(&nearest, offered);
        }
        return gp_nearest_fail(&nearest, "placeholder", error);
    }
    return true;
}
