#include "formats/read/document/grid.h"

#include "formats/read/header.h"
#include "formats/read/symbols.h"
#include "grid/text.h"

#include <string.h>

enum { SIDE = 9, SMALLEST_SIDE = 4, SMALLEST_GRID = 16, SAMURAI_SIDE = 21, NO_CELL = 0 };

#define VALUE_NAMES " value val v digit number num n clue given text content "
#define GIVEN_NAMES                                                                         \
    " given isgiven fixed isfixed clue isclue locked islocked readonly isreadonly initial " \
    "isinitial original isoriginal preset prefilled immutable "
#define ENTRY_NAMES " editable iseditable mutable modifiable hidden ishidden userinput "
#define ORIGIN_NAMES " origin type kind source state "
#define GIVEN_WORDS " given clue fixed initial preset user "

/* What is learnt about a grid as its cells are gathered. */
typedef struct {
    gp_cells *cells;
    bool has_given_flags; /* so a cell without one is a player's entry */
    bool is_flagged[GP_MAX_CELLS];
    int strays;
} gathering;

static gunichar symbol_of_scalar(const json_t *value)
{
    int number;
    if (!value || json_is_null(value) || json_is_false(value))
        return '.';
    if (gp_value_number(value, &number))
        return number < 0                ? '.'
               : number == 0             ? '0'
               : number <= GP_MAX_DIGITS ? gp_digit_symbol(number)
                                         : NO_CELL;
    const char *text = json_string_value(value);
    gunichar symbol = text ? gp_symbol_of_field(text, strlen(text)) : NO_CELL;
    return symbol == GP_UNTYPED ? '.' : symbol;
}

/* Whether it is small enough to be one cell, rather than a record with a grid of its own. */
static bool is_slight(json_t *value, int depth)
{
    const char *key;
    size_t index;
    json_t *inner;
    if (json_array_size(value) > GP_MAX_DIGITS + 1 ||
        json_string_length(value) >= 2 * SMALLEST_GRID + 8)
        return false;
    json_object_foreach (value, key, inner)
        if (depth == 0 || !is_slight(inner, depth - 1))
            return false;
    json_array_foreach (value, index, inner)
        if (json_is_array(inner) || json_is_object(inner))
            return false;
    return true;
}

static gunichar symbol_of_object(gathering *g, json_t *object, int cell)
{
    const char *key;
    json_t *member, *value = NULL;
    bool is_given = false, is_entry = false;
    if (!is_slight(object, 2))
        return NO_CELL;
    json_object_foreach (object, key, member) {
        size_t length = strlen(key);
        const char *text = json_string_value(member);
        bool is_word = text && strlen(text) > 2;
        bool is_flag = json_is_boolean(member) || is_word || value;
        if (gp_name_is_among(key, length, GIVEN_NAMES) &&
            (is_flag || !gp_name_is_among(key, length, VALUE_NAMES))) {
            g->has_given_flags = true;
            is_given = gp_value_is_set(member);
        } else if (gp_name_is_among(key, length, ENTRY_NAMES)) {
            is_entry = gp_value_is_set(member);
        } else if (is_word && gp_name_is_among(key, length, ORIGIN_NAMES)) {
            is_given = gp_name_is_among(text, strlen(text), GIVEN_WORDS);
            g->has_given_flags |= is_given;
        } else if (!value && gp_name_is_among(key, length, VALUE_NAMES)) {
            value = member;
        }
    }
    gunichar symbol = json_is_array(value) ? '.' : symbol_of_scalar(value);
    g->is_flagged[MIN(cell, GP_MAX_CELLS - 1)] = is_given;
    g->cells->has_entries |= is_entry && !gp_symbol_is_blank(symbol);
    return is_entry ? '.' : symbol;
}

