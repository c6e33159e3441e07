/* Writing the wording out for a user to edit. */
#include "config/ini.h"
#include "words/placeholders.h"

#include <string.h>

/* Notes the placeholders that a phrase may hold but does not. */
static void write_unused(GString *text, const gp_wording *wording, const char *name)
{
    g_auto(GStrv) allowed = gp_wording_placeholders(wording, name);
    g_autoptr(GString) unused = g_string_new(NULL);
    for (char **placeholder = allowed; *placeholder; placeholder++) {
        g_autofree char *braced = g_strdup_printf("{%s}", *placeholder);
        if (!strstr(gp_wording_text(wording, name), braced) && !strstr(unused->str, braced))
            g_string_append_printf(unused, " %s", braced);
    }
    if (unused->len > 0)
        g_string_append_printf(text, "# May also hold%s\n", unused->str);
}

char *gp_wording_show(const gp_wording *wording)
{
    GString *text =
        g_string_new("# Edit the phrases that you want to change, delete the rest, and "
                     "name this file in a\n# template as 'wording = FILE' under [text].\n");
    g_auto(GStrv) names = gp_wording_names(wording, "");
    for (char **name = names; *name; name++) {
        int topic = (int)strcspn(*name, ".");
        if (name == names || strncmp(name[-1], *name, topic + 1) != 0)
            g_string_append_printf(text, "\n[%.*s]\n", topic, *name);
        write_unused(text, wording, *name);
        gp_ini_write(text, *name + topic + 1, gp_wording_text(wording, *name));
    }
    return g_string_free(text, false);
}
