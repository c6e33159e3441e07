#include "formats/read/document/members.h"

#include "formats/read/document/grid.h"
#include "formats/read/field.h"
#include "formats/read/header.h"
#include "formats/read/kin.h"
#include "formats/read/rule_names.h"
#include "grid/rules.h"

#include <string.h>

#define CELLS_NAMES " cells cell positions coords coordinates indices indexes squares members "
#define SUM_NAMES " sum total value target clue result "
#define SUMS_NAMES " sums cagesums totals cagetotals targets "
#define SHOWN_NAMES " mask given givens isgiven fixed isfixed clues visible revealed locked "
#define HIDDEN_NAMES " hidden editable iseditable empty blanks "

enum { MOST_LISTS = GP_MAX_HOUSES, MOST_PLACES = 4 * GP_MAX_CELLS };

/* The cells of a cage or a region: a list of places, an object with one, or [sum, places]. */
static json_t *places_of(json_t *group, int *sum)
{
    *sum = 0;
    if (json_is_object(group)) {
        gp_value_number(gp_member_among(group, SUM_NAMES), sum);
        return gp_member_among(group, CELLS_NAMES);
    }
    for (size_t at = 0; at < 2 && json_array_size(group) == 2; at++)
        if (json_is_array(json_array_get(group, at)) &&
            gp_value_number(json_array_get(group, !at), sum))
            return json_array_get(group, at);
    return group;
}

/* Returns how many groups there are, or -1 if the value is no list of them. */
static int read_groups(json_t *groups, int side, gp_listed_cells lists[MOST_LISTS], int *sums)
{
    g_autofree gp_stated_place *places = g_new(gp_stated_place, MOST_PLACES);
    int count = (int)MIN(json_array_size(groups), MOST_LISTS + 1), total = 0;
    for (int i = 0; i < count; i++) {
        size_t index;
        json_t *place,
            *list = i < MOST_LISTS ? places_of(json_array_get(groups, i), &sums[i]) : NULL;
        if (!json_is_array(list))
            return -1;
        lists[i].size = (int)json_array_size(list);
        json_array_foreach (list, index, place)
            if (total == MOST_PLACES || !gp_place_of_value(place, &places[total++]))
                return -1;
    }
    int origin = gp_places_origin(places, total, side);
    for (int i = 0, next = 0; i < count; i++) {
        int size = lists[i].size;
        for (lists[i].size = 0; lists[i].size < size;)
            gp_listed_cells_add(&lists[i], gp_place_cell(places[next++], origin, side));
    }
    return count > 0 ? count : -1;
}

/* Rows of labels and lists of cells' indexes have the same shape, but only labels recur. */
static bool read_labels(json_t *value, const gp_shape *shape, int *labels)
{
    const char *text = json_string_value(value);
    for (int cell = 0; text && cell < shape->cells && strlen(text) == (size_t)shape->cells; cell++)
        labels[cell] = (unsigned char)text[cell];
    if (text ? strlen(text) != (size_t)shape->cells
             : !gp_value_numbers(value, shape->cells, labels))
        return false;
    for (int cell = 1; cell < shape->cells; cell++)
        if (labels[cell] == labels[cell - 1])
            return true;
    return false;
}

static bool take_regions(gp_finding *finding, const char *key, json_t *value)
{
    const gp_shape *shape = finding->puzzle.shape;
    g_autofree gp_listed_cells *lists = g_new(gp_listed_cells, MOST_LISTS);
    int labels[GP_MAX_CELLS];
    if (shape->grid_count > 1 || gp_shape_is_latin(shape))
        return true;
    if (read_labels(value, shape, labels))
        return gp_draft_has_kind(finding, "jigsaw") || gp_draft_add_regions(finding, labels);
    int count = read_groups(value, shape->side, lists, labels);
    return count < 0 ? gp_draft_refuse(finding, key) : gp_draft_add_houses(finding, lists, count);
}

/* The sums beside a grid of labels: a grid too, a list in the order of the labels, or a map. */
static void find_sums(json_t *stated, const int *labels, int count, int *sums)
{
    if (gp_value_numbers(stated, count, sums)) {
        for (int cell = 0; cell < count; cell++)
            sums[cell] = MAX(sums[cell], 0);
        return;
    }
    int least = labels[0];
    for (int cell = 0; cell < count; cell++)
        least = labels[cell] < 0 ? least : MIN(least, labels[cell]);
    for (int cell = 0; cell < count; cell++) {
        char number[16], letter[] = {(char)(labels[cell] & 0x7F), '\0'};
        g_snprintf(number, sizeof number, "%d", labels[cell]);
        json_t *by_number = json_object_get(stated, number);
        gp_value_number(json_is_array(stated) ? json_array_get(stated, labels[cell] - least)
                        : by_number           ? by_number
                                              : json_object_get(stated, letter),
                        &sums[cell]);
    }
}

