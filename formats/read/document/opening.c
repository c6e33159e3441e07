#include "formats/read/document/opening.h"

#include "formats/read/reading.h"
#include "formats/read/words.h"

#include <string.h>

#define OPENERS "[{("

enum { LONGEST_PREFIX = 200, LONGEST_KEY = 400, LONGEST_MIXED_LINE = 8192 };

size_t gp_space_length(const char *text)
{
    const char *at = text + strspn(text, " \t\n");
    while (at[0] == '#' || (at[0] == '/' && (at[1] == '/' || at[1] == '*'))) {
        const char *end = at[0] == '/' && at[1] == '*' ? strstr(at + 2, "*/") : NULL;
        at = end ? end + 2 : at + strcspn(at, "\n");
        at += strspn(at, " \t\n");
    }
    return at - text;
}

size_t gp_key_length(const char *text)
{
    const char *at = text;
    if (*at == '"' || *at == '\'') {
        for (at++; *at != *text; at += 1 + (at[0] == '\\' && at[1]))
            if (!*at || *at == '\n' || at > text + LONGEST_KEY)
                return 0;
        at++;
    }
    while (at < text + LONGEST_KEY && *text != '"' && *text != '\'' &&
           (g_ascii_isalnum(*at) || *at == '_'))
        at++;
    size_t gap = strspn(at, " \t\n");
    return at > text && at[gap] == ':' ? at + gap + 1 - text : 0;
}

/* A list that starts with a cell is a literal if it has more than a row, or goes on past the line.
 */
static bool has_many_cells(const char *at, bool is_assigned)
{
    enum { SMALL_ROW = 4, SMALL_GRID = 16, ABOVE_A_ROW = 33 };
    int count = 0;
    bool has_null = false;
    while (*at && !strchr("\n)]}", *at) && count < ABOVE_A_ROW) {
        size_t length = strcspn(at, " \t,;\n)]}");
        bool is_null = length >= 3 && length <= 4 && g_ascii_tolower(*at) == 'n';
        if (length > 2U + 2 * (*at == '"' || *at == '\'') && !is_null &&
            !(length == 3 && at[1] == '.'))
            return false;
        has_null |= is_null;
        count += length > 0;
        at += MAX(length, 1);
    }
    if (*at == '\n')
        return count >= SMALL_ROW;
    return count >= ABOVE_A_ROW ||
           (count == SMALL_GRID && (is_assigned || (has_null && at[1] != ',')));
}

static bool opens_literal(const char *line, const char *at)
{
    const char *first = at + 1 + gp_space_length(at + 1);
    bool is_assigned = memchr(line, '=', at - line);
    bool is_alone = at == line + strspn(line, " \t");
    if (*at == '(' && *first != '(')
        return has_many_cells(first, false) && is_assigned;
    if (is_assigned && g_str_has_prefix(first, "vec!["))
        return true;
    if (*first && strchr(OPENERS, *first))
        return is_alone || !g_ascii_isalpha(first[1]) || first[1] == 'N' || first[1] == 'n' ||
               *first == '{';
    if (*at == '{' && gp_key_length(first))
        return true;
    if (!*first || *first == ']' || *first == '}')
        return is_alone && *at != '(';
    if ((*first == '"' || *first == '\'') && first[1] && first[1] != *first && first[2] &&
        first[2] != *first && first[3] != *first)
        return true;
    return has_many_cells(first, is_assigned) ||
           (g_ascii_isdigit(*first) && memchr(at, '\n', first - at));
}

static bool has_word(const char *text, size_t length)
{
    gp_word words[GP_MAX_WORDS];
    g_autofree char *part = g_strndup(text, length);
    return gp_words_find(part, words) > 0;
}

/* A puzzle beside the brackets, and not in quotes, makes them one more field of its line. */
static bool is_beside_puzzle(const char *line, const char *opening)
{
    size_t length = strcspn(opening, "\n"), last = length;
    while (last > 0 && !strchr("]})\"'", opening[last - 1]))
        last--;
    return has_word(line, opening - line) ||
           (last > 0 && length < LONGEST_MIXED_LINE && strchr("]}", opening[last - 1]) &&
            has_word(opening + last, length - last));
}

const char *gp_literal_opening(const char *text)
{
    for (const char *at = text; (at += strcspn(at, OPENERS "\n\"'#")) < text + LONGEST_PREFIX;
         at++) {
        if (!*at || !strchr(OPENERS, *at) || gp_is_comment(text + strspn(text, " \t")))
            break;
        if (opens_literal(text, at))
            return is_beside_puzzle(text, at) ? NULL : at;
    }
    return NULL;
}
