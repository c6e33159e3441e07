#include "formats/read/word.h"

#include "grid/rules.h"

#include <string.h>

enum { CLASSIC_DIGITS = 9, HEX_DIGITS = 16 };

const gp_shape *gp_shape_of_cells(int count)
{
    for (int i = 0; i < gp_shape_count(); i++)
        if (gp_shapes[i].cells == count)
            return &gp_shapes[i];
    return NULL;
}

const gp_shape *gp_shape_named(const char *name, size_t length)
{
    char typed[32];
    gp_error unused;
    if (length >= sizeof typed)
        return NULL;
    memcpy(typed, name, length);
    typed[length] = '\0';
    return gp_shape_find(typed, &unused);
}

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

/* Which symbols a grid uses, which decides what they mean. */
typedef struct {
    int uses[128];
    bool has_digits; /* 1 to 9 */
    int first_value; /* of 'A' */
    bool is_hex;     /* 0 to F are the digits */
    gunichar blank;  /* besides '.' and '0'; or 0 */
} alphabet;

static alphabet survey_symbols(const gp_cells *cells, const gp_shape *shape)
{
    enum { FEWEST_BLANKS = 3 };
    alphabet a = {.first_value = CLASSIC_DIGITS + 1};
    for (int cell = 0; cell < cells->count; cell++) {
        gunichar symbol = cells->symbols[cell];
        a.uses[symbol < 128 ? g_ascii_toupper(symbol) : 0]++;
        a.has_digits |= symbol >= '1' && symbol <= '9';
    }
    /* An odd blank is believed only where it is the grid's one way to write an empty cell.
     * Among dots it is more likely a slip. */
    bool x_is_digit = shape->digits > 'X' - 'A' && !a.has_digits;
    for (const char *odd = x_is_digit ? "?*_-" : "?*_-X"; *odd; odd++)
        if (a.uses[(int)*odd] >= MAX(FEWEST_BLANKS, a.uses[a.blank] + 1))
            a.blank = (unsigned char)*odd;
    if (a.uses['.'] || a.uses['0'] > HEX_DIGITS * (shape->digits == HEX_DIGITS))
        a.blank = 0;
    a.is_hex = shape->digits == HEX_DIGITS && a.uses['0'] && !a.uses['G'] &&
               (a.uses['.'] || a.blank || a.uses[GP_UNTYPED] || a.uses['0'] == HEX_DIGITS);
    if (shape->digits > CLASSIC_DIGITS && !a.has_digits && !a.is_hex)
        for (int letter = shape->digits - CLASSIC_DIGITS; letter < shape->digits; letter++)
            a.first_value = a.uses['A' + letter] ? 1 : a.first_value;
    return a;
}

/* Negative for a symbol that the alphabet does not have. */
static int digit_of(const alphabet *a, gunichar symbol)
{
    char upper = symbol < 128 ? g_ascii_toupper(symbol) : 0;
    if (upper == '.' || upper == GP_UNTYPED || (upper && (gunichar)upper == a->blank))
        return 0;
    if (g_ascii_isdigit(upper))
        return upper - '0' + a->is_hex;
    return g_ascii_isupper(upper) ? upper - 'A' + a->first_value + a->is_hex : -1;
}

static bool reject_stray(gp_finding *finding, gunichar symbol, const char *place, int digits)
{
    if (symbol == GP_OVERFULL)
        return gp_finding_reject(finding, "%s holds more than a digit", place);
    char shown[8] = "";
    g_unichar_to_utf8(symbol, shown);
    return gp_finding_reject(finding,
                             "stray character '%s' at %s: use 1 to %c, and . or 0 for empty", shown,
                             place, gp_digit_symbol(digits));
}

static bool reject_count(gp_finding *finding, const gp_cells *cells, const gp_shape *shape)
{
    int count = cells->count;
    bool is_number = count > 0 && cells->symbols[0] != '0';
    bool has_zero = false;
    for (int i = 0; i < MIN(count, GP_MAX_CELLS); i++) {
        gunichar symbol = cells->symbols[i];
        if (count == shape->cells + 1 && !gp_symbol_fits(symbol, shape->digits)) {
            g_autofree char *place = g_strdup_printf("place %d", i + 1);
            return reject_stray(finding, symbol, place, shape->digits);
        }
        is_number &= symbol >= '0' && symbol <= '9';
        has_zero |= symbol == '0';
    }
    if (is_number && has_zero && count < shape->cells && count * 3 >= shape->cells * 2)
        return gp_finding_fail(finding, GP_FAULT_SPREADSHEET,
                               "%d cells, but a %s puzzle has %d: if a spreadsheet dropped its "
                               "leading zeros, put them back and format the column as text",
                               count, shape->name, shape->cells);
    return gp_finding_reject(finding, "%d cells, but a %s puzzle has %d", count, shape->name,
                             shape->cells);
}

/* A classic puzzle that has lost its end or its start may have the length of a smaller grid. */
static const gp_shape *guess_shape(const gp_cells *cells)
{
    const gp_shape *shape = gp_shape_of_cells(cells->count);
    if (shape && shape->digits < CLASSIC_DIGITS)
        for (int cell = 0; cell < cells->count; cell++)
            if (cells->symbols[cell] > (gunichar)'0' + shape->digits && cells->symbols[cell] <= '9')
                return GP_CLASSIC;
    for (int i = 0; !shape && i < gp_shape_count(); i++)
        if (gp_shapes[i].cells > GP_CLASSIC_CELLS && ABS(gp_shapes[i].cells - cells->count) < 10)
            shape = &gp_shapes[i];
    return shape ? shape : GP_CLASSIC;
}

