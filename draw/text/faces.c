#include "draw/text/faces.h"

#include "base/assets.h"
#include "config/ini.h"
#include "draw/text/shaping.h"

#include <string.h>

char *gp_face_fact(const char *family, const char *fact)
{
    gp_error built_in;
    g_autoptr(GArray) entries = gp_ini_read(gp_asset_find("faces.ini")->text, "faces", &built_in);
    g_autofree char *name = g_strconcat(family, ".", fact, NULL);
    for (guint i = 0; i < entries->len; i++) {
        const gp_ini_entry *entry = &g_array_index(entries, gp_ini_entry, i);
        if (g_ascii_strcasecmp(entry->name, name) == 0)
            return g_strdup(entry->value);
    }
    return NULL;
}

static void add_families_of(const PangoLayoutLine *line, char *const *listed, GPtrArray *families)
{
    for (const GSList *run = line->runs; run; run = run->next) {
        char *family = gp_listed_family(listed, ((PangoGlyphItem *)run->data)->item->analysis.font);
        if (family && !g_ptr_array_find_with_equal_func(families, family, g_str_equal, NULL))
            g_ptr_array_add(families, family);
    }
}

void gp_text_add_families(gp_fonts *fonts, gp_face face, const char *text, GPtrArray *families)
{
    const gp_text_style style = {.size = GP_SHAPING_SIZE, .face = face};
    while (*text) {
        g_autofree char *part = gp_text_start(text, GP_BYTES_CHECKED_AT_ONCE);
        PangoLayout *layout = gp_paragraph_shape(fonts, &style, part, 0)->layout;
        for (const GSList *line = pango_layout_get_lines_readonly(layout); line; line = line->next)
            add_families_of(line->data, fonts->families[face], families);
        text += strlen(part);
    }
}
