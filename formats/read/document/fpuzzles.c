#include "formats/read/document/fpuzzles.h"

#include "formats/fpuzzles.h"
#include "formats/read/header.h"
#include "formats/read/issue.h"
#include "formats/read/rule_names.h"

#include <string.h>

/* Any other key with a value may be a rule, even one that f-puzzles calls cosmetic. */
#define PLAIN_KEYS                                                                    \
    " size grid title author ruleset solution negative nonconsecutive disabledlogic " \
    "truecandidatesoptions highlightConflicts source successMessage id date "
#define PLAIN_CELL_KEYS \
    " value given region c cArray highlight centerPencilMarks cornerPencilMarks "

enum { MOST_HOUSES = 4 * GP_MAX_SIDE };

typedef struct {
    gp_finding *finding;
    json_t *document;
    int side;
    gp_listed_cells houses[MOST_HOUSES];
    int house_count;
} source;

bool gp_value_is_fpuzzles(json_t *value)
{
    size_t row, column;
    json_t *cells, *cell, *grid = json_object_get(value, "grid");
    if (!json_is_integer(json_object_get(value, "size")) ||
        !json_is_object(json_array_get(json_array_get(grid, 0), 0)))
        return false;
    json_array_foreach (grid, row, cells)
        json_array_foreach (cells, column, cell)
            if (json_object_size(cell) == 0 || json_object_get(cell, "given") ||
                json_object_get(cell, "region"))
                return true;
    return false;
}

static bool check_keys(gp_finding *finding, json_t *object, const char *plain, bool has_rules)
{
    const char *key;
    json_t *value;
    json_object_foreach (object, key, value) {
        const gp_fpuzzles_rule *rule = gp_fpuzzles_rules;
        while (rule->key && !(has_rules && strcmp(rule->key, key) == 0))
            rule++;
        g_autofree char *word = g_strdup_printf(" %s ", key);
        if (!rule->key && gp_value_is_set(value) && (strchr(key, ' ') || !strstr(plain, word)))
            return gp_draft_refuse(finding, key);
    }
    return true;
}

static bool read_grid(gp_reading *reading, source *s)
{
    gp_finding *finding = s->finding;
    const gp_shape *shape = finding->puzzle.shape;
    json_t *grid = json_object_get(s->document, "grid");
    int regions[GP_MAX_CELLS], side = s->side;
    for (int cell = 0; cell < shape->cells; cell++) {
        int row = cell / side, column = cell % side, digit;
        json_t *cells = json_array_get(grid, row), *object = json_array_get(cells, column);
        if (json_array_size(grid) != (size_t)side || json_array_size(cells) != (size_t)side)
            return gp_finding_reject(finding, "the grid does not have %d rows of %d", side, side);
        if (!check_keys(finding, object, PLAIN_CELL_KEYS, false))
            return false;
        json_t *region = json_object_get(object, "region");
        regions[cell] = row / shape->box_height * shape->box_height + column / shape->box_width;
        if (region && !gp_value_number(region, &regions[cell]))
            return gp_draft_refuse(finding, "a cell in no region");
        gp_value_number(json_object_get(object, "value"), &digit);
        bool is_given = gp_value_is_set(json_object_get(object, "given"));
        if (is_given && (digit < 1 || digit > side))
            return gp_finding_reject(finding, "the given at r%dc%d is not a digit from 1 to %d",
                                     row + 1, column + 1, side);
        finding->puzzle.digits[cell] = is_given ? digit : 0;
        if (digit && !is_given)
            gp_notice_entries(reading, finding->line);
    }
    json_t *solution = json_object_get(s->document, "solution");
    finding->has_solution = json_array_size(solution) == (size_t)shape->cells;
    for (int cell = 0, digit; cell < shape->cells && finding->has_solution; cell++) {
        gp_value_number(json_array_get(solution, cell), &digit);
        finding->has_solution = digit >= 1 && digit <= side; /* it may be left partly empty */
        finding->solution[cell] = digit;
    }
    return gp_draft_add_regions(finding, regions);
}

