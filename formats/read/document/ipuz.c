#include "formats/read/document/ipuz.h"

#include "formats/ipuz.h"
#include "formats/read/issue.h"
#include "grid/rules.h"

#include <string.h>

/* The place of a one-character string in the document's charset, from 1; 0 if it has none. */
static int find_in_charset(const char *charset, const char *text)
{
    const char *found = charset && g_utf8_strlen(text, -1) == 1 ? strstr(charset, text) : NULL;
    return found ? g_utf8_pointer_to_offset(charset, found) + 1 : 0;
}

/* Negative for a value that is no digit. */
static int digit_of(json_t *document, json_t *cell)
{
    if (json_is_object(cell)) {
        json_t *given = json_object_get(cell, "given"), *value = json_object_get(cell, "value");
        if (!given && !value)
            return json_object_size(cell) > (json_object_get(cell, "style") != NULL) ? -1 : 0;
        cell = given ? given : value;
    }
    json_t *empty = json_object_get(document, "empty");
    if (json_is_null(cell) || json_equal(cell, empty))
        return 0;
    if (!json_is_integer(cell) && !json_is_string(cell))
        return -1;
    g_autofree char *text =
        json_is_string(cell) ? g_strdup(json_string_value(cell))
                             : g_strdup_printf("%" JSON_INTEGER_FORMAT, json_integer_value(cell));
    const char *charset = json_string_value(json_object_get(document, "charset"));
    /* Figures keep their own values, whatever their order in a charset without a zero. */
    bool has_zero = charset && strchr(charset, '0');
    if (!*text || strcmp(text, ".") == 0 || (strcmp(text, "0") == 0 && !(has_zero && empty)))
        return 0;
    guint64 number;
    bool is_number = g_ascii_string_to_unsigned(text, 10, 1, GP_MAX_DIGITS, &number, NULL);
    if (is_number && !has_zero &&
        (!charset || strspn(charset, "123456789") >= MIN(9, strlen(charset))))
        return number;
    if (!charset && g_ascii_isalpha(text[0]) && !text[1])
        return g_ascii_toupper(text[0]) - 'A' + 10;
    int place = find_in_charset(charset, text);
    return place ? place : -1;
}

static bool read_rows(gp_finding *finding, json_t *document, const char *key, uint8_t *digits)
{
    const gp_shape *shape = finding->puzzle.shape;
    json_t *rows = json_object_get(document, key);
    if (json_array_size(rows) != (size_t)shape->side)
        return gp_finding_reject(finding, "\"%s\" has %zu rows, not %d", key, json_array_size(rows),
                                 shape->side);
    for (int cell = 0; cell < shape->cells; cell++) {
        json_t *row = json_array_get(rows, cell / shape->side);
        if (json_array_size(row) != (size_t)shape->side)
            return gp_finding_reject(finding, "row %d of \"%s\" has %zu cells, not %d",
                                     cell / shape->side + 1, key, json_array_size(row),
                                     shape->side);
        int digit = digit_of(document, json_array_get(row, cell % shape->side));
        char name[GP_CELL_NAME_SIZE];
        if (digit < 0 || digit > shape->digits)
            return gp_finding_reject(finding, "%s of \"%s\" is not one of the puzzle's %d symbols",
                                     gp_cell_name(shape, cell, name), key, shape->digits);
        digits[cell] = digit;
    }
    return true;
}

static bool add_rectangle(gp_listed_cells *list, json_t *corners, int last, int origin, int side)
{
    int at[4]; /* the column and row of the first corner, and of the last */
    for (int i = 0; i < 4; i++) {
        if (!gp_value_number(json_array_get(corners, i < 2 ? i : last + i - 2), &at[i]) ||
            at[i] < origin || at[i] >= side + origin)
            return false;
    }
    for (int row = at[1]; row <= at[3]; row++)
        for (int column = at[0]; column <= at[2]; column++)
            gp_listed_cells_add(list, (row - origin) * side + column - origin);
    return true;
}

/* The zones or the cages. `origin` is the number of the first row and column. */
static bool list_groups(json_t *groups, int origin, int side, gp_listed_cells *lists)
{
    size_t index, place_index;
    json_t *group, *place;
    json_array_foreach (groups, index, group) {
        json_t *rectangle = json_object_get(group, "rect");
        lists[index].size = 0;
        if (rectangle && !add_rectangle(&lists[index], rectangle, 2, origin, side))
            return false;
        json_array_foreach (json_object_get(group, "cells"), place_index, place)
            if (!add_rectangle(&lists[index], place, 0, origin, side))
                return false;
    }
    return true;
}