static gunichar symbol_of(gathering *g, json_t *value, int cell)
{
    if (json_is_object(value))
        return symbol_of_object(g, value, cell);
    if (!json_is_array(value))
        return symbol_of_scalar(value);
    if (!is_slight(value, 0))
        return NO_CELL;
    g->cells->has_pencil_marks |= json_array_size(value) > 1;
    return json_array_size(value) == 1 ? symbol_of_scalar(json_array_get(value, 0)) : '.';
}

static void add_cell(gathering *g, json_t *value)
{
    gunichar symbol = symbol_of(g, value, g->cells->count);
    g->strays += symbol == NO_CELL;
    gp_cells_add(g->cells, symbol ? symbol : GP_OVERFULL);
}

/* A row may be wrapped, as in {"cells": [...]} or <row n="1">. */
static json_t *unwrap(json_t *row)
{
    json_t *inner = gp_member_among(row, " cell cells values value columns cols col c td ");
    return json_array_size(inner) >= SMALLEST_SIDE || json_string_length(inner) >= SMALLEST_SIDE
               ? inner
               : row;
}

/* Whether it is all lists of `size` numbers, or of such lists: a box, or a row in thirds. */
static bool is_in_parts(json_t *row, size_t size)
{
    size_t index;
    json_t *part;
    json_array_foreach (row, index, part)
        if (json_array_size(part) != size)
            return false;
    return json_array_size(row) == size;
}

/* Returns how many cells it had; none if it is no row. */
static int add_row(gathering *g, json_t *row)
{
    int before = g->cells->count;
    size_t index;
    json_t *item;
    if (json_is_string(row)) {
        gp_cells parsed;
        gp_cells_parse_row(&parsed, json_string_value(row), json_string_length(row));
        for (int i = 0; i < parsed.count && parsed.count <= GP_MAX_SIDE; i++) {
            g->strays += !gp_symbol_fits(parsed.symbols[i], parsed.count);
            gp_cells_add(g->cells, parsed.symbols[i]);
        }
    }
    bool has_parts = is_in_parts(row, 3);
    json_array_foreach (row, index, item) {
        if (has_parts)
            add_row(g, item);
        else if (json_array_size(row) <= GP_MAX_SIDE + 1)
            add_cell(g, item);
    }
    return g->cells->count - before;
}

/* A list of nine grids is not one grid with nine candidates in each cell. */
static bool is_list_of_grids(json_t *list)
{
    json_t *first = json_array_get(list, 0);
    return json_array_size(first) >= SMALLEST_SIDE && is_in_parts(first, json_array_size(first));
}

static gp_grid_verdict gather_rows(gathering *g, json_t *rows, bool is_named, gp_error *error)
{
    int count = (int)json_array_size(rows), width = 0, largest = 0;
    bool is_nested = is_in_parts(rows, 3) && is_in_parts(json_array_get(rows, 0), 3);
    gp_grid_verdict verdict = GP_A_GRID;
    for (int i = 0; i < count; i++) {
        int size = add_row(g, unwrap(json_array_get(rows, i)));
        width = i == 0 ? size : width;
        if (size == 0 || is_list_of_grids(rows))
            return GP_NOT_A_GRID;
        if (size != width && verdict == GP_A_GRID && count != SAMURAI_SIDE) {
            gp_error_set(error, GP_ERROR_FAILED, "row %d has %d cells, but the first has %d", i + 1,
                         size, width);
            verdict = GP_A_BROKEN_GRID;
        }
    }
    for (int cell = 0; cell < MIN(g->cells->count, GP_MAX_CELLS); cell++)
        largest = MAX(largest, (int)g->cells->symbols[cell]);
    bool are_4x4s = width == SMALLEST_GRID && largest <= '4';
    bool is_square = is_nested || count == SAMURAI_SIDE || ABS(count - width) <= 1 + is_named;
    return is_square && !are_4x4s ? verdict : GP_NOT_A_GRID;
}

static int side_for(int largest)
{
    int side = SIDE;
    while (side < GP_MAX_SIDE && (side < largest || !gp_shape_of_cells(side * side)))
        side++;
    return side;
}