static void notice_readings(gp_reading *reading, int64_t line, const gp_cells *cells,
                            const alphabet *a)
{
    if (cells->has_pencil_marks)
        gp_reading_notice(
            reading, GP_NOTICE_PENCIL_MARKS, line,
            "pencil marks: a lone digit is read as a given, and any other cell as empty");
    if (cells->has_entries)
        gp_reading_notice(reading, GP_NOTICE_ENTRIES, line,
                          "a player's entries are read as empty cells");
    if (a->is_hex || a->first_value == 1)
        gp_reading_notice(reading, GP_NOTICE_ALPHABET, line, "%s is read as the digit 1, and so on",
                          a->is_hex ? "0" : "A");
}

static bool read_own_word(gp_finding *finding, const char *text, size_t length)
{
    gp_error error;
    return gp_puzzle_read(&finding->puzzle, text, length, NULL, &error) ||
           gp_finding_reject(finding, "%s", error.message);
}

bool gp_read_symbols(gp_reading *reading, gp_finding *finding, const gp_cells *cells,
                     const gp_shape *shape, const char *groups)
{
    shape = shape ? shape : guess_shape(cells);
    if (cells->count != shape->cells)
        return reject_count(finding, cells, shape);
    alphabet a = survey_symbols(cells, shape);
    gp_puzzle_init(&finding->puzzle, shape);
    for (int cell = 0; cell < shape->cells; cell++) {
        int digit = digit_of(&a, cells->symbols[cell]);
        char name[GP_CELL_NAME_SIZE];
        if (digit < 0 || digit > shape->digits)
            return reject_stray(finding, cells->symbols[cell], gp_cell_name(shape, cell, name),
                                shape->digits);
        finding->puzzle.digits[cell] = digit;
    }
    notice_readings(reading, finding->line, cells, &a);
    if (!gp_shape_has_marks(shape) && !*groups)
        return true;
    g_autoptr(GString) word = g_string_new(shape->name);
    g_string_append_c(word, ':');
    for (int cell = 0; cell < shape->cells; cell++)
        g_string_append_c(word, gp_digit_symbol(finding->puzzle.digits[cell]));
    g_string_append(word, groups);
    return read_own_word(finding, word->str, word->len);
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

bool gp_read_word(gp_reading *reading, gp_finding *finding, const char *text, size_t length,
                  const gp_shape *shape)
{
    /* The guards that keep a spreadsheet from taking it as a number: 'WORD and ="WORD". */
    for (; length && strchr("='\" ", *text); text++)
        length--;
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
        return read_own_word(finding, text, length);
    gp_cells cells;
    gp_cells_parse(&cells, text, length);
    return gp_read_symbols(reading, finding, &cells, shape, "");
}

static bool has_same_rules(const gp_puzzle *a, const gp_puzzle *b)
{
    gp_puzzle refilled = gp_puzzle_with_digits(a, b->digits);
    return gp_puzzle_equal(&refilled, b);
}

bool gp_supply_solution(gp_finding *finding, gp_finding *solution)
{
    g_autofree char *message = g_steal_pointer(&solution->message);
    if (solution->fault)
        return gp_finding_fail(finding, solution->fault, "in the supplied solution, %s", message);
    const gp_shape *shape = finding->puzzle.shape;
    if (solution->puzzle.shape->cells != shape->cells)
        return gp_finding_fail(finding, GP_FAULT_WRONG_SOLUTION,
                               "the supplied solution has %d cells, but the puzzle has %d",
                               solution->puzzle.shape->cells, shape->cells);
    memcpy(finding->solution, solution->puzzle.digits, shape->cells);
    finding->has_solution = true;
    return true;
}

/* An unrelated grid keeps about one given in nine, and a solution with a slip nearly all. */
static bool answers(const gp_puzzle *full, const gp_puzzle *puzzle)
{
    int clues = gp_puzzle_clues(puzzle), kept = 0, cells = puzzle->shape->cells;
    for (int cell = 0; cell < cells; cell++)
        kept += puzzle->digits[cell] == full->digits[cell];
    bool has_enough = clues * 8 >= cells || gp_shape_needs_numbers(puzzle->shape);
    int slips = puzzle->shape->digits < CLASSIC_DIGITS ? 0 : clues / 8;
    return has_enough && clues < cells && kept >= clues - slips && has_same_rules(puzzle, full);
}

void gp_fold_solution(gp_reading *reading, bool is_titled)
{
    gp_finding *full = gp_reading_last_puzzle(reading);
    if (!full || reading->end - reading->first < 2 || full->has_solution)
        return;
    gp_finding *before = full - 1;
    if (before->fault || before->has_solution)
        return;
    bool is_dated = full->issue.date[0] || full->issue.number != GP_NO_NUMBER;
    if (!is_titled &&
        (memchr(full->puzzle.digits, 0, full->puzzle.shape->cells) || is_dated ||
         full->puzzle.shape != before->puzzle.shape || !answers(&full->puzzle, &before->puzzle)))
        return;
    if (!is_titled)
        gp_reading_notice(reading, GP_NOTICE_SOLUTIONS, full->line,
                          "a full grid that follows its puzzle is read as that puzzle's solution");
    gp_supply_solution(before, full);
    reading->end--;
}
