#include "formats/read/symbols.h"

#include "formats/read/draft.h"
#include "formats/read/samurai.h"
#include "grid/clash.h"
#include "grid/solver.h"
#include "grid/text.h"

#include <string.h>

enum { CLASSIC_DIGITS = 9, HEX_DIGITS = 16, SAMURAI_CELLS = 369, SAMURAI_SIDE = 21 };

/* Which symbols a grid uses, which decides what they mean. */
typedef struct {
    int uses[128];
    bool has_digits;    /* 1 to 9 */
    int first_value;    /* of 'A' */
    bool is_zero_based; /* the digits are 0 to 8, or 0 to F */
    gunichar blank;     /* besides '.' and '0'; or 0 */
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
    a.is_zero_based = shape->digits == HEX_DIGITS && a.uses['0'] && !a.uses['G'] &&
                      (a.uses['.'] || a.blank || a.uses[GP_UNTYPED] || a.uses['0'] == HEX_DIGITS);
    if (shape->digits > CLASSIC_DIGITS && !a.has_digits && !a.is_zero_based)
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
        return upper - '0' + a->is_zero_based;
    return g_ascii_isupper(upper) ? upper - 'A' + a->first_value + a->is_zero_based : -1;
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
    for (int count = cells->count - 9; !shape && count < cells->count + 10; count++)
        shape = count > GP_CLASSIC_CELLS ? gp_shape_of_cells(count) : NULL;
    return shape ? shape : GP_CLASSIC;
}

static bool has_clash(const gp_puzzle *puzzle)
{
    gp_clash clash;
    return gp_clashes_find(puzzle, &clash, 1) > 0;
}

/* Zeros are digits if the last digit is missing, the empty cells are written in another way, and
 * they clash with nothing. A sheet may have a zero or two only to show where its block lies. */
static bool counts_from_zero(const gp_puzzle *puzzle, const gp_cells *cells, const alphabet *a)
{
    enum { CORNERS = 2 };
    const gp_shape *shape = puzzle->shape;
    int zeros = a->uses['0'], blanks = a->uses['.'] + a->uses['_'] + a->uses['-'] + a->uses['*'];
    bool is_full = zeros == shape->digits && gp_puzzle_clues(puzzle) + zeros == shape->cells;
    if (a->is_zero_based || zeros == 0 || zeros > shape->digits || shape->digits > CLASSIC_DIGITS ||
        memchr(puzzle->digits, shape->digits, shape->cells) ||
        !(blanks > 0 || (a->uses[GP_UNTYPED] && zeros > CORNERS) ||
          (is_full && shape->digits == CLASSIC_DIGITS)))
        return false;
    gp_puzzle zeros_alone;
    gp_puzzle_init(&zeros_alone, gp_shape_geometry(shape));
    for (int cell = 0; cell < shape->cells; cell++)
        zeros_alone.digits[cell] = cells->symbols[cell] == '0';
    return !has_clash(&zeros_alone);
}

/* Bars between the boxes settle it. Otherwise the givens have to fit tall boxes better. */
static bool has_tall_boxes(const gp_finding *finding, int drawn_width)
{
    const gp_shape *shape = finding->puzzle.shape;
    if (shape->box_height == shape->box_width || gp_shape_has_marks(shape))
        return false;
    if (drawn_width == shape->box_width || drawn_width == shape->box_height)
        return drawn_width == shape->box_height;
    gp_finding tall = *finding;
    gp_draft_transpose(&tall);
    return !has_clash(&tall.puzzle) &&
           gp_solve(&finding->puzzle, 2, NULL).status != GP_STATUS_UNIQUE &&
           gp_solve(&tall.puzzle, 2, NULL).status == GP_STATUS_UNIQUE;
}