/* Cells with their places: the members of a map, objects in a list, or [row, column, digit]. */
static gp_grid_verdict gather_placed(gathering *g, json_t *value, gp_error *error)
{
    int count = (int)(json_array_size(value) + json_object_size(value)), largest = 0;
    gp_stated_place places[GP_MAX_CELLS];
    json_t *items[GP_MAX_CELLS];
    void *member = json_object_iter(value);
    for (int i = 0; i < count; i++, member = json_object_iter_next(value, member)) {
        json_t *item = items[i] =
            member ? json_object_iter_value(member) : json_array_get(value, i);
        places[i] = (gp_stated_place){0};
        bool is_triple = !member && json_array_size(item) == 3 &&
                         gp_value_number(json_array_get(item, 0), &places[i].row) &&
                         gp_value_number(json_array_get(item, 1), &places[i].column);
        if (is_triple)
            items[i] = json_array_get(item, 2);
        else if (member ? !gp_place_of_name(json_object_iter_key(member), &places[i])
                        : !json_is_object(item) || !gp_place_of_value(item, &places[i]))
            return GP_NOT_A_GRID;
        if (!places[i].is_index)
            largest = MAX(largest, MAX(places[i].row, places[i].column));
    }
    const gp_shape *whole = gp_shape_of_cells(count);
    bool is_whole = whole && largest <= whole->side && (largest > 0 || count >= GP_CLASSIC_CELLS);
    int side = is_whole ? whole->side : side_for(largest);
    int origin = gp_places_origin(places, count, side);
    g->cells->count = side * side;
    memset(g->cells->symbols, 0, sizeof g->cells->symbols);
    for (int i = 0; i < count; i++) {
        int cell = gp_place_cell(places[i], origin, side);
        if (cell < 0 || g->cells->symbols[cell]) {
            gp_error_set(error, GP_ERROR_FAILED, "cell %d of the list is %s", i + 1,
                         cell < 0 ? "outside the grid" : "in the same place as another");
            return GP_A_BROKEN_GRID;
        }
        gunichar symbol = symbol_of(g, items[i], cell);
        g->strays += symbol == NO_CELL;
        g->cells->symbols[cell] = symbol ? symbol : GP_OVERFULL;
    }
    for (int cell = 0; cell < side * side; cell++)
        g->cells->symbols[cell] = g->cells->symbols[cell] ? g->cells->symbols[cell] : '.';
    return GP_A_GRID;
}

static gp_grid_verdict gather_flat(gathering *g, json_t *list, bool is_named)
{
    size_t index;
    json_t *item;
    int lists = 0, count = (int)json_array_size(list);
    json_array_foreach (list, index, item) {
        lists += json_array_size(item) >= SMALLEST_GRID;
        add_cell(g, item);
    }
    bool has_size = gp_shape_of_cells(count) || count == SAMURAI_SIDE * SAMURAI_SIDE ||
                    ABS(count - GP_CLASSIC_CELLS) <= 2;
    return lists == 0 && (has_size || (is_named && count >= SMALLEST_GRID)) ? GP_A_GRID
                                                                            : GP_NOT_A_GRID;
}

/* Lists of scores, indexes and flags have a grid's length by chance, but not its look: several
 * digits, none too large, and hardly any twice in a row. */
static bool looks_like_grid(const gp_cells *cells)
{
    int count = MIN(cells->count, GP_MAX_CELLS), side = 1, different = 0, wrong = 0;
    while ((side + 1) * (side + 1) <= count + 2)
        side++;
    bool is_used[128] = {false};
    for (int cell = 0; cell < count; cell++) {
        gunichar symbol = cells->symbols[cell];
        if (gp_symbol_is_blank(symbol))
            continue;
        bool is_wrong =
            !gp_symbol_fits(symbol, side) || (symbol <= '9' && symbol > (gunichar)'0' + side);
        for (int other = cell - cell % side; other < cell && side * side == count; other++)
            is_wrong |= cells->symbols[other] == symbol && side != SAMURAI_SIDE && side < 19;
        wrong += is_wrong;
        different += !is_used[symbol % 128];
        is_used[symbol % 128] = true;
    }
    return (different >= 3 && wrong <= side / 3 - 1) ||
           gp_symbols_are_regions(cells->symbols, cells->count);
}

