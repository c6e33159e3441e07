#include "draw/canvas/inks.h"

#include <math.h>
#include <string.h>

enum { INK_DECIMALS = 4 };

const gp_colour *gp_colour_find(const GArray *colours, gp_colour colour)
{
    const double cairo_precision = 1e-4;
    for (unsigned i = 0; i < colours->len; i++) {
        const gp_colour *known = &g_array_index(colours, gp_colour, i);
        if (fabs(known->red - colour.red) + fabs(known->green - colour.green) +
                fabs(known->blue - colour.blue) <
            cairo_precision)
            return known;
    }
    return NULL;
}

static void append_colour(GString *text, gp_colour colour, bool stroking, const gp_press *press,
                          const GArray *colours)
{
    static const char *const operators[][2] = {[1] = {"g", "G"}, [3] = {"rg", "RG"}, {"k", "K"}};
    const gp_colour *given = gp_colour_is_grey(colour) ? NULL : gp_colour_find(colours, colour);
    double parts[4];
    int count = gp_press_separate(press, given ? *given : colour, parts);
    for (int i = 0; i < count; i++)
        g_string_append_printf(text, "%s ", gp_number_text(parts[i], INK_DECIMALS).text);
    g_string_append(text, operators[count][stroking]);
}

/* A string's bytes may look like anything, and Cairo escapes every parenthesis and line break
 * inside one. The lines of an image in an EPS have parentheses that start no string. */
static const char *token_end(const char *at, const char *end)
{
    for (bool in_string = false; at < end && (in_string ? *at != '\n' : !g_ascii_isspace(*at));
         at++) {
        if (*at == '\\' && at + 1 < end)
            at++;
        else if (*at == '(' || *at == ')')
            in_string = *at == '(';
    }
    return at;
}

GString *gp_inks_rewrite(const char *content, size_t size, const gp_press *press,
                         const GArray *colours)
{
    GString *text = g_string_sized_new(size);
    const char *end = content + size;
    const char *copied = content;
    const char *before[3] = {content, content, content}; /* the last tokens, oldest first */
    for (const char *at = content; at < end;) {
        const char *after = token_end(at, end);
        if (after - at == 2 && (memcmp(at, "rg", 2) == 0 || memcmp(at, "RG", 2) == 0) &&
            before[0] >= copied) {
            gp_colour colour = {.red = g_ascii_strtod(before[0], NULL),
                                .green = g_ascii_strtod(before[1], NULL),
                                .blue = g_ascii_strtod(before[2], NULL)};
            g_string_append_len(text, copied, before[0] - copied);
            append_colour(text, colour, *at == 'R', press, colours);
            copied = after;
        }
        if (after > at) {
            before[0] = before[1];
            before[1] = before[2];
            before[2] = at;
        }
        at = after + (after < end);
    }
    return g_string_append_len(text, copied, end - copied);
}