static void notice_readings(gp_reading *reading, int64_t line, const gp_cells *cells,
                            const alphabet *a)
{
    if (cells->has_pencil_marks)
        gp_notice_pencil_marks(reading, line);
    if (cells->has_entries)
        gp_notice_entries(reading, line);
    if (a->is_zero_based || a->first_value == 1)
        gp_reading_notice(reading, GP_NOTICE_ALPHABET, line, "%s is read as the digit 1, and so on",
                          a->is_zero_based ? "0" : "A");
}

bool gp_read_own_word(gp_finding *finding, const char *text, size_t length)
{
    gp_error error;
    return gp_puzzle_read(&finding->puzzle, text, length, NULL, &error) ||
           gp_finding_reject(finding, "%s", error.message);
}

static bool read_digits(gp_reading *reading, gp_finding *finding, const gp_cells *cells,
                        const gp_shape *shape)
{
    if (cells->count != shape->cells)
        return reject_count(finding, cells, shape);
    alphabet a = survey_symbols(cells, shape);
    gp_puzzle *puzzle = &finding->puzzle;
    gp_puzzle_init(puzzle, shape);
    for (int cell = 0; cell < shape->cells; cell++) {
        int digit = digit_of(&a, cells->symbols[cell]);
        char name[GP_CELL_NAME_SIZE];
        if (digit < 0 || digit > shape->digits)
            return reject_stray(finding, cells->symbols[cell], gp_cell_name(shape, cell, name),
                                shape->digits);
        puzzle->digits[cell] = digit;
    }
    if (counts_from_zero(puzzle, cells, &a)) {
        a.is_zero_based = true;
        for (int cell = 0; cell < shape->cells; cell++)
            puzzle->digits[cell] = digit_of(&a, cells->symbols[cell]);
    }
    finding->is_zero_based = a.is_zero_based;
    finding->has_pencil_marks = cells->has_pencil_marks || cells->has_entries;
    notice_readings(reading, finding->line, cells, &a);
    if (has_tall_boxes(finding, cells->box_width))
        gp_draft_transpose(finding);
    return true;
}

/* The side of a square of up to 81 cells, or 0. */
static int label_cells(const gunichar *symbols, int count, int labels[GP_CLASSIC_CELLS])
{
    const gp_shape *shape = count <= GP_CLASSIC_CELLS ? gp_shape_of_cells(count) : NULL;
    for (int cell = 0; shape && cell < count; cell++)
        labels[cell] = (int)symbols[cell];
    return shape ? shape->side : 0;
}

bool gp_symbols_are_regions(const gunichar *symbols, int count)
{
    int labels[GP_CLASSIC_CELLS], side = label_cells(symbols, count, labels);
    return side > 0 && gp_labels_are_regions(labels, side);
}

static bool add_regions(gp_finding *finding, const gunichar *symbols, int count)
{
    int labels[GP_CLASSIC_CELLS];
    label_cells(symbols, count, labels);
    return gp_draft_add_regions(finding, labels) && gp_draft_finish(finding);
}

static gp_cells part_of(const gp_cells *cells, int first, int count)
{
    gp_cells part = {.count = count};
    memcpy(part.symbols, cells->symbols + first, count * sizeof *part.symbols);
    return part;
}

/* The givens and the regions of a jigsaw, in either order. */
static bool read_halves(gp_reading *reading, gp_finding *finding, const gp_cells *cells,
                        int regions_at)
{
    gp_cells givens = part_of(cells, GP_CLASSIC_CELLS - regions_at, GP_CLASSIC_CELLS);
    return read_digits(reading, finding, &givens, GP_CLASSIC) &&
           add_regions(finding, cells->symbols + regions_at, GP_CLASSIC_CELLS);
}

static bool read_with_solution(gp_reading *reading, gp_finding *finding, const gp_cells *cells)
{
    gp_cells givens = part_of(cells, 0, GP_CLASSIC_CELLS);
    for (int cell = 0; cell < GP_CLASSIC_CELLS; cell++) {
        gunichar symbol = cells->symbols[GP_CLASSIC_CELLS + cell];
        if (symbol < '1' || symbol > '9')
            return gp_finding_reject(finding, "162 cells, which are neither a puzzle and its "
                                              "solution nor a jigsaw's givens and regions");
        finding->solution[cell] = symbol - '0';
    }
    return finding->has_solution = read_digits(reading, finding, &givens, GP_CLASSIC);
}

