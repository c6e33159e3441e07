#include "draw/text/faces.h"

#include "base/assets.h"
#include "config/ini.h"
#include "draw/text/paragraph.h"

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

static void add_families_of(const gp_line *line, char *const *listed, GPtrArray *families)
{
    for (int i = 0; i < line->glyph_count; i++) {
        const gp_typeface *typeface = line->glyphs[i].glyph->typeface;
        if (i > 0 && typeface == line->glyphs[i - 1].glyph->typeface)
            continue;
        char *family = gp_typeface_family(typeface, listed);
        if (!g_ptr_array_find_with_equal_func(families, family, g_str_equal, NULL))
            g_ptr_array_add(families, family);
    }
}

void gp_text_add_families(gp_fonts *fonts, gp_face face, const char *text, GPtrArray *families)
{
    const gp_text_style style = {.size = GP_SHAPING_SIZE, .face = face};
    while (*text) {
        g_autofree char *part = gp_text_start(text, GP_BYTES_CHECKED_AT_ONCE);
        g_autoptr(gp_paragraph) paragraph = gp_paragraph_get(fonts, &style, part, 0);
        for (int i = 0; i < paragraph->line_count; i++)
            add_families_of(&paragraph->lines[i], fonts->families[face], families);
        text += strlen(part);
    }
}