static gp_listed_cells list_cells(json_t *names, int side)
{
    gp_listed_cells list = {0};
    size_t index;
    json_t *name;
    gp_stated_place place;
    json_array_foreach (names, index, name)
        gp_listed_cells_add(&list,
                            gp_place_of_value(name, &place) ? gp_place_cell(place, 1, side) : -1);
    return list;
}

static gp_listed_cells list_line(int first, int step, int side)
{
    gp_listed_cells list = {0};
    for (int i = 0; i < side; i++)
        gp_listed_cells_add(&list, first + i * step);
    return list;
}

static gp_listed_cells list_beside(json_t *name, int side)
{
    gp_stated_place place;
    if (!gp_place_of_value(name, &place))
        return (gp_listed_cells){0};
    bool is_row = place.column < 1 || place.column > side;
    return is_row ? list_line((place.row - 1) * side, 1, side)
                  : list_line(place.column - 1, side, side);
}

static bool read_lines(source *s, const gp_fpuzzles_rule *rule, json_t *item)
{
    size_t index;
    json_t *line;
    gp_listed_cells circle = list_cells(json_object_get(item, "cells"), s->side);
    json_array_foreach (json_object_get(item, "lines"), index, line) {
        gp_listed_cells cells = list_cells(line, s->side);
        if (rule->form == GP_FPUZZLES_ARROWS &&
            (circle.size != 1 || circle.cells[0] != cells.cells[0]))
            return gp_draft_refuse(s->finding, "an arrow from a circle of several cells");
        if (!gp_draft_add_mark(s->finding, rule->kind, rule->type, 0, &cells))
            return false;
    }
    return json_array_size(json_object_get(item, "lines")) > 0 ||
           gp_draft_refuse(s->finding, rule->key);
}

static bool has_value_of(const gp_fpuzzles_rule *rule, json_t *item)
{
    json_t *value = json_object_get(item, "value");
    int number;
    if (!rule->value || !gp_value_is_set(value))
        return !rule->value || rule->hides_value;
    return gp_value_number(value, &number)
               ? number == rule->value[0] - '0'
               : json_is_string(value) &&
                     g_ascii_strcasecmp(json_string_value(value), rule->value) == 0;
}

static bool is_all_shown(const source *s, const char *name)
{
    size_t index;
    json_t *word;
    json_array_foreach (json_object_get(s->document, "negative"), index, word)
        if (g_strcmp0(json_string_value(word), name) == 0)
            return true;
    return strcmp(name, GP_FPUZZLES_NONCONSECUTIVE) == 0 &&
           (gp_value_is_set(json_object_get(s->document, name)) || is_all_shown(s, "difference"));
}

/* Of the rows for one key, those that need another key hide the rest if it is there. */
static bool applies(const source *s, const gp_fpuzzles_rule *rule)
{
    if (rule->needs)
        return json_object_get(s->document, rule->needs) || is_all_shown(s, rule->needs);
    return rule == gp_fpuzzles_rules || strcmp(rule[-1].key, rule->key) != 0 || !rule[-1].needs ||
           !applies(s, rule - 1);
}

static bool read_item(source *s, const char *key, json_t *item)
{
    const gp_fpuzzles_rule *rule = gp_fpuzzles_rules;
    while (rule->key &&
           !(strcmp(rule->key, key) == 0 && applies(s, rule) && has_value_of(rule, item)))
        rule++;
    if (!rule->key)
        return gp_finding_reject(s->finding,
                                 "it has the rule '%s' with an unusual value, which no "
                                 "shape has",
                                 key);
    if (rule->form == GP_FPUZZLES_LINES || rule->form == GP_FPUZZLES_ARROWS)
        return read_lines(s, rule, item);
    json_auto_t *alone = json_pack("[O?]", json_object_get(item, "cell"));
    gp_listed_cells cells =
        rule->form == GP_FPUZZLES_BORDER
            ? list_beside(json_array_get(alone, 0), s->side)
            : list_cells(rule->form == GP_FPUZZLES_CELL ? alone : json_object_get(item, "cells"),
                         s->side);
    if (rule->form == GP_FPUZZLES_HOUSES) {
        s->houses[MIN(s->house_count, MOST_HOUSES - 1)] = cells;
        return ++s->house_count <= MOST_HOUSES || gp_draft_refuse(s->finding, key);
    }
    int value = 0;
    if (!rule->value && rule->form != GP_FPUZZLES_CELL &&
        !gp_value_number(json_object_get(item, "value"), &value))
        return gp_finding_reject(s->finding, "it has a '%s' without a number, which no shape has",
                                 key);
    return gp_draft_add_mark(s->finding, rule->kind, rule->type, value, &cells);
}

