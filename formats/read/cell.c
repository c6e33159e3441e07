#include "formats/read/cell.h"

#include "formats/read/header.h"
#include "grid/text.h"

#include <string.h>

enum { CLASSIC_SIDE = 9 };

bool gp_symbol_is_blank(gunichar symbol)
{
    return symbol && symbol < 128 && strchr(".0 _*-xX?", symbol);
}

bool gp_symbol_fits(gunichar symbol, int width)
{
    if (symbol == '.' || (symbol >= '0' && symbol <= '9'))
        return true;
    if (symbol >= 128)
        return false;
    if (g_ascii_isalpha(symbol) && width > CLASSIC_SIDE + 1 &&
        g_ascii_toupper(symbol) - 'A' < width)
        return true;
    return gp_symbol_is_blank(symbol);
}

/* A spreadsheet's 5.0, or NumPy's 5.000000000000000000e+00. Negative for anything else. */
static int whole_number_of(const char *field, size_t length)
{
    char text[G_ASCII_DTOSTR_BUF_SIZE] = "", *end;
    if (length < strlen("5.0") || length >= sizeof text || !g_ascii_isdigit(*field))
        return -1;
    memcpy(text, field, length);
    bool is_decimal =
        g_str_has_suffix(text, ".0") || g_str_has_suffix(text, ".00") || strstr(text, "e+0");
    double number = is_decimal ? g_ascii_strtod(text, &end) : -1;
    return is_decimal && !*end && number <= GP_MAX_DIGITS && number == (int)number &&
                   (text[0] != '0' || text[1] == '.')
               ? (int)number
               : -1;
}

gunichar gp_symbol_of_field(const char *text, size_t length)
{
    if (length >= 2 && g_ascii_toupper(*text) == 'N' &&
        gp_name_is_among(text, length, " none null nil nan na "))
        return '.';
    int whole = whole_number_of(text, length);
    if (whole >= 0)
        return whole ? gp_digit_symbol(whole) : '0';
    if (length == 0)
        return GP_UNTYPED;
    if (g_utf8_next_char(text) == text + length)
        return g_utf8_get_char(text);
    if (length != 2 || !g_ascii_isdigit(text[0]) || !g_ascii_isdigit(text[1]))
        return 0;
    int number = (text[0] - '0') * 10 + text[1] - '0';
    return number <= GP_MAX_DIGITS ? gp_digit_symbol(number) : 0;
}