/* The standard counts from 1, and some programs from 0. */
static bool read_groups(gp_finding *finding, json_t *document, const char *key)
{
    json_t *groups = json_object_get(document, key);
    int count = (int)MIN(json_array_size(groups), GP_MAX_HOUSES + 1),
        side = finding->puzzle.shape->side;
    g_autofree gp_listed_cells *lists = g_new(gp_listed_cells, count + 1);
    if (count > GP_MAX_HOUSES ||
        (!list_groups(groups, 1, side, lists) && !list_groups(groups, 0, side, lists)))
        return gp_finding_reject(finding, "the %s do not lie in the grid", key);
    if (strcmp(key, "zones") == 0)
        return gp_draft_add_houses(finding, lists, count);
    for (int i = 0, sum; i < count; i++) {
        json_t *cage = json_array_get(groups, i);
        const char *operation = json_string_value(json_object_get(cage, "operator"));
        if ((operation && *operation && strcmp(operation, "+") != 0) ||
            !gp_value_number(json_object_get(cage, "value"), &sum))
            return gp_finding_reject(finding, "cage %d is not a sum", i + 1);
        if (!gp_draft_add_mark(finding, "killer", NULL, sum, &lists[i]))
            return false;
    }
    return true;
}

/* The style, anywhere in the document, that draws a sign between two cells; or NULL. */
static const char *find_sign(json_t *value)
{
    const char *key, *sign = NULL;
    size_t index;
    json_t *inner;
    json_object_foreach (value, key, inner) {
        bool is_sign = strcmp(key, "lessthan") == 0 || strcmp(key, "greaterthan") == 0 ||
                       strcmp(key, "equal") == 0;
        sign = sign ? sign : is_sign && gp_value_is_set(inner) ? key : find_sign(inner);
    }
    json_array_foreach (value, index, inner)
        sign = sign ? sign : find_sign(inner);
    return sign;
}

static bool read_kinds(gp_finding *finding, json_t *kinds)
{
    for (size_t i = 0; i < json_array_size(kinds); i++) {
        const char *kind = json_string_value(json_array_get(kinds, i));
        const char *start = kind ? strstr(kind, GP_IPUZ_SUDOKU) : NULL;
        const char *rest = start ? start + strlen(GP_IPUZ_SUDOKU) : "/?";
        rest += *rest == '/';
        g_autofree char *name = g_strndup(rest, strcspn(rest, "#"));
        if (!*name || strcmp(name, "wordoku") == 0)
            continue;
        const gp_shape *named = gp_ipuz_shape_of(name);
        if (!named)
            return gp_finding_reject(finding, "the ipuz kind '%.80s' is not one that can be read",
                                     kind ? kind : "");
        if (!gp_draft_add_kind(finding, named->name))
            return false;
    }
    return true;
}

static bool read_rules(gp_finding *finding, json_t *document)
{
    const char *sign = find_sign(document);
    if (sign)
        return gp_draft_refuse(finding, sign);
    bool has_zones = json_array_size(json_object_get(document, "zones")) > 0;
    if (json_is_false(json_object_get(document, "boxes")) && !has_zones)
        return gp_finding_reject(finding, "a grid without boxes or regions is not a Sudoku");
    if (!read_groups(finding, document, "zones") || !read_groups(finding, document, "cages") ||
        !read_kinds(finding, json_object_get(document, "kind")))
        return false;
    if (gp_draft_has_kind(finding, "killer") &&
        !json_array_size(json_object_get(document, "cages")))
        return gp_finding_reject(finding, "the killer has no \"cages\"");
    return gp_draft_finish(finding);
}

bool gp_value_is_ipuz(json_t *value)
{
    const char *version = json_string_value(json_object_get(value, "version"));
    const char *kind = json_string_value(json_array_get(json_object_get(value, "kind"), 0));
    return (version && strstr(version, "ipuz")) || (kind && strstr(kind, "ipuz"));
}

bool gp_read_ipuz(gp_reading *reading, gp_finding *finding, json_t *document)
{
    json_t *kinds = json_object_get(document, "kind");
    if (json_array_size(kinds) == 0)
        return gp_finding_reject(finding, "the ipuz document has no \"kind\" list");
    gp_finding trial = {0}; /* so that a crossword is called one before its grid is blamed */
    gp_puzzle_init(&trial.puzzle, GP_CLASSIC);
    if (!read_kinds(&trial, kinds)) {
        g_autofree char *message = trial.message;
        return gp_finding_reject(finding, "%s", message);
    }
    size_t side = json_array_size(json_object_get(document, "puzzle"));
    if (!gp_draft_start(finding, (int)MIN(side, GP_MAX_CELLS)) ||
        !read_rows(finding, document, "puzzle", finding->puzzle.digits))
        return false;
    finding->has_solution = json_is_array(json_object_get(document, "solution"));
    if (finding->has_solution && !read_rows(finding, document, "solution", finding->solution))
        return false;
    if (!read_rules(finding, document))
        return false;
    const char *date = json_string_value(json_object_get(document, "date"));
    const char *title = json_string_value(json_object_get(document, "title"));
    gp_read_ipuz_date(reading, finding, date ? date : "");
    gp_find_issue(reading, finding, title ? title : "", false);
    return !finding->fault;
}
