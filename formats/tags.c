#include "formats/tags.h"

#include <glib.h>
#include <string.h>

char *gp_tag_name(const char *heading)
{
    enum { LONGEST = 64 };
    g_autofree char *name = g_utf8_make_valid(heading, -1);
    GString *made = g_string_new(NULL);
    bool has_gap = false;
    for (const char *at = name; *at && made->len < LONGEST; at = g_utf8_next_char(at)) {
        gunichar letter = g_utf8_get_char(at);
        if (g_unichar_isalnum(letter))
            g_string_append_unichar(g_string_append(made, has_gap && made->len ? "_" : ""),
                                    g_unichar_tolower(letter));
        has_gap = !g_unichar_isalnum(letter);
    }
    return g_string_free(made, false);
}

char **gp_entry_tags(const gp_entry *entry)
{
    return g_strsplit_set(entry->has_tags ? entry->tags + 1 : "", "\t\n", -1);
}

char *gp_entry_tag(const gp_entry *entry, const char *heading)
{
    g_autofree char *name = gp_tag_name(heading);
    g_auto(GStrv) tags = gp_entry_tags(entry);
    for (char **tag = tags; *tag; tag += 2)
        if (strcmp(*tag, name) == 0)
            return g_strdup(tag[1]);
    return NULL;
}
