#include "formats/read/document/tree.h"

#include "formats/read/header.h"

#include <string.h>

void gp_tree_init(gp_tree *tree, gp_reading *reading)
{
    *tree = (gp_tree){reading, g_hash_table_new(NULL, NULL),
                      g_hash_table_new_full(NULL, NULL, NULL, g_free)};
}

void gp_tree_clear(gp_tree *tree)
{
    g_hash_table_unref(tree->lines);
    g_hash_table_unref(tree->damage);
}

json_t *gp_tree_place(gp_tree *tree, json_t *value, int64_t line)
{
    g_hash_table_insert(tree->lines, value, GSIZE_TO_POINTER(line));
    return value;
}

int64_t gp_tree_line(const gp_tree *tree, const json_t *value)
{
    return (int64_t)GPOINTER_TO_SIZE(g_hash_table_lookup(tree->lines, value));
}

char *gp_tree_take_damage(gp_tree *tree, json_t *value)
{
    void *damage = NULL;
    if (g_hash_table_size(tree->damage) == 0)
        return NULL;
    g_hash_table_steal_extended(tree->damage, value, NULL, &damage);
    void *member = json_object_iter(value);
    for (size_t i = 0; member || i < json_array_size(value); i++) {
        char *inner = gp_tree_take_damage(tree, member ? json_object_iter_value(member)
                                                       : json_array_get(value, i));
        g_free(damage ? inner : NULL);
        damage = damage ? damage : inner;
        member = json_object_iter_next(value, member);
    }
    return damage;
}

bool gp_value_number(const json_t *value, int *number)
{
    enum { MOST = 1000000 };
    gint64 whole = json_integer_value(value);
    bool is_number =
        json_is_string(value)
            ? g_ascii_string_to_signed(json_string_value(value), 10, -MOST, MOST, &whole, NULL)
            : json_is_integer(value) && whole >= -MOST && whole <= MOST;
    *number = is_number ? (int)whole : 0;
    return is_number;
}

bool gp_value_is_set(const json_t *value)
{
    if (json_is_string(value))
        return gp_text_says_yes(json_string_value(value));
    return json_is_true(value) || json_number_value(value) != 0 || json_array_size(value) > 0 ||
           json_object_size(value) > 0;
}

json_t *gp_member_among(json_t *object, const char *names)
{
    const char *key;
    json_t *value;
    json_object_foreach (object, key, value)
        if (gp_name_is_among(key, strlen(key), names))
            return value;
    return NULL;
}

bool gp_place_of_name(const char *name, gp_stated_place *place)
{
    char letter = g_ascii_toupper(name[0]), *end = NULL;
    if (g_ascii_isdigit(letter) && strlen(name) <= strlen("25,25")) {
        *place = (gp_stated_place){.column = (int)strtol(name, &end, 10), .is_index = true};
        if (*end && strchr(",-_:", *end) && g_ascii_isdigit(end[1]))
            *place = (gp_stated_place){place->column, .column = (int)strtol(end + 1, &end, 10)};
        return !*end;
    }
    if (!g_ascii_isupper(letter) || !g_ascii_isdigit(name[1]) || strlen(name) > sizeof "R25C25")
        return false;
    int first = (int)strtol(name + 1, &end, 10);
    *place = (gp_stated_place){letter - 'A' + 1, first, .is_named = true};
    if (letter == 'R' && g_ascii_toupper(end[0]) == 'C' && g_ascii_isdigit(end[1]))
        *place = (gp_stated_place){first, (int)strtol(end + 1, &end, 10), .is_named = true};
    return !*end;
}

bool gp_place_of_value(json_t *value, gp_stated_place *place)
{
    *place = (gp_stated_place){0};
    if (json_is_object(value)) {
        json_t *whole =
            gp_member_among(value, " position pos coord coords location cell index idx ");
        if (gp_value_number(gp_member_among(value, " row r y rowindex "), &place->row) &&
            gp_value_number(gp_member_among(value, " col column c x colindex columnindex "),
                            &place->column))
            return true;
        return whole && gp_place_of_value(whole, place);
    }
    if (json_array_size(value) == 2)
        return gp_value_number(json_array_get(value, 0), &place->row) &&
               gp_value_number(json_array_get(value, 1), &place->column);
    place->is_index = gp_value_number(value, &place->column);
    return place->is_index ||
           (json_is_string(value) && gp_place_of_name(json_string_value(value), place));
}

int gp_places_origin(const gp_stated_place *places, int count, int side)
{
    bool reaches_end = false;
    for (const gp_stated_place *place = places; place < places + count; place++) {
        if (place->column == 0 || (place->row == 0 && !place->is_index))
            return 0;
        reaches_end |= place->is_index ? place->column == side * side
                                       : place->is_named || MAX(place->row, place->column) == side;
    }
    return reaches_end;
}

int gp_place_cell(gp_stated_place place, int origin, int side)
{
    int row = place.row - origin, column = place.column - origin;
    if (place.is_index)
        return column < side * side ? column : -1;
    return row >= 0 && row < side && column >= 0 && column < side ? row * side + column : -1;
}
