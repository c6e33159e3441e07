#include "render/web/data.h"

#include "rate/path.h"
#include "rate/step_parts.h"
#include "words/steps/sentence.h"

#include <jansson.h>
#include <stdlib.h>
#include <string.h>

static json_t *text_of(const char *text)
{
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    return json_string(valid);
}

/* Jansson fails only for want of memory, which ends the program everywhere else too. */
static void append(json_t *array, json_t *item)
{
    if (json_array_append_new(array, item) != 0)
        abort();
}

static void set(json_t *object, const char *key, json_t *value)
{
    if (json_object_set_new(object, key, value) != 0)
        abort();
}

static json_t *list_digits(const uint8_t *digits, int count)
{
    json_t *list = json_array();
    for (int i = 0; i < count; i++)
        append(list, json_integer(digits[i]));
    return list;
}

static json_t *list_cells(const uint16_t *cells, int count)
{
    json_t *list = json_array();
    for (int i = 0; i < count; i++)
        append(list, json_integer(cells[i]));
    return list;
}

/* The cells whose `marks` have any of the bits of `mark`. */
static json_t *list_marked(const gp_rules *rules, const uint8_t *marks, unsigned mark)
{
    json_t *list = json_array();
    for (int cell = 0; marks && cell < rules->cell_count; cell++)
        if (marks[cell] & mark)
            append(list, json_integer(cell));
    return list;
}

static void mark_cells(uint8_t *marks, const uint16_t *cells, int count, unsigned mark)
{
    for (int i = 0; i < count; i++)
        marks[cells[i]] |= mark;
}

static json_t *pair(int first, int second)
{
    return json_pack("[ii]", first, second);
}

static void add_shape(json_t *data, const gp_rules *rules)
{
    json_t *positions = json_array(), *houses = json_array(), *cages = json_array();
    uint8_t is_extra[GP_MAX_CELLS] = {0};
    for (const gp_cell *cell = rules->cells; cell < rules->cells + rules->cell_count; cell++)
        append(positions, pair(cell->position.row, cell->position.column));
    for (const gp_house *house = rules->houses; house < rules->houses + rules->house_count;
         house++) {
        append(houses, list_cells(house->cells, rules->digits));
        mark_cells(is_extra, house->cells, rules->digits, house->kind == GP_HOUSE_EXTRA);
    }
    for (const gp_cage *cage = rules->cages; cage < rules->cages + rules->cage_count; cage++)
        append(cages,
               json_pack("{siso}", "sum", cage->sum, "cells", list_cells(cage->cells, cage->size)));
    set(data, "side", json_integer(rules->shape->side));
    set(data, "positions", positions);
    set(data, "houses", houses);
    set(data, "hasRegions", json_boolean(rules->shape->has_regions));
    set(data, "cages", cages);
    set(data, "tinted", list_marked(rules, is_extra, true));
}

/* The area is where the first hint says to look, and the pattern what the last one speaks of. */
static void add_places(json_t *data, const gp_rules *rules, const gp_step *step)
{
    enum { AREA = 1 << 0, PATTERN = 1 << 1 };
    uint8_t marks[GP_MAX_CELLS] = {0};
    gp_house_list houses = gp_step_houses(step, GP_ROLE_MAIN);
    for (int i = 0; i < houses.count; i++)
        mark_cells(marks, rules->houses[houses.at[i]].cells, rules->digits, AREA);
    const gp_cell *start = &rules->cells[gp_step_start(step)];
    if (gp_step_is(step, GP_FAMILY_CAGE_SUM))
        mark_cells(marks, rules->cages[start->cage].cells, rules->cages[start->cage].size, AREA);
    else if (!houses.count)
        mark_cells(marks, rules->houses[start->houses[0]].cells, rules->digits, AREA);
    for (gp_role role = 0; role < GP_ROLE_COUNT; role++) {
        gp_cell_list cells = gp_step_cells(step, role);
        mark_cells(marks, cells.at, cells.count, PATTERN);
    }
    const gp_chains *chains = gp_step_chains(step);
    for (int i = 0; i < chains->statement_count; i++)
        marks[chains->statements[i].candidate.cell] |= PATTERN;
    set(data, "area", list_marked(rules, marks, AREA));
    set(data, "pattern", list_marked(rules, marks, PATTERN));
}

