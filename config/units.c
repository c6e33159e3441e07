#include "config/units.h"

#include "base/decimal.h"
#include "base/memory.h"

#include <glib.h>
#include <math.h>
#include <string.h>

#define PICA 12.0

static const struct {
    const char *name;
    double points;
} units[] = {
    {"pt", 1},       {"mm", GP_MM}, {"cm", 10 * GP_MM}, {"in", GP_INCH},
    {"\"", GP_INCH}, {"p", PICA},   {"pc", PICA},
};

static const char *skip_spaces(const char *text)
{
    return text + strspn(text, " \t");
}

/* Returns what follows the number and any spaces, or NULL if there is no number. strtod() alone
 * would also take "nan", "0x10" and "1e9". `marks` are the characters that may be its point. */
static const char *scan_number(const char *text, const char *marks, double *number)
{
    static const char digits[] = "0123456789";
    char plain[32];
    text = skip_spaces(text);
    size_t sign = *text == '-' || *text == '+';
    size_t point = sign + strspn(text + sign, digits);
    size_t end = point;
    if (text[point] && strchr(marks, text[point]) && g_ascii_isdigit(text[point + 1]))
        end += 1 + strspn(text + point + 1, digits);
    if (end == sign || end >= sizeof plain)
        return NULL;
    memcpy(plain, text, end);
    plain[point] = '.';
    plain[end] = '\0';
    *number = g_ascii_strtod(plain, NULL);
    return skip_spaces(text + end);
}

bool gp_number_read(const char *text, double *number, gp_error *error)
{
    const char *rest = scan_number(text, ".,", number);
    return (rest && !*rest) || gp_fail_usage(error, "'%s' is not a number", text);
}

bool gp_length_read(const char *text, double *points, gp_error *error)
{
    double number = 0, part = 0;
    const char *unit = scan_number(text, ".,", &number);
    if (unit && !*unit) {
        *points = 0;
        return number == 0 ||
               gp_fail_usage(error, "'%s' needs a unit: add mm, cm, in, pt or p (picas)", text);
    }
    for (int i = 0; unit && i < GP_LENGTH(units); i++) {
        if (g_ascii_strcasecmp(unit, units[i].name) == 0) {
            *points = number * units[i].points;
            return true;
        }
    }
    if (unit && g_ascii_tolower(unit[0]) == 'p' && g_ascii_isdigit(unit[1])) {
        const char *rest = scan_number(unit + 1, ".,", &part);
        if (rest && !*rest) {
            *points = number * PICA + copysign(part, number);
            return true;
        }
    }
    return gp_fail_usage(error, "'%s' is not a length such as 85mm, 8.5cm, 3.35in, 7pt or 22p6",
                         text);
}

static bool read_hex_colour(const char *hex, gp_colour *colour)
{
    size_t length = strlen(hex);
    if ((length != 3 && length != 6) || strspn(hex, "0123456789abcdefABCDEF") != length)
        return false;
    double parts[3];
    size_t each = length / 3;
    for (size_t i = 0; i < 3; i++) {
        int high = g_ascii_xdigit_value(hex[i * each]);
        int low = g_ascii_xdigit_value(hex[i * each + each - 1]);
        parts[i] = (high * 16 + low) / 255.0;
    }
    *colour = (gp_colour){.red = parts[0], .green = parts[1], .blue = parts[2]};
    return true;
}

static bool read_inks(const char *text, gp_colour *colour)
{
    *colour = (gp_colour){.has_inks = true};
    for (int i = 0; i < 4; i++) {
        double percent = 0;
        text = scan_number(text, ".", &percent);
        if (!text || percent < 0 || percent > 100)
            return false;
        text += *text == '%';
        text += i < 3 && *text == ',';
        colour->inks[i] = percent / 100;
    }
    double paper = 1 - colour->inks[3];
    colour->red = (1 - colour->inks[0]) * paper;
    colour->green = (1 - colour->inks[1]) * paper;
    colour->blue = (1 - colour->inks[2]) * paper;
    return strcmp(text, ")") == 0;
}

static bool read_tint(const char *text, gp_colour *colour)
{
    double percent = 0;
    const char *rest = scan_number(text, ".,", &percent);
    if (g_ascii_strcasecmp(text, "black") == 0)
        percent = 100;
    else if (g_ascii_strcasecmp(text, "white") != 0 && (!rest || strcmp(rest, "%") != 0))
        return false;
    *colour = gp_tint(percent / 100);
    return percent >= 0 && percent <= 100;
}

bool gp_colour_read(const char *text, gp_colour *colour, gp_error *error)
{
    static const char cmyk[] = "cmyk(";
    bool read;
    if (text[0] == '#')
        read = read_hex_colour(text + 1, colour);
    else if (g_ascii_strncasecmp(text, cmyk, strlen(cmyk)) == 0)
        read = read_inks(text + strlen(cmyk), colour);
    else
        read = read_tint(text, colour);
    return read || gp_fail_usage(error,
                                 "'%s' is not a colour such as #1d4e89, cmyk(100, 60, 0, 20), "
                                 "40%% (of black), black or white",
                                 text);
}

gp_label gp_number_text(double number, int decimals)
{
    gp_label label = {0};
    /* Most are counts, which need no printf. */
    if (number >= 1 && number <= INT_MAX && number == (int)number) {
        gp_decimal_write(label.text, (unsigned)number);
        return label;
    }
    char format[16];
    g_snprintf(format, sizeof format, "%%.%df", decimals);
    g_ascii_formatd(label.text, sizeof label.text, format, number);
    if (strchr(label.text, '.')) {
        char *end = label.text + strlen(label.text);
        while (end[-1] == '0')
            end--;
        end -= end[-1] == '.';
        *end = '\0';
    }
    return label;
}

gp_label gp_length_text(double points)
{
    const double rounding_noise = 1e-9;
    gp_label label = gp_number_text(ceil(points / GP_MM * 10 - rounding_noise) / 10 + 0.0, 1);
    g_strlcat(label.text, "mm", sizeof label.text);
    return label;
}
