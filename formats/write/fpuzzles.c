/* The JSON of f-puzzles, and the link in which SudokuPad opens it. */
#include "formats/fpuzzles.h"

#include "formats/lz_string.h"
#include "formats/write/layout.h"
#include "grid/rules.h"

#include <jansson.h>
#include <string.h>

static json_t *name_of(int cell, int side)
{
    return json_sprintf("R%dC%d", cell / side + 1, cell % side + 1);
}

static json_t *make_grid(const gp_puzzle *puzzle, const gp_rules *rules)
{
    int side = puzzle->shape->side;
    json_t *rows = json_array();
    for (int cell = 0; cell < puzzle->shape->cells; cell++) {
        if (cell % side == 0)
            json_array_append_new(rows, json_array());
        int digit = puzzle->digits[cell];
        json_t *object = digit ? json_pack("{sisb}", "value", digit, "given", true) : json_object();
        if (rules->has_regions)
            json_object_set_new(object, "region", json_integer(rules->cells[cell].houses[0]));
        json_array_append_new(json_array_get(rows, cell / side), object);
    }
    return rows;
}

static json_t *list_at(json_t *document, const char *key)
{
    if (!json_object_get(document, key))
        json_object_set_new(document, key, json_array());
    return json_object_get(document, key);
}

static json_t *make_mark(const gp_fpuzzles_rule *rule, const gp_mark *mark, int side)
{
    json_auto_t *cells = json_array();
    for (int i = 0; i < mark->size; i++)
        json_array_append_new(cells, name_of(mark->cells[i], side));
    json_t *first = json_array_get(cells, 0);
    if (rule->form == GP_FPUZZLES_CELL)
        return json_pack("{sO}", "cell", first);
    if (rule->form == GP_FPUZZLES_LINES)
        return json_pack("{s[O]}", "lines", cells);
    if (rule->form == GP_FPUZZLES_ARROWS)
        return json_pack("{s[O]s[O]}", "lines", cells, "cells", first);
    json_t *value = !rule->value        ? json_sprintf("%d", mark->value)
                    : rule->hides_value ? NULL
                                        : json_string(rule->value);
    if (rule->form == GP_FPUZZLES_CELLS)
        return json_pack("{sOso*}", "cells", cells, "value", value);
    bool is_row = mark->cells[1] == mark->cells[0] + 1;
    json_t *place = is_row ? json_sprintf("R%dC0", mark->cells[0] / side + 1)
                           : json_sprintf("R0C%d", mark->cells[0] + 1);
    return json_pack("{soso}", "cell", place, "value", value);
}

static void add_houses(json_t *list, const gp_shape *shape, const gp_kind *kind)
{
    gp_error unused;
    const gp_rules *rules =
        gp_rules_of_shape(gp_shape_with(gp_shape_geometry(shape), kind, &unused));
    for (const gp_house *house = rules->houses; house < rules->houses + rules->house_count;
         house++) {
        if (house->kind != GP_HOUSE_EXTRA)
            continue;
        json_t *cells = json_array();
        for (int i = 0; i < shape->digits; i++)
            json_array_append_new(cells, name_of(house->cells[i], shape->side));
        json_array_append_new(list, json_pack("{so}", "cells", cells));
    }
}

static void add_rule(json_t *document, const gp_fpuzzles_rule *rule, const gp_puzzle *puzzle,
                     const gp_kind *kind)
{
    if (rule->form == GP_FPUZZLES_FLAG || rule->form == GP_FPUZZLES_DIAGONAL) {
        json_object_set_new(document, rule->key, json_true());
        return;
    }
    json_t *list = list_at(document, rule->key);
    if (rule->form == GP_FPUZZLES_HOUSES)
        add_houses(list, puzzle->shape, kind);
    GP_FOR_MARKS (mark, puzzle)
        if (mark.kind == kind && strcmp(gp_mark_type_of(&mark)->name, rule->type) == 0)
            json_array_append_new(list, make_mark(rule, &mark, puzzle->shape->side));
    if (!gp_marks_are_all_shown(puzzle, kind))
        return;
    if (strcmp(rule->all_shown, GP_FPUZZLES_NONCONSECUTIVE) == 0)
        json_object_set_new(document, rule->all_shown, json_true());
    else /* only one kind lies on a shape's edges */
        json_object_set_new(document, "negative", json_pack("[s]", rule->all_shown));
}

/* Release with free(). */
static char *dump(const gp_export *export)
{
    const gp_puzzle *puzzle = export->puzzle;
    const gp_rules *rules = gp_rules_acquire_houses(puzzle);
    json_auto_t *document = json_pack("{siss*so}", "size", puzzle->shape->side, "title", export->id,
                                      "grid", make_grid(puzzle, rules));
    gp_rules_release(rules);
    GP_FOR_KINDS (kind, puzzle->shape)
        for (const gp_fpuzzles_rule *rule = gp_fpuzzles_rules; rule->key; rule++)
            if (strcmp(rule->kind, kind->name) == 0)
                add_rule(document, rule, puzzle, kind);
    for (int cell = 0; export->solution && cell < puzzle->shape->cells; cell++)
        json_array_append_new(list_at(document, "solution"), json_integer(export->solution[cell]));
    return json_dumps(document, JSON_COMPACT | JSON_ENSURE_ASCII);
}

void gp_write_fpuzzles(GString *out, const gp_export *export)
{
    char *text = dump(export);
    g_string_append_printf(out, "%s\n", text);
    free(text);
}

void gp_write_sudokupad(GString *out, const gp_export *export)
{
    char *text = dump(export);
    g_autofree char *packed = gp_lz_pack(text);
    g_string_append_printf(out, "https://sudokupad.app/fpuzzles%s\n", packed);
    free(text);
}
