#include "formats/read/cells.h"

#include <string.h>

enum { CLASSIC_SIDE = 9, FEWEST_FIELDS = 4 };

typedef struct {
    const char *text;
    size_t length;
} span;

void gp_cells_add(gp_cells *cells, gunichar symbol)
{
    if (cells->count < GP_MAX_CELLS)
        cells->symbols[cells->count] = symbol;
    cells->count++;
}

static span trim(span s, const char *padding)
{
    while (s.length && strchr(padding, *s.text))
        s = (span){s.text + 1, s.length - 1};
    while (s.length && strchr(padding, s.text[s.length - 1]))
        s.length--;
    return s;
}

/* Takes the text up to the next delimiter off `rest`, whose text is NULL after the last field. */
static span take_field(span *rest, char delimiter)
{
    const char *end = memchr(rest->text, delimiter, rest->length);
    span field = {rest->text, end ? (size_t)(end - rest->text) : rest->length};
    *rest = end ? (span){end + 1, rest->length - field.length - 1} : (span){0};
    return field;
}

static gunichar symbol_of(span field)
{
    return gp_symbol_of_field(field.text, field.length);
}

static bool is_candidates(span token)
{
    unsigned seen = 0;
    for (size_t i = 0; i < token.length; i++) {
        int digit = token.text[i] - '0';
        if (digit < 1 || digit > CLASSIC_SIDE || seen & 1U << digit)
            return false;
        seen |= 1U << digit;
    }
    return true;
}

static bool parse_delimited(gp_cells *cells, span line, char delimiter)
{
    cells->count = 0;
    if (!memchr(line.text, delimiter, line.length))
        return false;
    int typed = 0, overfull = 0;
    for (span rest = line; rest.text;) {
        span field = take_field(&rest, delimiter);
        if (delimiter == '|' && field.length == 0)
            continue; /* the outer border, or a double bar between boxes */
        gunichar symbol = symbol_of(trim(field, " \t\"'"));
        /* One bad cell leaves it a row, so that the error can name the cell. */
        if (!symbol && (delimiter == '|' || is_candidates(field) || overfull++))
            return false;
        typed += symbol && symbol != GP_UNTYPED;
        gp_cells_add(cells, symbol ? symbol : GP_OVERFULL);
    }
    cells->is_delimited = delimiter != '|';
    return overfull ? typed > 1 && cells->count >= CLASSIC_SIDE : cells->count >= FEWEST_FIELDS;
}

/* Three boxes between bars, in which a space is an empty cell: "| 5 3   |" or "|53 |". */
static bool parse_spaced_boxes(gp_cells *cells, span line)
{
    enum { BOX = 3, SPACED = 2 * BOX + 1 };
    cells->count = 0;
    if (line.length < 2 || line.text[0] != '|' || line.text[line.length - 1] != '|')
        return false;
    size_t pitch = line.length == BOX * (SPACED + 1) + 1 ? 2 : 1;
    for (span rest = {line.text + 1, line.length - 2}; rest.text;) {
        span box = take_field(&rest, '|');
        if (box.length != (pitch == 1 ? BOX : SPACED))
            return false;
        for (size_t i = 0; i < box.length; i++) {
            bool is_cell = pitch == 1 || i % 2 == 1;
            if ((signed char)box.text[i] < 0 || (!is_cell && box.text[i] != ' '))
                return false;
            if (is_cell)
                gp_cells_add(cells, box.text[i]);
        }
    }
    return cells->count == CLASSIC_SIDE;
}

static bool is_separator(char character)
{
    return character != '.' && !g_ascii_isdigit(character) &&
           strchr(" \t\n|!:,;\"'[](){}", character);
}

static span take_token(span *rest)
{
    const char *start = rest->text, *end = start + rest->length;
    while (start < end && is_separator(*start))
        start++;
    const char *after = start;
    while (after < end && !is_separator(*after))
        after++;
    *rest = (span){after, end - after};
    return (span){start, after - start};
}

static bool is_player_entry(span token)
{
    return token.length == 2 && token.text[0] == 'u' && g_ascii_isdigit(token.text[1]);
}

/* Nine lists of candidates. Nine lists of nine digits are the rows of a full grid instead. */
static bool parse_pencil_marks(gp_cells *cells, span line)
{
    bool has_marks = false, has_entries = false;
    size_t shortest = CLASSIC_SIDE;
    cells->count = 0;
    for (span token; (token = take_token(&line)).length;) {
        bool is_entry = is_player_entry(token);
        if (!is_entry && !is_candidates(token))
            return false;
        has_entries |= is_entry;
        has_marks |= token.length > 1 && !is_entry;
        shortest = MIN(shortest, token.length);
        gp_cells_add(cells, token.length == 1 ? (gunichar)*token.text : '.');
    }
    if (cells->count != CLASSIC_SIDE || shortest == CLASSIC_SIDE)
        return false;
    cells->has_pencil_marks = has_marks;
    cells->has_entries = has_entries;
    return true;
}

/* A token for each cell, in a grid large enough to have numbers of two figures, or as NumPy
 * saves one. */
static bool parse_numbers(gp_cells *cells, span line)
{
    bool are_long = true;
    cells->count = 0;
    for (span token; (token = take_token(&line)).length;) {
        bool is_wide_blank = token.length == 2 && token.text[0] == token.text[1] &&
                             gp_symbol_is_blank(token.text[0]);
        gunichar symbol = is_wide_blank                   ? '.'
                          : token.length == strlen("5.0") ? 0
                                                          : symbol_of(token);
        are_long &= token.length > CLASSIC_SIDE;
        if (!symbol)
            return false;
        gp_cells_add(cells, symbol);
    }
    return cells->count > CLASSIC_SIDE + 1 || (are_long && cells->count >= FEWEST_FIELDS);
}

