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

static void separate_plainly(gp_colour *colour)
{
    double brightest = fmax(colour->red, fmax(colour->green, colour->blue));
    colour->inks[0] = 1 - colour->red / brightest;
    colour->inks[1] = 1 - colour->green / brightest;
    colour->inks[2] = 1 - colour->blue / brightest;
    colour->inks[3] = 1 - brightest;
}

static void append_operator(GString *text, const double *operands, int count, const char *name)
{
    for (int i = 0; i < count; i++)
        g_string_append_printf(text, "%s ", gp_number_text(operands[i], INK_DECIMALS).text);
    g_string_append(text, name);
}

static void append_colour(GString *text, gp_colour colour, bool stroking, const gp_press *press,
                          const GArray *colours)
{
    const gp_colour *given = gp_colour_find(colours, colour);
    /* Plain black text must stay on one plate even beside a rich black, which looks the same. */
    if (gp_colour_is_grey(colour)) {
        append_operator(text, &colour.red, 1, stroking ? "G" : "g");
    } else if (press->plates ? !given : press->inks == GP_INKS_SCREEN) {
        append_operator(text, (double[]){colour.red, colour.green, colour.blue}, 3,
                        stroking ? "RG" : "rg");
    } else {
        if (given)
            colour = *given;
        else
            separate_plainly(&colour);
        append_operator(text, colour.inks, 4, stroking ? "K" : "k");
    }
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
                         const GArray *colours, bool opaque)
{
    GString *text = g_string_sized_new(size);
    const char *end = content + size;
    const char *copied = content;
    const char *before[3] = {content, content, content}; /* the last tokens, oldest first */
    for (const char *at = content; at < end;) {
        const char *after = token_end(at, end);
        bool is_pair = after - at == 2;
        if (is_pair && (memcmp(at, "rg", 2) == 0 || memcmp(at, "RG", 2) == 0) &&
            before[0] >= copied) {
            gp_colour colour = {.red = g_ascii_strtod(before[0], NULL),
                                .green = g_ascii_strtod(before[1], NULL),
                                .blue = g_ascii_strtod(before[2], NULL)};
            g_string_append_len(text, copied, before[0] - copied);
            append_colour(text, colour, *at == 'R', press, colours);
            copied = after;
        } else if (is_pair && opaque && memcmp(at, "gs", 2) == 0 && before[2] >= copied) {
            g_string_append_len(text, copied, before[2] - copied);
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
