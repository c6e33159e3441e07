#include "formats/read/json_puzzle.h"

#include "formats/read/header.h"
#include "formats/read/issue.h"
#include "formats/read/word.h"
#include "formats/read/words.h"

#include <string.h>

static void add_symbol(gp_cells *cells, gunichar symbol)
{
    if (cells->count < GP_MAX_CELLS)
        cells->symbols[cells->count] = symbol;
    cells->count++;
}

/* Cells are numbers, null or strings, in one array or in an array for each row. */
static bool gather_cells(gp_finding *finding, json_t *value, gp_cells *cells)
{
    json_int_t number = json_integer_value(value);
    const char *text = json_string_value(value);
    if (json_is_array(value)) {
        size_t index;
        json_t *item, *first = json_array_get(value, 0);
        json_array_foreach (value, index, item) {
            if (json_array_size(item) != json_array_size(first))
                return gp_finding_reject(finding, "row %zu has %zu cells, but the first has %zu",
                                         index + 1, json_array_size(item), json_array_size(first));
            if (!gather_cells(finding, item, cells))
                return false;
        }
    } else if (json_is_null(value) || (text && !*text)) {
        add_symbol(cells, GP_UNTYPED);
    } else if (json_is_integer(value) && number >= 0 && number <= GP_MAX_DIGITS) {
        add_symbol(cells, gp_digit_symbol(number));
    } else if (!text) {
        return gp_finding_reject(finding, "cell %d is not a digit", cells->count + 1);
    }
    for (const char *at = text; at && *at; at = g_utf8_next_char(at))
        add_symbol(cells, g_utf8_get_char(at));
    return true;
}

static bool read_grid(gp_reading *reading, gp_finding *finding, json_t *value,
                      const gp_shape *shape)
{
    if (json_is_string(value))
        return gp_read_word(reading, finding, json_string_value(value), json_string_length(value),
                            shape);
    if (!json_is_array(value))
        return gp_finding_reject(finding, "a puzzle in JSON is a string, an array or an object");
    gp_cells cells = {0};
    return gather_cells(finding, value, &cells) &&
           gp_read_symbols(reading, finding, &cells, shape, "");
}

/* A scalar as text, and null as an empty one. */
static char *text_of(json_t *value)
{
    if (!value || json_is_null(value) || json_is_string(value))
        return g_strdup(json_is_string(value) ? json_string_value(value) : "");
    char *dump = json_dumps(value, JSON_ENCODE_ANY | JSON_COMPACT), *text = g_strdup(dump);
    free(dump);
    return text;
}

static void assign_members(json_t *object, json_t *by_role[GP_ROLE_COUNT])
{
    const char *key;
    json_t *value;
    json_object_foreach (object, key, value) {
        gp_role role = gp_role_of(key, strlen(key));
        bool is_grid = role == GP_ROLE_PUZZLE || role == GP_ROLE_SOLUTION;
        bool fits = !is_grid || json_is_array(value) || json_string_length(value) > 0;
        if (fits && (!by_role[role] || strcmp(key, "puzzle") == 0))
            by_role[role] = value;
    }
    /* Our own columns for programs, which say less than the words do. */
    if (!by_role[GP_ROLE_PUZZLE] && !json_object_get(object, "puzzle"))
        by_role[GP_ROLE_PUZZLE] = json_object_get(object, "cells");
    if (!by_role[GP_ROLE_SOLUTION] && json_is_array(json_object_get(object, "solution_cells")))
        by_role[GP_ROLE_SOLUTION] = json_object_get(object, "solution_cells");
}

/* Whether the puzzle might be there under a name that is not known. */
static bool has_other_grid(json_t *object, json_t *solution)
{
    const char *key;
    json_t *value;
    gp_word words[GP_MAX_WORDS];
    json_object_foreach (object, key, value) {
        const char *text = json_string_value(value);
        if (value != solution && !g_str_has_suffix(key, "_key") &&
            (json_array_size(value) || (text && gp_words_find(text, words))))
            return true;
    }
    return false;
}

static bool read_object(gp_reading *reading, gp_finding *finding, json_t *object)
{
    json_t *by_role[GP_ROLE_COUNT] = {NULL};
    assign_members(object, by_role);
    json_t *puzzle = by_role[GP_ROLE_PUZZLE], *solution = by_role[GP_ROLE_SOLUTION];
    if (!puzzle &&
        (!solution || json_object_get(object, "puzzle") || has_other_grid(object, solution)))
        return gp_finding_reject(
            finding,
            "the object has no \"puzzle\" that is a string or array, and no list of \"puzzles\"");

    g_autofree char *name = text_of(by_role[GP_ROLE_SHAPE]);
    gp_error error;
    const gp_shape *shape = *name ? gp_shape_find(name, &error) : reading->options.shape;
    if (*name && !shape)
        return gp_finding_reject(finding, "%s", error.message);
    if (!read_grid(reading, finding, puzzle ? puzzle : solution, shape))
        return false;
    if (json_array_size(json_object_get(object, "cages")) &&
        !gp_shape_reasons_by(finding->puzzle.shape, GP_BY_CAGE_SUMS))
        return gp_finding_reject(finding, "the object has cages that its puzzle does not: write "
                                          "it as killer:CELLS:CAGES:SUMS, or as ipuz");
    if (puzzle && solution) {
        gp_finding other = {.line = finding->line};
        read_grid(reading, &other, solution, gp_shape_of_cells(finding->puzzle.shape->cells));
        gp_supply_solution(finding, &other);
    }
    g_autofree char *date = text_of(by_role[GP_ROLE_DATE]);
    g_autofree char *number = text_of(by_role[GP_ROLE_NUMBER]);
    gp_read_date(reading, finding, date);
    gp_read_number(reading, finding, number);
    return !finding->fault;
}

bool gp_read_json_puzzle(gp_reading *reading, gp_finding *finding, json_t *value)
{
    if (!json_is_object(value))
        return read_grid(reading, finding, value, reading->options.shape);
    const char *version = json_string_value(json_object_get(value, "version"));
    if (json_is_array(json_object_get(value, "kind")) || (version && strstr(version, "ipuz")))
        return gp_read_ipuz(reading, finding, value);
    return read_object(reading, finding, value);
}