static bool read_rule(source *s, const gp_fpuzzles_rule *rule)
{
    json_t *item, *value = json_object_get(s->document, rule->key);
    size_t index;
    if (!gp_value_is_set(value))
        return true;
    if (rule->form == GP_FPUZZLES_FLAG)
        return gp_draft_add_kind(s->finding, rule->kind);
    if (rule->form == GP_FPUZZLES_DIAGONAL) {
        bool rises = strchr(rule->key, '+');
        s->houses[s->house_count++] =
            list_line(rises ? s->side - 1 : 0, rises ? s->side - 1 : s->side + 1, s->side);
        return true;
    }
    json_array_foreach (value, index, item)
        if (!read_item(s, rule->key, item))
            return false;
    return json_is_array(value) || gp_draft_refuse(s->finding, rule->key);
}

/* A kind shows all its marks or only some, so its types must agree. */
static bool read_blanks(source *s, const gp_fpuzzles_rule *rule)
{
    if (!rule->all_shown || !applies(s, rule) || !is_all_shown(s, rule->all_shown))
        return true;
    for (const gp_fpuzzles_rule *other = gp_fpuzzles_rules; other->key; other++)
        if (strcmp(other->kind, rule->kind) == 0 && !is_all_shown(s, other->all_shown))
            return gp_draft_refuse(s->finding, "all dots of only one colour are shown");
    return gp_draft_add_kind(s->finding, rule->kind) && gp_draft_finish(s->finding) &&
           (gp_marks_show_all(&s->finding->puzzle, gp_kind_find(rule->kind)) ||
            gp_finding_reject(s->finding, "there are more marks than a puzzle can hold"));
}

bool gp_read_fpuzzles(gp_reading *reading, gp_finding *finding, json_t *document)
{
    source s = {.finding = finding, .document = document};
    gp_value_number(json_object_get(document, "size"), &s.side);
    if (!check_keys(finding, document, PLAIN_KEYS, true) || !gp_draft_start(finding, s.side) ||
        !read_grid(reading, &s))
        return false;
    for (const gp_fpuzzles_rule *rule = gp_fpuzzles_rules; rule->key; rule++)
        if ((rule == gp_fpuzzles_rules || strcmp(rule[-1].key, rule->key) != 0) &&
            !read_rule(&s, rule))
            return false;
    for (const gp_fpuzzles_rule *rule = gp_fpuzzles_rules; rule->key; rule++)
        if (!read_blanks(&s, rule))
            return false;
    size_t index;
    json_t *word;
    json_array_foreach (json_object_get(document, "negative"), index, word) {
        const char *name = json_is_string(word) ? json_string_value(word) : "negative";
        if (!gp_name_is_among(name, strlen(name), " ratio difference xv "))
            return gp_draft_refuse(finding, name);
    }
    if (!gp_draft_add_houses(finding, s.houses, s.house_count) || !gp_draft_finish(finding))
        return false;
    const char *rules = json_string_value(json_object_get(document, "ruleset"));
    const char *title = json_string_value(json_object_get(document, "title"));
    if (rules && !finding->puzzle.shape->kinds[0])
        gp_take_rule_words(finding, rules);
    gp_find_issue(reading, finding, title ? title : "", false);
    return !finding->fault;
}
