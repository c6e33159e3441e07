#include "formats/read/record.h"

#include "formats/read/issue.h"
#include "formats/read/word.h"

#include <string.h>

enum { SHORTEST_GRID = 16 };

/* Our own exports may have keys beside the puzzle, and keys look like grids. */
static bool is_key_of(const gp_puzzle *puzzle, const gp_word *word)
{
    gp_record record;
    gp_record_init(&record, puzzle);
    if (!gp_record_learn(&record, GP_FACT_KEYS))
        return false;
    const char *key = word->is_full ? record.keys.solution_key : record.keys.puzzle_key;
    return strlen(key) == word->length && memcmp(key, word->text, word->length) == 0;
}

static bool keeps_givens(const gp_puzzle *puzzle, const gp_finding *other)
{
    if (other->fault || other->puzzle.shape->cells != puzzle->shape->cells)
        return false;
    for (int cell = 0; cell < puzzle->shape->cells; cell++)
        if (puzzle->digits[cell] && puzzle->digits[cell] != other->puzzle.digits[cell])
            return false;
    return true;
}

/* A solution in plain cells has no marks of its own. */
static const gp_shape *shape_of_solution(const gp_shape *shape)
{
    return gp_shape_has_marks(shape) ? gp_shape_geometry(shape) : shape;
}

static void read_companion(gp_reading *reading, gp_finding *finding, const gp_word *word)
{
    gp_finding other = {.line = finding->line};
    gp_read_word(reading, &other, word->text, word->length,
                 shape_of_solution(finding->puzzle.shape));
    bool is_answer = word->is_full && keeps_givens(&finding->puzzle, &other);
    if (!is_answer && is_key_of(&finding->puzzle, word))
        g_free(other.message);
    else if (other.fault || (word->is_full && !finding->has_solution))
        gp_supply_solution(finding, &other);
    else if (!is_answer)
        gp_finding_fail(finding, GP_FAULT_UNREADABLE,
                        "more than one puzzle on the line: give each a line of its own, or head "
                        "one column 'puzzle'");
}

/* The first word with empty cells is the puzzle, and the others must be accounted for. */
static void read_words(gp_reading *reading, gp_finding *finding, const gp_word *words, int count,
                       const gp_shape *shape)
{
    const gp_word *puzzle = words;
    for (int i = count - 1; i >= 0; i--)
        puzzle = words[i].is_full ? puzzle : &words[i];
    gp_read_word(reading, finding, puzzle->text, puzzle->length, shape);
    for (const gp_word *word = words; word < words + count && !finding->fault; word++)
        if (word != puzzle)
            read_companion(reading, finding, word);
}

static void find_issue_beside(gp_reading *reading, gp_finding *finding, const char *line,
                              const gp_word *words, int count)
{
    if (!reading->options.history)
        return;
    g_autoptr(GString) rest = g_string_new(line);
    for (int i = count - 1; i >= 0; i--)
        g_string_erase(rest, words[i].text - line, words[i].length);
    /* A number before a puzzle counts it; one after it is as likely a rating. */
    bool is_numbered = g_ascii_isdigit(line[strspn(line, " \"")]) && words[0].text > line + 1;
    gp_find_issue(reading, finding, rest->str, is_numbered);
}

void gp_read_loose_record(gp_reading *reading, int64_t number, const char *line,
                          const gp_word *words, int count)
{
    gp_finding *finding = gp_reading_add(reading, number);
    read_words(reading, finding, words, count, reading->options.shape);
    if (reading->has_pairs && count == 1 && words[0].is_full && words[0].text > line)
        gp_finding_fail(finding, GP_FAULT_UNREADABLE, "the line has a solution, but no puzzle");
    reading->has_pairs |= finding->has_solution;
    find_issue_beside(reading, finding, line, words, count);
    gp_fold_solution(reading, false);
}

static bool is_grid_sized(const char *field)
{
    size_t length = strlen(field);
    return length >= SHORTEST_GRID || gp_word_scientific_figures(field, length);
}

/* The field of each role, or "". Columns such as "Givens" and "solutions" may hold counts, so of
 * several for one grid the first that is long enough wins. */
static void assign_fields(const gp_header *header, const GPtrArray *fields,
                          const char *by_role[GP_ROLE_COUNT])
{
    for (int role = 0; role < GP_ROLE_COUNT; role++)
        by_role[role] = "";
    for (unsigned i = 0; i < MIN(fields->len, header->roles->len); i++) {
        gp_role role = header->roles->data[i];
        bool is_grid = role == GP_ROLE_PUZZLE || role == GP_ROLE_SOLUTION;
        if (!*by_role[role] ||
            (is_grid && !is_grid_sized(by_role[role]) && is_grid_sized(fields->pdata[i])))
            by_role[role] = fields->pdata[i];
    }
}

/* The columns whose names say nothing, as one line. */
static char *join_unnamed(const gp_header *header, const GPtrArray *fields)
{
    GString *line = g_string_new(NULL);
    for (unsigned i = 0; i < fields->len; i++)
        if (i >= header->roles->len || header->roles->data[i] == GP_ROLE_NONE)
            g_string_append_printf(line, "%s\t", (const char *)fields->pdata[i]);
    return g_strdelimit(g_string_free(line, false), "#", ' ');
}

