#include "files/markup.h"

#include <glib.h>

char *gp_markup_escape(const char *text)
{
    enum { REPLACEMENT = 0xFFFD };
    g_autofree char *valid = g_utf8_make_valid(text ? text : "", -1);
    g_autoptr(GString) plain = g_string_new(NULL);
    for (const char *at = valid; *at; at = g_utf8_next_char(at)) {
        gunichar c = g_utf8_get_char(at);
        if (c == 0xFFFE || c == 0xFFFF)
            c = REPLACEMENT;
        else if (g_unichar_iscntrl(c) && c != '\t' && c != '\n' && c != '\r')
            c = ' ';
        g_string_append_unichar(plain, c);
    }
    return g_markup_escape_text(plain->str, (gssize)plain->len);
}
