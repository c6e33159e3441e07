#include "formats/read/document/find.h"

#include "formats/read/combine.h"
#include "formats/read/document/fpuzzles.h"
#include "formats/read/document/grid.h"
#include "formats/read/document/ipuz.h"
#include "formats/read/document/members.h"
#include "formats/read/fold.h"
#include "formats/read/header.h"
#include "formats/read/issue.h"
#include "formats/read/kin.h"
#include "formats/read/rule_names.h"
#include "formats/read/symbols.h"
#include "formats/read/word.h"
#include "formats/read/words.h"
#include "grid/clash.h"
#include "grid/solver.h"

#include <string.h>

enum { SIDE = 9, SHORTEST_GRID = 16 };

/* What the keys above a value have said of it. */
typedef struct {
    gp_column_role role;
    const gp_shape *shape;
} context;

static void find(gp_tree *tree, json_t *value, context above);

static gp_finding *add(gp_tree *tree, const json_t *value)
{
    return gp_reading_add(tree->reading, gp_tree_line(tree, value));
}

/* Web services often hold JSON in a string. Returns whether this is such a one. */
static bool find_in_quoted(gp_tree *tree, json_t *value, context above)
{
    enum { LONGEST = 1 << 16 };
    const char *text = json_string_value(value);
    json_auto_t *inner =
        *text == '{' && json_string_length(value) < LONGEST ? json_loads(text, 0, NULL) : NULL;
    gp_reading *reading = tree->reading;
    int first = reading->end;
    if (inner)
        find(tree, inner, above);
    for (int i = first; i < reading->end; i++) {
        reading->queue[i].line = gp_tree_line(tree, value);
        reading->queue[i].part = (gp_record_part){0};
    }
    return inner;
}

static void find_in_text(gp_tree *tree, json_t *value, context above)
{
    const char *text = json_string_value(value);
    size_t length = json_string_length(value);
    gp_word words[GP_MAX_WORDS];
    gp_cells cells;
    if (length < SHORTEST_GRID && !(above.role && gp_word_scientific_figures(text, length)))
        return;
    if (find_in_quoted(tree, value, above))
        return;
    bool is_word = gp_words_find(text, words) == 1 && (above.role || words[0].strays <= 3);
    gp_cells_parse(&cells, text, length);
    bool is_spread = cells.count >= GP_CLASSIC_CELLS / 2 && gp_cells_are_grid(&cells) &&
                     (above.role || gp_shape_of_cells(cells.count));
    if (is_word && !above.role && words[0].is_full && !gp_shape_of_cells(words[0].cells))
        return; /* a long number */
    if (is_word && !gp_shape_of_cells(cells.count) &&
        !gp_cells_parse_blanks(&cells, text, length)) {
        text = words[0].text;
        length = words[0].length;
    } else if (!is_word && !is_spread && !gp_cells_parse_blanks(&cells, text, length)) {
        return;
    }
    gp_finding *finding = add(tree, value);
    gp_read_word(tree->reading, finding, text, length, gp_shape_of_solution(above.shape));
    finding->part.text = text;
    finding->part.length = length;
}

/* Some programs keep a list for each box. That is believed only where rows make no sense. */
static void try_as_boxes(gp_reading *reading, gp_finding *finding)
{
    gp_clash clash;
    if (finding->fault || finding->puzzle.shape != GP_CLASSIC ||
        gp_clashes_find(&finding->puzzle, &clash, 1) < 2)
        return;
    gp_puzzle boxed = finding->puzzle;
    for (int cell = 0; cell < GP_CLASSIC_CELLS; cell++) {
        int row = cell / SIDE, column = cell % SIDE;
        boxed.digits[cell] =
            finding->puzzle.digits[(row / 3 * 3 + column / 3) * SIDE + row % 3 * 3 + column % 3];
    }
    if (gp_solve(&boxed, 2, NULL).status != GP_STATUS_UNIQUE)
        return;
    finding->puzzle = boxed;
    gp_reading_notice(reading, GP_NOTICE_COLUMNS, finding->line,
                      "the lists make no sense as rows, so each is read as a box");
}

