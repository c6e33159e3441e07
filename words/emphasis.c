#include "words/emphasis.h"

#include <string.h>

/* U+FDE0 plus the bits, in UTF-8. */
#define MARK_START "\xEF\xB7"
enum { MARK_END = 0xA0 };

unsigned gp_emphasis_at(const char *text)
{
    if (text[0] != MARK_START[0] || text[1] != MARK_START[1])
        return 0;
    unsigned emphasis = (unsigned char)text[2] - MARK_END;
    return emphasis <= (GP_BOLD | GP_ITALIC) ? emphasis : 0;
}

void gp_emphasis_append(GString *text, const char *words, unsigned emphasis)
{
    for (const char *at = words; *at; at = g_utf8_next_char(at)) {
        if (emphasis && !g_ascii_isspace(*at))
            g_string_append_printf(text, MARK_START "%c", MARK_END + emphasis);
        g_string_append_len(text, at, g_utf8_next_char(at) - at);
    }
}

char *gp_emphasis_strip(const char *text)
{
    char *plain = g_malloc(strlen(text) + 1), *end = plain;
    while (*text) {
        if (gp_emphasis_at(text))
            text += GP_EMPHASIS_MARK_SIZE;
        else
            *end++ = *text++;
    }
    *end = '\0';
    return plain;
}

size_t gp_emphasis_offset(const char *text, size_t offset)
{
    const char *at = text;
    while (*at && offset > 0) {
        bool is_mark = gp_emphasis_at(at);
        at += is_mark ? GP_EMPHASIS_MARK_SIZE : 1;
        offset -= !is_mark;
    }
    return at - text;
}
