/* The rules of an ipuz document. Whatever cannot be kept is an error, never left out. */
#include "formats/read/json_puzzle.h"

#include "formats/ipuz.h"
#include "formats/read/word.h"
#include "grid/rules.h"

#include <string.h>

enum { SIDE = 9 };

/* The cells of a zone or a cage. */
typedef struct {
    bool has[GP_CLASSIC_CELLS];
} area;

static bool add_rectangle(area *a, json_t *from, json_t *to, int offset, int origin)
{
    json_int_t corners[4];
    for (int i = 0; i < 4; i++) {
        json_t *value = i < 2 ? json_array_get(from, i) : json_array_get(to, i - 2 + offset);
        corners[i] = json_integer_value(value);
        if (!json_is_integer(value) || corners[i] < origin || corners[i] >= SIDE + origin)
            return false;
    }
    for (json_int_t row = corners[1]; row <= corners[3]; row++)
        for (json_int_t column = corners[0]; column <= corners[2]; column++)
            a->has[(row - origin) * SIDE + column - origin] = true;
    return true;
}

/* Places are [column, row]. `origin` is the number of the first of each. */
static bool read_area(json_t *group, int origin, area *a)
{
    *a = (area){0};
    json_t *rectangle = json_object_get(group, "rect"), *place;
    size_t index;
    if (rectangle && !add_rectangle(a, rectangle, rectangle, 2, origin))
        return false;
    json_array_foreach (json_object_get(group, "cells"), index, place)
        if (!add_rectangle(a, place, place, 0, origin))
            return false;
    return memchr(a->has, true, sizeof a->has) != NULL;
}

/* Whether the groups cover every cell exactly once. */
static bool read_cover(json_t *groups, int origin, gp_groups *cover)
{
    memset(cover->of_cell, GP_NO_GROUP, sizeof cover->of_cell);
    size_t index;
    json_t *group;
    json_array_foreach (groups, index, group) {
        area a;
        if (!read_area(group, origin, &a))
            return false;
        for (int cell = 0; cell < GP_CLASSIC_CELLS; cell++) {
            if (a.has[cell] && cover->of_cell[cell] != GP_NO_GROUP)
                return false;
            cover->of_cell[cell] = a.has[cell] ? index : cover->of_cell[cell];
        }
    }
    return !memchr(cover->of_cell, GP_NO_GROUP, sizeof cover->of_cell);
}

static bool read_sums(gp_finding *finding, json_t *cages, gp_groups *cover)
{
    enum { LARGEST_SUM = 45 };
    size_t index;
    json_t *cage;
    json_array_foreach (cages, index, cage) {
        const char *operation = json_string_value(json_object_get(cage, "operator"));
        json_int_t sum = json_integer_value(json_object_get(cage, "value"));
        if ((operation && *operation && strcmp(operation, "+") != 0) || sum < 1 ||
            sum > LARGEST_SUM)
            return gp_finding_reject(finding, "cage %zu is not a sum from 1 to %d", index + 1,
                                     LARGEST_SUM);
        cover->values[index] = sum;
    }
    return true;
}

static bool read_groups(gp_finding *finding, json_t *groups)
{
    gp_puzzle *puzzle = &finding->puzzle;
    const char *what = gp_shape_reasons_by(puzzle->shape, GP_BY_CAGE_SUMS) ? "cages" : "zones";
    gp_groups cover = {0};
    /* Programs differ over counting from 0 or 1, and only one of the two can cover the grid. */
    if (!read_cover(groups, 1, &cover) && !read_cover(groups, 0, &cover))
        return gp_finding_reject(finding, "the %s do not cover each cell exactly once", what);
    if (gp_shape_reasons_by(puzzle->shape, GP_BY_CAGE_SUMS) && !read_sums(finding, groups, &cover))
        return false;
    gp_error error;
    gp_site site = gp_shape_has_regions(puzzle->shape) ? GP_SITE_REGIONS : GP_SITE_CAGES;
    return (gp_marks_add_groups(puzzle, site, &cover, &error) && gp_marks_settle(puzzle, &error)) ||
           gp_finding_reject(finding, "%s", error.message);
}

