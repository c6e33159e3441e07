#include "formats/read/ascii.h"

#include "base/memory.h"

#include <stdbool.h>

static const char *ascii_for(gunichar character)
{
    static const struct {
        const char *characters, *ascii;
    } table[] = {
        {"│┃║┆┇┊┋╎╏¦", "|"},
        {"─━┄┅┈┉╌╍═", "="},
        {"·•∙⋅□◻☐", "."},
        {"‐‑‒–—−", "-"},
        {"“”„«»", "\""},
        {"‘’", "'"},
        {"\uFEFF\u200B\u200E\u200F\u2060\x1A", ""},
    };
    for (int i = 0; i < GP_LENGTH(table); i++)
        if (g_utf8_strchr(table[i].characters, -1, character))
            return table[i].ascii;
    bool is_box_drawing = character >= 0x2500 && character <= 0x257F;
    return is_box_drawing ? "+" : NULL;
}

static void append_simplified(GString *out, gunichar character)
{
    const char *ascii = ascii_for(character);
    if (ascii) {
        g_string_append(out, ascii);
        return;
    }
    gunichar parts[G_UNICHAR_MAX_DECOMPOSITION_LENGTH];
    size_t count = g_unichar_fully_decompose(character, true, parts, GP_LENGTH(parts));
    bool is_ascii = true;
    for (size_t i = 0; i < count; i++)
        is_ascii &= parts[i] < 128;
    for (size_t i = 0; i < count && is_ascii; i++)
        g_string_append_c(out, parts[i]);
    if (!is_ascii)
        g_string_append_unichar(out, character);
}

static bool is_simple(char byte)
{
    return (signed char)byte >= ' ' || byte == '\t';
}

char *gp_ascii_simplify(char *line, GString *scratch)
{
    const char *at = line;
    while (is_simple(*at))
        at++;
    if (!*at)
        return line;
    g_string_truncate(scratch, 0);
    for (at = line; *at; at = g_utf8_next_char(at)) {
        if (is_simple(*at))
            g_string_append_c(scratch, *at);
        else if (*at == '\f')
            g_string_append_c(scratch, ' ');
        else
            append_simplified(scratch, g_utf8_get_char(at));
    }
    return scratch->str;
}
