#include "gen/pattern.h"

#include "base/assets.h"
#include "base/memory.h"
#include "base/names.h"
#include "grid/solver.h"

#include <glib.h>

enum { SIDE = 9, FIRST_BOX_DRAWING = 0x2500, LAST_BOX_DRAWING = 0x257F };

/* Each is templates/patterns/NAME.txt. */
static const char *const names[] = {"diamond",   "egg",  "heart", "pumpkin",
                                    "snowflake", "star", "tree"};

static const char empty_marks[] = ".0_-·○◯□⬜⚪";

/* A cell, or else a digit from 1 to 9. */
typedef uint8_t mark;
enum { EMPTY = 0, CLUE = SIDE + 1, NOTHING };

static mark mark_of(gunichar character)
{
    if (g_utf8_strchr(empty_marks, -1, character))
        return EMPTY;
    if (g_unichar_isdigit(character))
        return (mark)g_unichar_digit_value(character);
    bool is_ruling =
        character == '|' || (character >= FIRST_BOX_DRAWING && character <= LAST_BOX_DRAWING);
    bool is_unseen = g_unichar_isspace(character) || g_unichar_iszerowidth(character);
    return is_ruling || is_unseen ? NOTHING : CLUE;
}

/* Fills `cells` as far as it has room, and returns how many cells the line has. */
static int read_marks(const char *line, mark cells[GP_CLASSIC_CELLS])
{
    int count = 0;
    for (; *line; line = g_utf8_next_char(line)) {
        mark found = mark_of(g_utf8_get_char(line));
        if (found != NOTHING && count < GP_CLASSIC_CELLS)
            cells[count] = found;
        count += found != NOTHING;
    }
    return count;
}

/* The same for a row as a spreadsheet saves it, where a blank field is an empty cell and may also
 * pad the row. 0 if the line is not such a row. */
static int read_fields(const char *line, mark cells[GP_CLASSIC_CELLS])
{
    g_auto(GStrv) fields = g_strsplit_set(line, ",;\t", -1);
    int field_count = (int)g_strv_length(fields);
    int used = 0;
    for (int field = 0; field < field_count; field++) {
        mark marks[GP_CLASSIC_CELLS];
        int count = read_marks(g_strdelimit(fields[field], "\"", ' '), marks);
        if (count > 1)
            return 0;
        if (field < GP_CLASSIC_CELLS)
            cells[field] = count == 1 ? marks[0] : EMPTY;
        used = count ? field + 1 : used;
    }
    if (field_count == 1 || (used == 0 && field_count < SIDE))
        return 0;
    return MAX(used, MIN(field_count, SIDE));
}

/* '#' also draws clues, so a comment needs a word. A code fence, and a spreadsheet's line that
 * names its separator, count as comments too. */
static bool is_comment(const char *line)
{
    if (g_str_has_prefix(line, "```") || g_str_has_prefix(line, "sep="))
        return true;
    if (*line != '#' && *line != ';')
        return false;
    for (; *line; line = g_utf8_next_char(line))
        if (g_unichar_isalpha(g_utf8_get_char(line)))
            return true;
    return false;
}

/* '-' also draws empty cells, so a line of the right length is a row. */
static bool is_ruled(const char *line, int cells)
{
    return line[strspn(line, "-=+|*.:' \t")] == '\0' &&
           (strstr(line, "--") || strstr(line, "==")) && cells != GP_CLASSIC_CELLS &&
           (cells != SIDE || strchr(line, '+'));
}

static int read_line(const char *line, mark cells[GP_CLASSIC_CELLS])
{
    int count = read_fields(line, cells);
    if (count > 0 || is_comment(line + strspn(line, " \t")))
        return count;
    count = read_marks(line, cells);
    return is_ruled(line, count) ? 0 : count;
}

static bool take_marks(gp_pattern *pattern, const char *name, const mark *marks, gp_error *error)
{
    bool has_free_clues = memchr(marks, CLUE, GP_CLASSIC_CELLS);
    gp_puzzle fixed;
    gp_puzzle_init(&fixed, GP_CLASSIC);
    for (int cell = 0; cell < GP_CLASSIC_CELLS; cell++) {
        pattern->is_clue[cell] = marks[cell] != EMPTY;
        pattern->fixed[cell] = fixed.digits[cell] =
            has_free_clues && marks[cell] != CLUE ? marks[cell] : 0;
    }
    uint8_t solution[GP_CLASSIC_CELLS];
    return gp_solve(&fixed, 1, solution).solutions > 0 ||
           gp_fail(error,
                   "%s: no grid has the pattern's digits where they stand; see that none is twice "
                   "in a row, column or box, or draw 'x' for a clue that may be any digit",
                   name);
}

bool gp_pattern_read(gp_pattern *pattern, const char *name, const char *text, gp_error *error)
{
    mark marks[GP_CLASSIC_CELLS];
    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
    int filled = 0;
    for (int number = 1; lines[number - 1]; number++) {
        const char *line = lines[number - 1];
        if (filled == GP_CLASSIC_CELLS && line[strspn(line, ",;\t")] == '\0')
            continue;
        mark row[GP_CLASSIC_CELLS];
        int cells = read_line(line, row);
        if (cells != 0 && cells != SIDE && cells != GP_CLASSIC_CELLS)
            return gp_fail(error,
                           "%s:%d: this row of the pattern has %d cell%s; draw 9, with '.' for an "
                           "empty cell and 'x' for a clue",
                           name, number, cells, cells == 1 ? "" : "s");
        if (filled + cells > GP_CLASSIC_CELLS)
            return gp_fail(error,
                           "%s:%d: the pattern has more than 9 rows; keep one picture a file", name,
                           number);
        memcpy(&marks[filled], row, cells);
        filled += cells;
    }
    if (filled < GP_CLASSIC_CELLS)
        return gp_fail(error,
                       "%s: the pattern has %d of its 9 rows; draw each, with '.' for an empty "
                       "cell and 'x' for a clue",
                       name, filled / SIDE);
    return take_marks(pattern, name, marks, error);
}

const char *gp_pattern_name(int index)
{
    return index < GP_LENGTH(names) ? names[index] : NULL;
}

bool gp_pattern_find(gp_pattern *pattern, const char *name, gp_error *error)
{
    int index = gp_name_find(gp_pattern_name, "pattern", name, error);
    if (index < 0)
        return false;
    g_autofree char *path = g_strdup_printf("patterns/%s.txt", names[index]);
    return gp_pattern_read(pattern, path, gp_asset_find(path)->text, error);
}

gp_puzzle gp_pattern_outline(const gp_pattern *pattern)
{
    gp_puzzle outline;
    gp_puzzle_init(&outline, GP_CLASSIC);
    for (int cell = 0; cell < GP_CLASSIC_CELLS; cell++)
        outline.digits[cell] = pattern->is_clue[cell];
    return outline;
}