/* The index of the house with exactly these cells, or -1. */
static int find_house(const gp_rules *rules, const area *a)
{
    for (int house = 0; house < rules->house_count; house++) {
        area cells = {0};
        for (int i = 0; i < SIDE; i++)
            cells.has[rules->houses[house].cells[i]] = true;
        if (memcmp(&cells, a, sizeof cells) == 0)
            return house;
    }
    return -1;
}

/* Whether every zone is a house of the shape and, with `needs_all`, every extra house a zone. */
static bool zones_are_houses(json_t *zones, const gp_shape *shape, bool needs_all)
{
    const gp_rules *rules = gp_rules_of_shape(shape);
    for (int origin = 0; origin <= 1 && shape->cells == GP_CLASSIC_CELLS; origin++) {
        bool is_zone[GP_MAX_HOUSES] = {false}, fits = true;
        for (size_t i = 0; i < json_array_size(zones) && fits; i++) {
            area a;
            int house =
                read_area(json_array_get(zones, i), origin, &a) ? find_house(rules, &a) : -1;
            fits = house >= 0;
            is_zone[MAX(house, 0)] = true;
        }
        for (int house = 0; house < rules->house_count && needs_all; house++)
            fits &= is_zone[house] || rules->houses[house].kind != GP_HOUSE_EXTRA;
        if (fits)
            return true;
    }
    return false;
}

/* Sets `*shape` if a kind names one. */
static bool read_kinds(gp_finding *finding, json_t *kinds, const gp_shape **shape)
{
    if (json_array_size(kinds) == 0)
        return gp_finding_reject(finding, "the ipuz document has no \"kind\" list");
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
        if (*shape && *shape != named)
            return gp_finding_reject(finding, "no shape is both %s and %s", (*shape)->name,
                                     named->name);
        *shape = named;
    }
    return true;
}

/* For a document whose kinds say only that it is a Sudoku. */
static const gp_shape *infer_shape(json_t *document, int side)
{
    json_t *zones = json_object_get(document, "zones");
    if (json_array_size(json_object_get(document, "cages")))
        return gp_ipuz_shape_of("killersudoku");
    if (json_array_size(zones) && json_is_false(json_object_get(document, "boxes")))
        return gp_ipuz_shape_of("jigsawsudoku");
    for (int i = 0; i < gp_shape_count() && json_array_size(zones); i++)
        if (gp_shapes[i].kinds[0] && gp_shapes[i].kinds[0]->house_at &&
            zones_are_houses(zones, &gp_shapes[i], true))
            return &gp_shapes[i];
    return gp_shape_of_cells(side * side);
}

bool gp_read_ipuz_rules(gp_finding *finding, json_t *document, int side)
{
    const gp_shape *shape = NULL;
    if (!read_kinds(finding, json_object_get(document, "kind"), &shape))
        return false;
    shape = shape ? shape : infer_shape(document, side);
    if (!shape || shape->side != side)
        return gp_finding_reject(finding, "\"puzzle\" has %d rows, which fits no such shape", side);
    json_t *zones = json_object_get(document, "zones"), *cages = json_object_get(document, "cages");
    gp_puzzle_init(&finding->puzzle, shape);
    if (json_array_size(cages) && !gp_shape_reasons_by(shape, GP_BY_CAGE_SUMS))
        return gp_finding_reject(finding, "no shape is %s with cages", shape->name);
    if (gp_shape_has_regions(shape))
        return read_groups(finding, zones);
    if (json_is_false(json_object_get(document, "boxes")))
        return gp_finding_reject(finding, "a grid without boxes or regions is not a Sudoku");
    if (json_array_size(zones) && !zones_are_houses(zones, shape, false))
        return gp_finding_reject(finding, "the zones are not the houses of any shape");
    return !gp_shape_reasons_by(shape, GP_BY_CAGE_SUMS) || read_groups(finding, cages);
}
