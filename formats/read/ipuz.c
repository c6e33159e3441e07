/* The grids of an ipuz document. */
#include "formats/read/issue.h"
#include "formats/read/json_puzzle.h"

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

bool gp_read_ipuz(gp_reading *reading, gp_finding *finding, json_t *document)
{
    size_t side = json_array_size(json_object_get(document, "puzzle"));
    if (!gp_read_ipuz_rules(finding, document, MIN(side, GP_MAX_CELLS)) ||
        !read_rows(finding, document, "puzzle", finding->puzzle.digits))
        return false;
    finding->has_solution = json_is_array(json_object_get(document, "solution"));
    if (finding->has_solution && !read_rows(finding, document, "solution", finding->solution))
        return false;
    const char *date = json_string_value(json_object_get(document, "date"));
    const char *title = json_string_value(json_object_get(document, "title"));
    gp_read_ipuz_date(reading, finding, date ? date : "");
    gp_find_issue(reading, finding, title ? title : "", false);
    return !finding->fault;
}
