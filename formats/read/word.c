#include "formats/read/word.h"

#include "formats/read/draft.h"
#include "formats/read/exchange/exchange.h"
#include "formats/read/symbols.h"

#include <string.h>

int gp_word_scientific_figures(const char *text, size_t length)
{
    enum { LONGEST = 32, FEWEST_FIGURES = 12 };
    char word[LONGEST + 1] = "";
    memcpy(word, text, length <= LONGEST ? length : 0);
    size_t mantissa = strspn(word, "0123456789.,");
    if (mantissa == 0 || g_ascii_toupper(word[mantissa]) != 'E' || !strpbrk(word, "+.,"))
        return 0;
    const char *exponent = word + mantissa + 1 + (word[mantissa + 1] == '+');
    guint64 power;
    return g_ascii_string_to_unsigned(exponent, 10, FEWEST_FIGURES, GP_MAX_CELLS, &power, NULL)
               ? (int)power + 1
               : 0;
}

/* Whether a program has taken the digits for a number and put ".0" after them. Those two must not
 * stand in for the leading zeros that it has also dropped. */
static bool has_decimal_point(const char *text, size_t length)
{
    size_t figures = 0;
    while (figures < length && g_ascii_isdigit(text[figures]))
        figures++;
    return figures + 2 == length && text[figures] == '.' && text[figures + 1] == '0';
}

/* Sixteen cells at once. In a comparison of these, true is 255. */
typedef uint8_t sixteen __attribute__((vector_size(16)));

static inline bool has_any(sixteen flags)
{
    uint64_t halves[2];
    memcpy(halves, &flags, sizeof halves);
    return halves[0] | halves[1];
}

/* A corner of a picture of regions has the digit of a neighbour, as no given has. */
static bool repeats_in_corner(const uint8_t *digits)
{
    enum { SIDE = 9, LAST = GP_CLASSIC_CELLS - 1 };
    return ((digits[0] != 0) & ((digits[0] == digits[1]) | (digits[0] == digits[SIDE]))) |
           ((digits[LAST] != 0) &
            ((digits[LAST] == digits[LAST - 1]) | (digits[LAST] == digits[LAST - SIDE])));
}

bool gp_read_bare_word(gp_puzzle *puzzle, const char text[GP_CLASSIC_CELLS], bool *is_full)
{
    sixteen dots = {0}, zeros = {0}, strays = {0};
#pragma GCC unroll 6
    for (size_t done = 0; done < GP_CLASSIC_CELLS; done += sizeof(sixteen)) {
        size_t start = MIN(done, GP_CLASSIC_CELLS - sizeof(sixteen)); /* the last one overlaps */
        sixteen symbols;
        memcpy(&symbols, text + start, sizeof symbols);
        sixteen is_dot = (sixteen)(symbols == '.'), digits = (symbols - '0') & ~is_dot;
        memcpy(puzzle->digits + start, &digits, sizeof digits);
        dots |= is_dot;
        zeros |= (sixteen)(symbols == '0');
        strays |= (sixteen)(digits > 9);
    }
    puzzle->shape = GP_CLASSIC;
    puzzle->marks_size = 0;
    *is_full = !has_any(dots | zeros);
    /* Dots with zeros may be a number's decimal point, or digits from 0 to 8. */
    if (has_any(strays) || has_any(dots))
        return !has_any(strays | zeros);
    return !repeats_in_corner(puzzle->digits) && memchr(puzzle->digits, 9, GP_CLASSIC_CELLS);
}

bool gp_read_word(gp_reading *reading, gp_finding *finding, const char *text, size_t length,
                  const gp_shape *shape)
{
    bool is_full;
    if (length == GP_CLASSIC_CELLS && (!shape || shape == GP_CLASSIC) &&
        gp_read_bare_word(&finding->puzzle, text, &is_full))
        return true;
    gp_cells cells;
    if (gp_cells_parse_blanks(&cells, text, length))
        return gp_read_symbols(reading, finding, &cells, shape, "");
    /* The guards that keep a spreadsheet from taking it as a number: 'WORD and ="WORD". */
    for (; length && strchr("='\" ", *text); text++)
        length--;
    if (gp_exchange_length(text, length))
        return gp_read_exchange(reading, finding, text, length);
    while (length && strchr("'\" ", text[length - 1]))
        length--;
    char excerpt[GP_EXCERPT_SIZE];
    if (gp_word_scientific_figures(text, length))
        return gp_finding_fail(finding, GP_FAULT_SPREADSHEET,
                               "a spreadsheet has turned the digits into the number %s, and most "
                               "are lost: paste them again into a column formatted as text",
                               gp_excerpt(text, length, excerpt));
    length -= has_decimal_point(text, length) ? strlen(".0") : 0;
    const char *colon = memchr(text, ':', length);
    if (colon && (g_ascii_isalpha(*text) || gp_shape_named(text, colon - text)))
        return gp_read_own_word(finding, text, length);
    gp_cells_parse(&cells, text, length);
    return gp_read_symbols(reading, finding, &cells, shape, "");
}