/* The whole square that the grids are drawn in, with anything but digits outside them. */
static bool read_square(gp_reading *reading, gp_finding *finding, const gp_cells *cells,
                        const gp_shape *shape)
{
    const gp_rules *rules = gp_rules_of_shape(shape);
    gp_cells inside = {0};
    for (int i = 0; i < cells->count; i++) {
        int row = i / shape->side, column = i % shape->side;
        if (rules->cell_at[row][column] >= 0)
            gp_cells_add(&inside, cells->symbols[i]);
        else if (cells->symbols[i] >= '1' && cells->symbols[i] <= '9')
            return gp_finding_reject(finding, "r%dc%d has a digit, but is outside a %s's grids",
                                     row + 1, column + 1, shape->name);
    }
    return read_digits(reading, finding, &inside, shape);
}

static bool read_five_grids(gp_reading *reading, gp_finding *finding, const gp_cells *cells)
{
    uint8_t digits[GP_SAMURAI_GRIDS][GP_CLASSIC_CELLS];
    const uint8_t *grids[GP_SAMURAI_GRIDS];
    for (int i = 0; i < GP_SAMURAI_GRIDS; i++) {
        gp_cells grid = part_of(cells, i * GP_CLASSIC_CELLS, GP_CLASSIC_CELLS);
        if (!read_digits(reading, finding, &grid, GP_CLASSIC))
            return false;
        grids[i] = memcpy(digits[i], finding->puzzle.digits, GP_CLASSIC_CELLS);
    }
    return gp_samurai_of_grids(grids, &finding->puzzle) ||
           gp_finding_reject(finding, "five grids in one word, which do not overlap as a "
                                      "samurai's do: give each puzzle a line of its own");
}

bool gp_read_symbols(gp_reading *reading, gp_finding *finding, const gp_cells *cells,
                     const gp_shape *shape, const char *marks)
{
    int count = cells->count;
    if (gp_symbols_are_regions(cells->symbols, count)) {
        finding->lacks_givens = gp_draft_start(finding, gp_shape_of_cells(count)->side) &&
                                add_regions(finding, cells->symbols, count);
        return gp_finding_reject(finding,
                                 "these are a jigsaw's regions, but no givens go with them");
    }
    for (int at = 0; at < count && count == 2 * GP_CLASSIC_CELLS; at += GP_CLASSIC_CELLS)
        if (gp_symbols_are_regions(cells->symbols + at, GP_CLASSIC_CELLS))
            return read_halves(reading, finding, cells, at);
    if (count == 2 * GP_CLASSIC_CELLS && !shape)
        return read_with_solution(reading, finding, cells);
    if (count == GP_SAMURAI_GRIDS * GP_CLASSIC_CELLS)
        return read_five_grids(reading, finding, cells);
    if (!shape)
        shape = count == SAMURAI_SIDE * SAMURAI_SIDE ? gp_shape_of_cells(SAMURAI_CELLS)
                                                     : guess_shape(cells);
    if (count != shape->cells && count == shape->side * shape->side)
        return read_square(reading, finding, cells, shape);
    if (!read_digits(reading, finding, cells, shape))
        return false;
    if (!gp_shape_has_marks(shape) && !*marks)
        return true;
    g_autoptr(GString) word = g_string_new(shape->name);
    g_string_append_c(word, ':');
    for (int cell = 0; cell < shape->cells; cell++)
        g_string_append_c(word, gp_digit_symbol(finding->puzzle.digits[cell]));
    g_string_append(word, marks);
    return gp_read_own_word(finding, word->str, word->len);
}