static bool find_grid(gp_tree *tree, json_t *value, context above)
{
    gp_cells cells;
    gp_error error;
    gp_grid_verdict verdict = gp_value_grid(value, above.role, &cells, &error);
    if (verdict == GP_A_BROKEN_GRID)
        gp_finding_fail(add(tree, value), GP_FAULT_UNREADABLE, "%s", error.message);
    if (verdict != GP_A_GRID)
        return verdict == GP_A_BROKEN_GRID;
    gp_finding *finding = add(tree, value);
    gp_read_symbols(tree->reading, finding, &cells, gp_shape_of_solution(above.shape), "");
    if (json_array_size(value) <= SIDE)
        try_as_boxes(tree->reading, finding);
    return true;
}

/* The short texts of a list are the titles of what follows them, or of its only puzzle. */
static void find_in_list(gp_tree *tree, json_t *list, context above)
{
    gp_reading *reading = tree->reading;
    g_autoptr(GString) title = g_string_new(NULL);
    int first = reading->end, lists = 0;
    size_t index;
    json_t *item;
    json_array_foreach (list, index, item) {
        int before = reading->end;
        find(tree, item, above);
        if (reading->end == before && (json_is_object(item) || json_is_array(item))) {
            gp_reading_reject(reading, gp_tree_line(tree, item), GP_NO_PUZZLE_IN_VALUE);
            reading->queue[before].part.is_absence = true;
            reading->queue[before].part.field = json_is_array(item);
        } else if (reading->end == before) {
            g_string_append_printf(title, "%.100s\n",
                                   json_is_string(item) ? json_string_value(item) : "");
        } else {
            lists |= 1 << json_is_array(item);
            gp_find_issue(reading, &reading->queue[before], title->str, false);
            g_string_truncate(title, 0);
            if (before > first && reading->end == before + 1)
                gp_fold(reading, GP_FOLLOWS_AS_ITEM);
        }
        if (title->len > GP_MAX_CELLS)
            g_string_truncate(title, 0);
    }
    for (gp_finding *grid = reading->queue + first; grid < reading->queue + reading->end; grid++) {
        grid->part.is_used = grid->part.is_absence && !(lists >> grid->part.field & 1);
        grid->part.is_absence = false;
    }
    gp_reading_sweep(reading, first);
    if (reading->end == first + 1)
        gp_find_issue(reading, &reading->queue[first], title->str, false);
}

/* Cells are read without the marks of a stated shape, since those may stand beside them. */
static void require_marks(gp_finding *finding, const gp_shape *stated)
{
    if (stated && !finding->fault && gp_shape_has_marks(stated) &&
        finding->puzzle.shape == gp_shape_geometry(stated))
        gp_finding_fail(finding, GP_FAULT_UNREADABLE,
                        "the shape is %s, but there are only cells, without its marks",
                        stated->name);
}

/* False with a fault queued. */
static bool find_shape(gp_tree *tree, json_t *object, context *inner)
{
    const char *name = json_string_value(gp_member_among(object, " shape "));
    gp_error error;
    if (!name || !*name)
        return true;
    inner->shape = gp_shape_find(name, &error);
    return inner->shape || gp_finding_reject(add(tree, object), "%s", error.message);
}

/* Marks what each member holds as a part of the object. Returns whether one is named as a puzzle.
 */
