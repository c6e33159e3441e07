#include "grid/mark_text.h"

#include "base/decimal.h"
#include "grid/rules.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

static const char ONLY_SOME[] = "some-";
static const char DIRECTIONS[] = "lg"; /* the edge's first cell is the lesser, or the greater */

static bool add(gp_puzzle *puzzle, const gp_mark *mark, gp_error *error)
{
    return gp_marks_add(puzzle, mark) ||
           gp_fail(error, "there are more marks than a puzzle can hold");
}

/* Takes the next item of a list joined by '-'. The list's text is NULL once it has no more. */
static gp_text_field take_item(gp_text_field *list)
{
    const char *hyphen = list->text ? memchr(list->text, '-', list->length) : NULL;
    gp_text_field item = {list->text, hyphen ? (size_t)(hyphen - list->text) : list->length};
    *list =
        hyphen ? (gp_text_field){hyphen + 1, list->length - item.length - 1} : (gp_text_field){0};
    return item;
}

/* Negative unless it is a number that a mark can hold. */
static int number_in(gp_text_field item)
{
    int number = 0;
    for (size_t i = 0; i < item.length; i++) {
        if (!isdigit((unsigned char)item.text[i]) || number > UINT16_MAX)
            return -1;
        number = 10 * number + item.text[i] - '0';
    }
    return item.length && number <= UINT16_MAX ? number : -1;
}

/* Negative if the kind has none with that symbol. */
static int type_of_symbol(const gp_kind *kind, char symbol)
{
    int type = gp_kind_type_count(kind) - 1;
    while (type >= 0 && (!symbol || kind->types[type].symbol != tolower((unsigned char)symbol)))
        type--;
    return type;
}

/* The cells above, left of, right of and below one; -1 where the grid ends. */
static void list_neighbours(int side, int cell, int neighbours[4])
{
    neighbours[0] = cell >= side ? cell - side : -1;
    neighbours[1] = cell % side > 0 ? cell - 1 : -1;
    neighbours[2] = cell % side < side - 1 ? cell + 1 : -1;
    neighbours[3] = cell < side * side - side ? cell + side : -1;
}

/* Groups take the letters in turn. When those run out, a letter serves again for a cage that
 * touches no other with it; nine cells have at most 20 neighbours, so there always is one. */