static bool take_cages(gp_finding *finding, json_t *object, json_t *value)
{
    const gp_shape *shape = finding->puzzle.shape;
    g_autofree gp_listed_cells *lists = g_new(gp_listed_cells, MOST_LISTS);
    int labels[GP_MAX_CELLS], sums[GP_MAX_CELLS];
    json_t *stated = gp_member_among(object, SUMS_NAMES);
    if (gp_shape_kind_at(shape, GP_SITE_CAGES))
        return true;
    if (stated && read_labels(value, shape, labels)) {
        find_sums(stated, labels, shape->cells, sums);
        return gp_draft_add_cages(finding, labels, sums);
    }
    int count = read_groups(value, shape->side, lists, sums);
    if (count < 0)
        return gp_finding_reject(finding, "it has cages, but not as a list with the \"cells\" and "
                                          "the \"sum\" of each");
    for (int i = 0; i < count; i++) {
        const char *operation =
            json_string_value(gp_member_among(json_array_get(value, i), " op operator operation "));
        if (operation && *operation && strcmp(operation, "+") != 0)
            return gp_draft_refuse(finding, operation);
        if (!sums[i])
            gp_value_number(json_array_get(stated, i), &sums[i]);
        if (!gp_draft_add_mark(finding, "killer", NULL, sums[i], &lists[i]))
            return false;
    }
    return true;
}

/* A member such as "rules": some words, an object of rules, or a list of either. */
static void take_listed_rules(gp_finding *finding, json_t *value, bool is_strict)
{
    size_t index;
    const char *key, *type = json_string_value(gp_member_among(value, " type kind name "));
    json_t *inner;
    if (json_is_string(value))
        gp_take_rule_words(finding, json_string_value(value));
    else if (type && is_strict && !gp_is_rule_name(type) && !finding->puzzle.shape->kinds[0] &&
             !gp_name_is_among(type, strlen(type), " row column box classic standard normal "))
        gp_draft_refuse(finding, type);
    else if (type)
        gp_take_rule_words(finding, type);
    json_array_foreach (value, index, inner)
        take_listed_rules(finding, inner, is_strict);
    json_object_foreach (value, key, inner)
        if (!type)
            gp_take_member_rule(finding, value, key, inner);
}

static bool are_cages(json_t *value)
{
    json_t *first = json_array_get(value, 0);
    return gp_member_among(first, " sum total ") &&
           json_is_array(gp_member_among(first, CELLS_NAMES));
}

bool gp_member_is_rule(const char *key, json_t *value)
{
    gp_column_role role = gp_role_of(key, strlen(key));
    return role == GP_ROLE_REGIONS || role == GP_ROLE_CAGES || role == GP_ROLE_RULES ||
           gp_name_is_among(key, strlen(key), SUMS_NAMES) || are_cages(value);
}

void gp_take_member_rule(gp_finding *finding, json_t *object, const char *key, json_t *value)
{
    if (finding->fault || !gp_value_is_set(value))
        return;
    gp_column_role role = gp_role_of(key, strlen(key));
    bool is_list = json_is_array(value) || json_is_object(value);
    if (role == GP_ROLE_REGIONS &&
        (is_list || json_string_length(value) == (size_t)finding->puzzle.shape->cells))
        take_regions(finding, key, value);
    else if ((role == GP_ROLE_CAGES && !json_is_true(value)) || (is_list && are_cages(value)))
        take_cages(finding, object, value);
    else if (role == GP_ROLE_RULES)
        take_listed_rules(finding, value, strcmp(key, "marks") != 0);
    else if (gp_is_rule_name(key))
        gp_take_rule_name(finding, key);
    else
        return;
    gp_draft_finish(finding);
}

/* A full grid with a flag for each cell that is shown, or that is not. */
static void take_mask(gp_finding *finding, json_t *object)
{
    gp_puzzle *puzzle = &finding->puzzle;
    int flags[GP_MAX_CELLS], count = puzzle->shape->cells;
    bool marks_shown = gp_value_numbers(gp_member_among(object, SHOWN_NAMES), count, flags);
    if (finding->is_transposed ||
        (!marks_shown && !gp_value_numbers(gp_member_among(object, HIDDEN_NAMES), count, flags)))
        return;
    for (int cell = 0; cell < count; cell++)
        if (flags[cell] > 1 || (flags[cell] == marks_shown && !puzzle->digits[cell]))
            return;
    if (gp_finding_is_full(finding)) {
        memcpy(finding->solution, puzzle->digits, count);
        finding->has_solution = true;
    }
    for (int cell = 0; cell < count; cell++)
        puzzle->digits[cell] = (flags[cell] > 0) == marks_shown ? puzzle->digits[cell] : 0;
}

/* NULL for what is no scalar. Release with g_free(). */
static char *text_of(const json_t *value)
{
    if (json_is_string(value) || json_is_boolean(value))
        return g_strdup(json_is_string(value) ? json_string_value(value)
                        : json_is_true(value) ? "true"
                                              : "false");
    char figures[G_ASCII_DTOSTR_BUF_SIZE];
    return json_is_number(value) ? g_strdup(g_ascii_formatd(figures, sizeof figures, "%.15g",
                                                            json_number_value(value)))
                                 : NULL;
}

void gp_take_members(gp_reading *reading, gp_finding *finding, json_t *object)
{
    const char *key;
    json_t *value;
    if (!finding->fault)
        take_mask(finding, object);
    /* Cages and regions come first, so that words which name them find them there. */
    for (int pass = 0; pass < 2; pass++) {
        json_object_foreach (object, key, value) {
            gp_column_role role = gp_role_of(key, strlen(key));
            bool has_marks = role == GP_ROLE_REGIONS || role == GP_ROLE_CAGES || are_cages(value);
            if (has_marks == (pass == 0))
                gp_take_member_rule(finding, object, key, value);
        }
    }
    json_object_foreach (object, key, value) {
        bool is_wanted = reading->options.history || reading->options.keeps_tags;
        g_autofree char *text = is_wanted ? text_of(value) : NULL;
        if (text)
            gp_take_field(reading, finding, key, gp_role_of(key, strlen(key)), text);
    }
}