static bool read_puzzle_field(gp_reading *reading, gp_finding *finding, const gp_header *header,
                              const GPtrArray *fields, const char **by_role)
{
    const char *name = by_role[GP_ROLE_SHAPE], *puzzle = by_role[GP_ROLE_PUZZLE];
    gp_error error;
    const gp_shape *shape = *name ? gp_shape_find(name, &error) : reading->options.shape;
    if (*name && !shape)
        return gp_finding_reject(finding, "%s", error.message);
    if (is_grid_sized(puzzle))
        return gp_read_word(reading, finding, puzzle, gp_uncommented_length(puzzle), shape);

    bool has_column = header->present & 1U << GP_ROLE_PUZZLE;
    g_autofree char *unnamed = join_unnamed(header, fields);
    gp_word words[GP_MAX_WORDS];
    int count = gp_words_find(unnamed, words);
    const char *solution = by_role[GP_ROLE_SOLUTION];
    if (count > 0 && (!words[0].is_full || (!has_column && !is_grid_sized(solution))) &&
        (*puzzle || !has_column)) {
        read_words(reading, finding, words, count, shape);
        return !finding->fault;
    }
    if (!has_column && is_grid_sized(solution)) {
        by_role[GP_ROLE_SOLUTION] = "";
        return gp_read_word(reading, finding, solution, strlen(solution), shape);
    }
    char excerpt[GP_EXCERPT_SIZE];
    if (*puzzle)
        return gp_finding_reject(finding, "the puzzle's column holds '%s', which is too short",
                                 gp_excerpt(puzzle, strlen(puzzle), excerpt));
    return gp_finding_reject(finding, "the row has no puzzle");
}

void gp_read_headed_record(gp_reading *reading, int64_t number, const gp_header *header,
                           const GPtrArray *fields)
{
    const char *by_role[GP_ROLE_COUNT];
    assign_fields(header, fields, by_role);
    gp_finding *finding = gp_reading_add(reading, number);
    if (!read_puzzle_field(reading, finding, header, fields, by_role))
        return;
    const char *solution = by_role[GP_ROLE_SOLUTION];
    if (is_grid_sized(solution)) {
        gp_finding other = {.line = number};
        gp_read_word(reading, &other, solution, gp_uncommented_length(solution),
                     shape_of_solution(finding->puzzle.shape));
        gp_supply_solution(finding, &other);
    }
    gp_read_date(reading, finding, by_role[GP_ROLE_DATE]);
    gp_read_number(reading, finding, by_role[GP_ROLE_NUMBER]);
    if (reading->options.history && !(header->present & 1U << GP_ROLE_DATE))
        gp_reading_notice(reading, GP_NOTICE_DATE_ORDER, number,
                          "no column is headed 'date', so no dates are recorded");
}

bool gp_read_hodoku_record(gp_reading *reading, int64_t number, const char *line)
{
    enum { CELLS_FIELD = 3 };
    if (line[0] != ':' || !g_ascii_isdigit(line[1]))
        return false;
    g_auto(GStrv) fields = g_strsplit(line, ":", CELLS_FIELD + 2);
    if (g_strv_length(fields) <= CELLS_FIELD)
        return false;
    gp_cells cells = {0};
    for (const char *at = fields[CELLS_FIELD]; *at; at = g_utf8_next_char(at), cells.count++) {
        bool is_entry = at[0] == '+' && g_ascii_isdigit(at[1]);
        cells.has_entries |= is_entry;
        at += is_entry;
        if (cells.count < GP_MAX_CELLS)
            cells.symbols[cells.count] = is_entry ? '.' : g_utf8_get_char(at);
    }
    const gp_shape *shape = reading->options.shape;
    gp_read_symbols(reading, gp_reading_add(reading, number), &cells, shape ? shape : GP_CLASSIC,
                    "");
    return true;
}

/* Eight cells at a time: a byte is '.' or a digit, and '.' becomes 0. */
static bool read_eight(const char *text, uint8_t *digits)
{
    const uint64_t ones = 0x0101010101010101U, tops = ones * 0x80;
    uint64_t bytes;
    memcpy(&bytes, text, sizeof bytes);
    uint64_t is_dot = (~((bytes ^ ones * '.') + ones * 0x7F) & tops) >> 7;
    uint64_t values = (bytes + is_dot * ('0' - '.')) ^ ones * '0';
    memcpy(digits, &values, sizeof values);
    return !((bytes | (values + ones * (0x7F - 9))) & tops);
}

bool gp_read_bare_record(gp_reading *reading, int64_t number, const char line[GP_CLASSIC_CELLS])
{
    enum { STEP = 8, LAST = GP_CLASSIC_CELLS - STEP };
    if (memcmp(line + GP_CLASSIC_CELLS - 2, ".0", 2) == 0)
        return false; /* perhaps a number, to be looked at more closely */
    gp_puzzle *puzzle = &gp_reading_add(reading, number)->puzzle;
    bool is_clean = read_eight(line + LAST, puzzle->digits + LAST);
    for (int cell = 0; cell < LAST; cell += STEP)
        is_clean &= read_eight(line + cell, puzzle->digits + cell);
    puzzle->shape = GP_CLASSIC;
    if (!is_clean)
        reading->end--;
    else if (!memchr(puzzle->digits, 0, GP_CLASSIC_CELLS))
        gp_fold_solution(reading, false);
    return is_clean;
}