static bool find_in_members(gp_tree *tree, json_t *object, context above)
{
    gp_reading *reading = tree->reading;
    bool has_named = false;
    const char *key;
    json_t *value;
    int field = 0;
    json_object_foreach (object, key, value) {
        int before = reading->end;
        context inner = {gp_role_of(key, strlen(key)), above.shape};
        if (strcmp(key, "cells") == 0 || strcmp(key, "solution_cells") == 0)
            inner.role = *key == 'c' ? GP_ROLE_PUZZLE : GP_ROLE_SOLUTION;
        if (inner.role != GP_ROLE_PUZZLE && inner.role != GP_ROLE_SOLUTION)
            inner.role = GP_ROLE_NONE;
        bool is_mask = json_is_boolean(json_array_get(value, 0)) ||
                       json_is_boolean(json_array_get(json_array_get(value, 0), 0));
        bool is_second_form =
            g_str_has_suffix(key, "cells") &&
            json_object_get(object, *key == 'c' ? "puzzle" : "solution") &&
            json_is_string(json_object_get(object, *key == 'c' ? "puzzle" : "solution"));
        if (!gp_member_is_rule(key, value) && !g_str_has_suffix(key, "_key") && !is_mask &&
            !is_second_form)
            find(tree, value, inner);
        for (gp_finding *grid = reading->queue + before; grid < reading->queue + reading->end;
             grid++) {
            grid->part.field = field;
            grid->part.name = key;
            grid->part.role = inner.role;
            has_named |= inner.role == GP_ROLE_PUZZLE && !gp_finding_is_full(grid);
            if (!inner.role)
                gp_find_issue(reading, grid, key, false);
        }
        field++;
    }
    return has_named;
}

static void find_in_object(gp_tree *tree, json_t *object, context above)
{
    gp_reading *reading = tree->reading;
    int first = reading->end;
    const gp_shape *outer = above.shape;
    bool has_shape = find_shape(tree, object, &above);
    bool has_named = has_shape && find_in_members(tree, object, above);
    /* A member that holds a puzzle is no rule, even if it is called "killer". */
    json_auto_t *rest = reading->end > first ? json_copy(object) : NULL;
    for (gp_finding *grid = reading->queue + first; grid < reading->queue + reading->end; grid++) {
        grid->part.is_optional = has_named && !grid->part.role;
        if (grid->part.name && gp_is_rule_name(grid->part.name))
            json_object_del(rest, grid->part.name);
    }
    gp_combine(reading, first);
    if (reading->end == first && json_array_size(gp_member_among(object, " cages ")) > SIDE)
        gp_draft_start(add(tree, object), SIDE); /* a killer needs no givens */
    for (gp_finding *grid = reading->queue + first; grid < reading->queue + reading->end; grid++) {
        if (grid->part.role == GP_ROLE_SOLUTION && json_object_get(object, "puzzle"))
            gp_finding_fail(grid, GP_FAULT_UNREADABLE,
                            "the object has a solution, but no \"puzzle\"");
        if (reading->end == first + 1 && grid->part.role)
            grid->line = gp_tree_line(tree, object);
        gp_take_members(reading, grid, rest ? rest : object);
        require_marks(grid, above.shape == outer ? NULL : above.shape);
    }
}

static void find(gp_tree *tree, json_t *value, context above)
{
    gp_reading *reading = tree->reading;
    int first = reading->end;
    if (json_is_string(value))
        find_in_text(tree, value, above);
    else if (!json_is_array(value) && !json_is_object(value))
        return;
    else if (gp_value_is_ipuz(value))
        gp_read_ipuz(reading, add(tree, value), value);
    else if (gp_value_is_fpuzzles(value))
        gp_read_fpuzzles(reading, add(tree, value), value);
    else if (!find_grid(tree, value, above))
        (json_is_array(value) ? find_in_list : find_in_object)(tree, value, above);

    g_autofree char *damage = gp_tree_take_damage(tree, value);
    if (damage && (reading->end > first || !reading->is_program)) {
        gp_reading_drop(reading, first, reading->end - first);
        gp_finding_fail(add(tree, value), GP_FAULT_UNREADABLE, "%s", damage);
    }
}

int gp_tree_search(gp_tree *tree, json_t *value, const char *name)
{
    gp_reading *reading = tree->reading;
    int first = reading->end;
    gp_column_role role = gp_role_of(name, strlen(name));
    find(tree, value,
         (context){role == GP_ROLE_PUZZLE ? role : GP_ROLE_NONE, reading->options.shape});
    g_hash_table_remove_all(tree->damage);
    for (int i = first; i < reading->end; i++) {
        reading->queue[i].part = (gp_record_part){0}; /* which points into the tree */
        require_marks(&reading->queue[i], reading->options.shape);
    }
    return reading->end - first;
}