static size_t write_letters(const gp_puzzle *puzzle, const gp_kind *kind, char *text)
{
    static const char letters[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
    memset(text, '.', puzzle->shape->cells);
    size_t count = 0;
    GP_FOR_MARKS (mark, puzzle) {
        if (mark.kind != kind)
            continue;
        bool touches['z' + 1] = {false};
        for (int i = 0; i < mark.size && count >= sizeof letters - 1; i++) {
            int neighbours[4];
            list_neighbours(puzzle->shape->digits, mark.cells[i], neighbours);
            for (int n = 0; n < 4; n++)
                touches[neighbours[n] < 0 ? 0 : (int)text[neighbours[n]]] = true;
        }
        size_t turn = count++;
        while (touches[(int)letters[turn % (sizeof letters - 1)]])
            turn++;
        for (int i = 0; i < mark.size; i++)
            text[mark.cells[i]] = letters[turn % (sizeof letters - 1)];
    }
    return puzzle->shape->cells;
}

static size_t write_cages(const gp_puzzle *puzzle, const gp_kind *kind, char *text)
{
    size_t length = write_letters(puzzle, kind, text);
    text[length++] = ':';
    size_t first = length;
    GP_FOR_MARKS (mark, puzzle) {
        if (mark.kind != kind)
            continue;
        if (length > first)
            text[length++] = '-';
        length = gp_decimal_write(text + length, mark.value) - text;
        if (gp_mark_type_of(&mark)->symbol)
            text[length++] = gp_mark_type_of(&mark)->symbol;
    }
    return length;
}

/* Gives `group` to the connected cells that have the letter of `cell`. */
static void flood(gp_groups *groups, int side, const char *letters, int cell, int group)
{
    groups->of_cell[cell] = group;
    int neighbours[4];
    list_neighbours(side, cell, neighbours);
    for (int i = 0; i < 4; i++) {
        int next = neighbours[i];
        if (next >= 0 && groups->of_cell[next] == GP_NO_GROUP && letters[next] == letters[cell])
            flood(groups, side, letters, next, group);
    }
}

static bool read_letters(gp_puzzle *puzzle, const gp_kind *kind, const gp_text_field *letters,
                         gp_error *error)
{
    const gp_shape *shape = puzzle->shape;
    const char *noun = kind->site == GP_SITE_CAGES ? "cage" : "region";
    if (letters->length != (size_t)shape->cells)
        return gp_fail(error, "the %ss have %zu letters, but there are %d cells", noun,
                       letters->length, shape->cells);
    gp_groups groups = {0};
    memset(groups.of_cell, GP_NO_GROUP, sizeof groups.of_cell);
    for (int cell = 0, count = 0; cell < shape->cells; cell++) {
        char letter = letters->text[cell], name[GP_CELL_NAME_SIZE];
        if (groups.of_cell[cell] != GP_NO_GROUP || (letter == '.' && kind->site == GP_SITE_CAGES))
            continue;
        if (!isalnum((unsigned char)letter))
            return gp_fail(error, "the %s of %s is not named by a letter or a digit", noun,
                           gp_cell_name(shape, cell, name));
        flood(&groups, shape->digits, letters->text, cell, count++);
    }
    return gp_marks_add_groups(puzzle, kind->site, &groups, error);
}

static bool read_cages(gp_puzzle *puzzle, const gp_kind *kind, const gp_text_field *fields,
                       gp_error *error)
{
    gp_puzzle outlines;
    gp_puzzle_init(&outlines, puzzle->shape);
    if (!read_letters(&outlines, kind, fields, error))
        return false;
    gp_text_field values = fields[1].length ? fields[1] : (gp_text_field){0};
    GP_FOR_MARKS (cage, &outlines) {
        char name[GP_CELL_NAME_SIZE];
        gp_text_field item = take_item(&values);
        bool has_symbol = kind->types[0].symbol && item.text && item.length;
        int type = has_symbol ? type_of_symbol(kind, item.text[--item.length]) : 0;
        if (number_in(item) < 0 || type < 0)
            return gp_fail(error, "the cage at %s has no %s: give one for each cage, joined by '-'",
                           gp_cell_name(puzzle->shape, cage.cells[0], name),
                           kind->types[0].symbol ? "number with its letter" : "sum");
        cage.type = type;
        cage.value = number_in(item);
        if (!add(puzzle, &cage, error))
            return false;
    }
    return !values.text || gp_fail(error, "there are more sums than cages");
}

static int spot_count(const gp_shape *shape, const gp_kind *kind)
{
    return kind->site == GP_SITE_CELLS ? shape->cells : gp_edge_count(shape);
}

/* A symbol for each cell, or for each edge. */
static size_t write_spots(const gp_puzzle *puzzle, const gp_kind *kind, char *text)
{
    bool has_only_some = kind->has_blanks && !gp_marks_are_all_shown(puzzle, kind);
    size_t start = has_only_some ? sprintf(text, "%s", ONLY_SOME) : 0;
    memset(text + start, '.', spot_count(puzzle->shape, kind));
    GP_FOR_MARKS (mark, puzzle)
        if (mark.kind == kind)
            text[start + (mark.size == 1 ? mark.cells[0] : gp_mark_edge(puzzle->shape, &mark))] =
                kind->is_ordered ? DIRECTIONS[mark.cells[0] > mark.cells[1]]
                                 : gp_mark_type_of(&mark)->symbol;
    return start + spot_count(puzzle->shape, kind);
}

static bool read_spots(gp_puzzle *puzzle, const gp_kind *kind, const gp_text_field *field,
                       gp_error *error)
{
    const gp_shape *shape = puzzle->shape;
    size_t start = strlen(ONLY_SOME), count = spot_count(shape, kind);
    if (!kind->has_blanks || field->length < start || memcmp(field->text, ONLY_SOME, start) != 0)
        start = 0;
    if (field->length - start != count)
        return gp_fail(error, "the %s marks have %zu characters, but there are %zu %s", kind->name,
                       field->length - start, count,
                       kind->site == GP_SITE_CELLS ? "cells" : "edges");
    for (size_t spot = 0; spot < count; spot++) {
        char symbol = field->text[start + spot], name[GP_CELL_NAME_SIZE];
        if (symbol == '.' && (start || !kind->has_blanks))
            continue;
        gp_mark mark = kind->site == GP_SITE_CELLS ? (gp_mark){kind, .size = 1, .cells = {spot}}
                                                   : gp_mark_on_edge(shape, kind, (int)spot);
        const char *direction = symbol ? strchr(DIRECTIONS, tolower((unsigned char)symbol)) : NULL;
        int type = !kind->is_ordered ? type_of_symbol(kind, symbol) : direction ? 0 : -1;
        if (type < 0)
            return gp_fail(error, "stray character '%c' among the %s marks, at %s",
                           isprint((unsigned char)symbol) ? symbol : '?', kind->name,
                           gp_cell_name(shape, mark.cells[0], name));
        mark.type = type;
        if (kind->is_ordered && direction != DIRECTIONS)
            gp_mark_turn_round(&mark);
        if (!add(puzzle, &mark, error))
            return false;
    }
    return true;
}

static size_t write_lines(const gp_puzzle *puzzle, const gp_kind *kind, char *text)
{
    size_t length = 0;
    GP_FOR_MARKS (mark, puzzle) {
        if (mark.kind == kind && length)
            text[length++] = '-';
        for (int i = 0; i < mark.size && mark.kind == kind; i++) {
            text[length++] = (char)('1' + mark.cells[i] / puzzle->shape->digits);
            text[length++] = (char)('1' + mark.cells[i] % puzzle->shape->digits);
        }
    }
    return length;
}

static bool read_lines(gp_puzzle *puzzle, const gp_kind *kind, const gp_text_field *field,
                       gp_error *error)
{
    unsigned side = puzzle->shape->digits, number = 1;
    for (gp_text_field list = field->length ? *field : (gp_text_field){0}; list.text; number++) {
        gp_text_field item = take_item(&list);
        gp_mark line = {.kind = kind};
        bool is_sound = item.length && item.length % 2 == 0 && item.length <= 2 * sizeof line.cells;
        for (size_t i = 0; i < item.length && is_sound; i += 2) {
            unsigned row = item.text[i] - '1', column = item.text[i + 1] - '1';
            is_sound = row < side && column < side;
            line.cells[line.size++] = row * side + column;
        }
        if (!is_sound)
            return gp_fail(error,
                           "%s %u is not a row and a column for each of up to %d cells, as in "
                           "111223",
                           kind->types[0].name, number, GP_MAX_MARK_CELLS);
        if (!add(puzzle, &line, error))
            return false;
    }
    return true;
}

static size_t write_border(const gp_puzzle *puzzle, const gp_kind *kind, char *text)
{
    int values[2 * GP_MAX_MARK_CELLS];
    memset(values, -1, sizeof values);
    GP_FOR_MARKS (mark, puzzle)
        if (mark.kind == kind)
            values[gp_mark_line(puzzle->shape, &mark)] = mark.value;
    size_t length = 0;
    for (int line = 0; line < 2 * puzzle->shape->digits; line++)
        length += values[line] < 0 ? sprintf(text + length, ".-")
                                   : sprintf(text + length, "%d-", values[line]);
    return length - 1;
}

static bool read_border(gp_puzzle *puzzle, const gp_kind *kind, const gp_text_field *field,
                        gp_error *error)
{
    gp_text_field list = *field;
    int count = 2 * puzzle->shape->digits, line = 0;
    for (; line < count && list.text; line++) {
        gp_text_field item = take_item(&list);
        if (item.length == 1 && *item.text == '.')
            continue;
        if (number_in(item) < 0)
            break;
        gp_mark mark = gp_mark_on_line(puzzle->shape, kind, line);
        mark.value = number_in(item);
        if (!add(puzzle, &mark, error))
            return false;
    }
    return (line == count && !list.text) ||
           gp_fail(error,
                   "a %s needs %d numbers or dots joined by '-': for its rows, then its columns",
                   kind->name, count);
}

static const struct {
    const char *form;
    size_t (*write)(const gp_puzzle *puzzle, const gp_kind *kind, char *text);
    bool (*read)(gp_puzzle *puzzle, const gp_kind *kind, const gp_text_field *fields,
                 gp_error *error);
} SITES[] = {
    [GP_SITE_NONE] = {"", NULL, NULL},
    [GP_SITE_REGIONS] = {":REGIONS", write_letters, read_letters},
    [GP_SITE_CAGES] = {":CAGES:SUMS", write_cages, read_cages},
    [GP_SITE_CELLS] = {":MARKS", write_spots, read_spots},
    [GP_SITE_EDGES] = {":EDGES", write_spots, read_spots},
    [GP_SITE_LINES] = {":LINES", write_lines, read_lines},
    [GP_SITE_BORDER] = {":NUMBERS", write_border, read_border},
};

const char *gp_mark_text_form(const gp_kind *kind)
{
    return SITES[kind->site].form;
}

size_t gp_mark_text_write(const gp_puzzle *puzzle, const gp_kind *kind, char *text)
{
    if (!SITES[kind->site].write)
        return 0;
    *text = ':';
    return 1 + SITES[kind->site].write(puzzle, kind, text + 1);
}

bool gp_mark_text_read(gp_puzzle *puzzle, const gp_kind *kind, const gp_text_field *fields,
                       gp_error *error)
{
    return !SITES[kind->site].read || SITES[kind->site].read(puzzle, kind, fields, error);
}