static json_t *describe_step(const gp_wording *wording, const gp_scene *scene)
{
    const gp_step *step = scene->step;
    json_t *data = json_object(), *texts = json_array(), *removals = json_array();
    for (gp_depth depth = 0; depth < GP_DEPTH_COUNT; depth++) {
        g_autofree char *text = gp_step_text(wording, scene, depth);
        append(texts, text_of(text));
    }
    for (int i = 0; i < step->removal_count; i++)
        append(removals, pair(step->removals[i].cell, step->removals[i].digit));
    set(data, "texts", texts);
    set(data, "removals", removals);
    if (step->placement.digit)
        set(data, "placement", pair(step->placement.cell, step->placement.digit));
    add_places(data, scene->board->rules, step);
    return data;
}

static json_t *list_steps(const gp_wording *wording, const gp_web_puzzle *puzzle)
{
    gp_record record = *puzzle->record;
    gp_path path;
    gp_path_find(&path, &record, &(gp_path_request){0});
    gp_board *board = gp_board_new(&record.puzzle);
    json_t *steps = json_array();
    for (int i = 0; i < path.step_count; i++) {
        append(steps, describe_step(wording, &(gp_scene){board, &path.steps[i], puzzle->symbols}));
        gp_board_apply(board, &path.steps[i]);
    }
    gp_board_free(board);
    gp_path_clear(&path);
    return steps;
}

/* Adds the words, and releases `data`. */
static char *finish(json_t *data, const gp_wording *wording)
{
    json_t *words = json_object();
    g_auto(GStrv) names = gp_wording_names(wording, GP_WEB_TOPIC);
    for (char **name = names; *name; name++)
        set(words, *name + strlen(GP_WEB_TOPIC), text_of(gp_wording_text(wording, *name)));
    set(data, "words", words);
    char *json = json_dumps(data, JSON_COMPACT);
    GString *safe = g_string_new(json);
    free(json);
    json_decref(data);
    /* Without this sign no text can end the element or open a comment. */
    g_string_replace(safe, "<", "\\u003c", 0);
    return g_string_free(safe, false);
}

char *gp_web_key(const gp_puzzle *puzzle)
{
    char word[GP_TEXT_SIZE];
    size_t length = gp_puzzle_write(puzzle, word);
    return g_strdup_printf("%016" G_GINT64_MODIFIER "x", gp_hash(word, length));
}

char *gp_web_puzzle_data(const gp_wording *wording, const gp_web_puzzle *puzzle)
{
    const gp_record *record = puzzle->record;
    const gp_rules *rules = gp_rules_acquire(&record->puzzle);
    g_autofree char *key = gp_web_key(&record->puzzle);
    json_t *data = json_object(), *symbols = json_array();
    for (int digit = 1; digit <= rules->digits; digit++)
        append(symbols, text_of(gp_symbol_text(puzzle->symbols, digit).text));
    set(data, "key", text_of(key));
    set(data, "symbols", symbols);
    uint8_t order[GP_MAX_DIGITS];
    gp_symbols_order(puzzle->symbols, rules->digits, order);
    set(data, "order", list_digits(order, rules->digits));
    add_shape(data, rules);
    set(data, "givens", list_digits(record->puzzle.digits, rules->cell_count));
    set(data, "shaded", list_marked(rules, puzzle->marks, GP_MARK_SHADE));
    set(data, "circled", list_marked(rules, puzzle->marks, GP_MARK_CIRCLE));
    if (!puzzle->is_prize) {
        set(data, "solution", list_digits(record->solution, rules->cell_count));
        set(data, "steps", list_steps(wording, puzzle));
    }
    gp_rules_release(rules);
    return finish(data, wording);
}

char *gp_web_index_data(const gp_wording *wording)
{
    return finish(json_object(), wording);
}
