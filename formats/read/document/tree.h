/* A JSON, XML or program's document as a tree of Jansson's values, and what they stand for. */
#pragma once

#include "formats/read/draft.h"

#include <jansson.h>

/* What the tree cannot say about its own arrays, objects and strings. */
typedef struct gp_tree {
    gp_reading *reading;
    GHashTable *lines;  /* where each starts */
    GHashTable *damage; /* what is wrong with the syntax inside an object, or the outermost array */
} gp_tree;

void gp_tree_init(gp_tree *tree, gp_reading *reading);
void gp_tree_clear(gp_tree *tree);

/* Returns `value`. */
json_t *gp_tree_place(gp_tree *tree, json_t *value, int64_t line);
int64_t gp_tree_line(const gp_tree *tree, const json_t *value);

/* What is wrong anywhere in the value and has not been taken yet, or NULL. Release with g_free().
 */
char *gp_tree_take_damage(gp_tree *tree, json_t *value);

/* A whole number, even in a string. False for anything else. */
bool gp_value_number(const json_t *value, int *number);

/* Whether a value says yes or holds something: not false, null, 0, empty or a word for those. */
bool gp_value_is_set(const json_t *value);

/* The first member with one of the names, as gp_name_is_among() takes them; or NULL. */
json_t *gp_member_among(json_t *object, const char *names);

/* A row and a column as a file gives them: [r, c], {"row", "col"}, {"x", "y"}, "R1C1", "A1" or
 * "0,0". A lone number is a cell's index, which is put in `column`. */
typedef struct gp_stated_place {
    int row, column;
    bool is_index;
    bool is_named; /* so it counts from 1, whatever the others do */
} gp_stated_place;

bool gp_place_of_name(const char *name, gp_stated_place *place);
bool gp_place_of_value(json_t *value, gp_stated_place *place);

/* Whether places count from 1: only if none is 0, and one would otherwise be outside the grid. */
int gp_places_origin(const gp_stated_place *places, int count, int side);

/* Negative outside the grid. */
int gp_place_cell(gp_stated_place place, int origin, int side);
