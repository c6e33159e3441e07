#include "formats/read/document/saved_games.h"

#include "formats/read/symbols.h"
#include "formats/read/word.h"

#include <stdlib.h>
#include <string.h>

/* A game in play is "version: N", a line break, and then fields that each end in a bar. A cell has
 * its digit, its notes, and whether a player may change it. Versions 4 and 5 add a field each
 * before the last, and version 2 may leave an empty one after the notes. */
static void read_game_in_play(gp_reading *reading, gp_finding *finding, const char *data)
{
    enum { NEWEST = 5, OLD_FIELDS = 3 };
    char *rest = (char *)data;
    long version =
        g_str_has_prefix(data, "version: ") ? strtol(data + strlen("version: "), &rest, 10) : 1;
    if (version > NEWEST) {
        gp_finding_fail(finding, GP_FAULT_UNREADABLE,
                        "this game is in OpenSudoku's version %ld, and the newest known is %d",
                        version, NEWEST);
        return;
    }
    g_auto(GStrv) fields = g_strsplit(rest, "|", (NEWEST + 1) * GP_MAX_CELLS);
    gp_cells cells = {0};
    const char *digit = "";
    int place = 0, size = (int)MAX(version, OLD_FIELDS);
    for (char **field = fields; *field; field++) {
        if (!*g_strstrip(*field) && (place == 0 || place == size - 1))
            continue;
        digit = place == 0 ? *field : digit;
        if (++place < size)
            continue;
        place = 0;
        bool is_given = strcmp(*field, "0") == 0, is_sound = is_given || strcmp(*field, "1") == 0;
        cells.has_entries |= !is_given && *digit != '0';
        gp_cells_add(&cells, strlen(digit) != 1 || !is_sound ? GP_OVERFULL
                             : is_given                      ? (unsigned char)*digit
                                                             : '0');
    }
    gp_read_symbols(reading, finding, &cells, GP_CLASSIC, "");
}

void gp_read_opensudoku_game(gp_reading *reading, int64_t line, const char *data)
{
    gp_finding *finding = gp_reading_add(reading, line);
    if (!data)
        gp_finding_fail(finding, GP_FAULT_UNREADABLE, "<game> has no data attribute");
    else if (strchr(data, '|'))
        read_game_in_play(reading, finding, data);
    else
        gp_read_word(reading, finding, data, strlen(data), reading->options.shape);
}

/* By columns, with '_' for an empty cell and 'b' for 1. */
static bool read_letters(const char *text, const gp_shape *shape, uint8_t *digits)
{
    if (!text || strlen(text) != (size_t)shape->cells)
        return false;
    for (int i = 0; i < shape->cells; i++) {
        int digit = text[i] == '_' ? 0 : text[i] - 'a';
        if (digit < 0 || digit > shape->digits)
            return false;
        digits[i % shape->side * shape->side + i / shape->side] = digit;
    }
    return true;
}

static bool read_ksudoku_puzzle(gp_finding *finding, json_t *puzzle, json_t *graph)
{
    const char *type = json_string_value(json_object_get(graph, "specific-type"));
    const char *family = json_string_value(json_object_get(graph, "type"));
    bool has_diagonals = g_strcmp0(type, "XSudoku") == 0;
    if (!has_diagonals && g_strcmp0(family, "sudoku") != 0)
        return gp_draft_refuse(finding, type ? type : "custom");
    int side;
    gp_value_number(json_object_get(graph, "order"), &side);
    if (!gp_draft_start(finding, side))
        return false;
    const gp_shape *shape = finding->puzzle.shape;
    if (!read_letters(json_string_value(json_object_get(puzzle, "values")), shape,
                      finding->puzzle.digits))
        return gp_finding_reject(finding, "KSudoku's <values> are not %d letters", shape->cells);
    finding->has_solution = read_letters(json_string_value(json_object_get(puzzle, "solution")),
                                         shape, finding->solution);
    return !has_diagonals || gp_draft_add_kind(finding, "x");
}

int gp_read_ksudoku(gp_tree *tree, json_t *value)
{
    json_t *inner, *graph = json_object_get(value, "graph");
    if (graph) {
        read_ksudoku_puzzle(gp_reading_add(tree->reading, gp_tree_line(tree, value)), value, graph);
        return 1;
    }
    const char *key;
    size_t index;
    int count = 0;
    json_object_foreach (value, key, inner)
        count += gp_read_ksudoku(tree, inner);
    json_array_foreach (value, index, inner)
        count += gp_read_ksudoku(tree, inner);
    return count;
}