static void parse_characters(gp_cells *cells, span line)
{
    cells->count = 0;
    int group = 0;
    for (span token; (token = take_token(&line)).length;) {
        int before = cells->count;
        for (const char *at = token.text; at < token.text + token.length; at = g_utf8_next_char(at))
            gp_cells_add(cells, g_utf8_get_char(at));
        cells->is_regular &= group == 0 || group == cells->count - before;
        group = cells->count - before;
    }
}

/* Forums letter the rows from A to I, or to J without I. */
static void drop_row_label(gp_cells *cells)
{
    gunichar first = cells->count == CLASSIC_SIDE + 1 ? g_unichar_toupper(cells->symbols[0]) : 0;
    if (first < 'A' || first > 'J')
        return;
    cells->count--;
    memmove(cells->symbols, cells->symbols + 1, cells->count * sizeof *cells->symbols);
}

static int measure_boxes(span line, int count)
{
    int boxes = 0;
    for (span rest = line; rest.text;)
        boxes += trim(take_field(&rest, '|'), " ").length > 0;
    return boxes > 1 && count % boxes == 0 ? count / boxes : 0;
}

void gp_cells_parse(gp_cells *cells, const char *text, size_t length)
{
    cells->is_regular = true;
    cells->box_width = 0;
    cells->has_pencil_marks = cells->has_entries = false;
    span line = trim((span){text, length}, " ");
    if (line.length > 3 && memcmp(line.text, "- [", 3) == 0)
        line = trim(line, "- "); /* an item in YAML */
    if (line.length && strchr("[{(", *line.text))
        line = trim(line, "[]{}(), "); /* a row in a program's source */
    if (parse_delimited(cells, line, '\t') || parse_delimited(cells, line, ';') ||
        parse_delimited(cells, line, ','))
        return;
    line = trim(line, " \t");
    if (!parse_delimited(cells, line, '|') && !parse_spaced_boxes(cells, line) &&
        !parse_pencil_marks(cells, line) && !parse_numbers(cells, line))
        parse_characters(cells, line);
    cells->is_delimited = false;
    drop_row_label(cells);
    cells->box_width = measure_boxes(line, cells->count);
}

void gp_cells_parse_row(gp_cells *cells, const char *text, size_t length)
{
    gp_cells_parse(cells, text, length);
    if (length != CLASSIC_SIDE || strspn(text, "123456789 ") < length)
        return;
    for (cells->count = 0; cells->count < CLASSIC_SIDE;)
        gp_cells_add(cells, text[cells->count]);
}

bool gp_cells_parse_blanks(gp_cells *cells, const char *text, size_t length)
{
    enum { FEWEST_GIVENS = 8, MOST_REPEATS = 2 };
    while (length > GP_CLASSIC_CELLS && strchr(" \t", text[length - 1]))
        length--;
    if (length != GP_CLASSIC_CELLS || strspn(text, "123456789 ") < length ||
        !memchr(text, ' ', length))
        return false;
    /* A row of pencil marks, or of a solution in groups, repeats digits within nine places. */
    int givens = 0, repeats = 0, groups = 0;
    for (size_t i = 0; i < length; i++) {
        givens += text[i] != ' ';
        groups += text[i] != ' ' && (i == 0 || text[i - 1] == ' ');
        repeats += text[i] != ' ' && memchr(text + i - i % CLASSIC_SIDE, text[i], i % CLASSIC_SIDE);
        for (size_t above = i % CLASSIC_SIDE; above < i && text[i] != ' '; above += CLASSIC_SIDE)
            repeats += text[above] == text[i];
    }
    if (givens < FEWEST_GIVENS || repeats > (groups == CLASSIC_SIDE ? 0 : MOST_REPEATS))
        return false;
    for (*cells = (gp_cells){0}; cells->count < GP_CLASSIC_CELLS;)
        gp_cells_add(cells, text[cells->count]);
    return true;
}

bool gp_cells_are_doubtful(const gp_cells *cells)
{
    for (int i = 0; i < MIN(cells->count, GP_MAX_CELLS); i++)
        if (cells->symbols[i] != cells->symbols[0])
            return false;
    return cells->count > 0 && cells->symbols[0] < 128 && strchr("-*_ ", cells->symbols[0]);
}

bool gp_cells_are_row(const gp_cells *cells)
{
    enum { FEWEST_FOR_A_SLIP = 6 };
    int count = cells->count, strays = 0, letters = 0;
    if (count == 0 || count > GP_MAX_ROW_CELLS)
        return false;
    for (int i = 0; i < count; i++) {
        strays += !gp_symbol_fits(cells->symbols[i], cells->is_regular ? count : 0);
        letters += !gp_symbol_fits(cells->symbols[i], 0);
    }
    bool takes_letters = count == 12 || count == 16 || count == GP_MAX_SIDE;
    return (takes_letters ? strays : letters) <= (count >= FEWEST_FOR_A_SLIP);
}

bool gp_cells_are_grid(const gp_cells *cells)
{
    int stored = MIN(cells->count, GP_MAX_CELLS), strays = 0;
    for (int i = 0; i < stored; i++)
        strays += !gp_symbol_fits(cells->symbols[i], cells->is_regular ? stored / 9 : 0);
    return stored > GP_MAX_ROW_CELLS && strays * 8 < stored;
}