/* The values of an object such as {"row1": [...], "row2": [...]}; otherwise the value itself. */
static json_t *list_numbered_rows(json_t *value)
{
    json_auto_t *rows = json_array();
    const char *key;
    json_t *row;
    long last = 0;
    json_object_foreach (value, key, row) {
        const char *figures = strpbrk(key, "0123456789");
        long number = figures ? strtol(figures, NULL, 10) : -1;
        if (number < 0 || number > GP_MAX_SIDE ||
            (json_array_size(rows) > 0 && number != last + 1) ||
            json_array_size(row) + json_string_length(row) != json_object_size(value))
            return json_incref(value);
        last = number;
        json_array_append(rows, row);
    }
    return json_incref(json_array_size(rows) >= SMALLEST_SIDE ? rows : value);
}

static gp_grid_verdict gather(gathering *g, json_t *value, bool is_named, gp_error *error)
{
    size_t count = json_array_size(value) + json_object_size(value);
    gp_grid_verdict verdict = GP_NOT_A_GRID;
    for (int way = 0; way < 3 && verdict == GP_NOT_A_GRID && count <= GP_MAX_CELLS; way++) {
        *g = (gathering){.cells = g->cells};
        *g->cells = (gp_cells){0};
        if (way == 0 && count >= SMALLEST_SIDE)
            verdict = gather_placed(g, value, error);
        else if (way == 1 && json_array_size(value) >= 3 && count <= GP_MAX_SIDE + 1)
            verdict = gather_rows(g, value, is_named, error);
        else if (way == 2 && json_array_size(value) >= SMALLEST_GRID)
            verdict = gather_flat(g, value, is_named);
        if (g->strays * 8 > g->cells->count)
            verdict = GP_NOT_A_GRID;
    }
    return verdict;
}

gp_grid_verdict gp_value_grid(json_t *value, bool is_named, gp_cells *cells, gp_error *error)
{
    gathering g = {.cells = cells};
    json_auto_t *listed = list_numbered_rows(value);
    gp_grid_verdict verdict = gather(&g, listed, is_named, error);
    if (verdict == GP_NOT_A_GRID)
        return verdict;
    for (int cell = 0; cell < MIN(cells->count, GP_MAX_CELLS) && g.has_given_flags; cell++) {
        bool is_entry = !g.is_flagged[cell] && !gp_symbol_is_blank(cells->symbols[cell]);
        cells->has_entries |= is_entry;
        cells->symbols[cell] = g.is_flagged[cell] ? cells->symbols[cell] : '.';
    }
    return is_named || looks_like_grid(cells) ? verdict : GP_NOT_A_GRID;
}

static bool add_numbers(json_t *value, int room, int *numbers, int *count)
{
    size_t index;
    json_t *item;
    json_array_foreach (value, index, item)
        if (!add_numbers(item, room, numbers, count))
            return false;
    if (json_is_array(value))
        return true;
    if (*count == room)
        return false;
    const char *letter = json_string_length(value) == 1 ? json_string_value(value) : NULL;
    int *number = &numbers[(*count)++];
    if (gp_value_number(value, number))
        return true;
    *number = letter ? *letter : json_is_boolean(value) ? json_is_true(value) : -1;
    return letter || json_is_boolean(value) || json_is_null(value);
}

bool gp_value_numbers(json_t *value, int count, int *numbers)
{
    int stored = 0;
    return json_is_array(value) && add_numbers(value, count, numbers, &stored) && stored == count;
}
