#include "render/web/data.h"

#include "render/web/constraints.h"
#include "render/web/glyphs.h"
#include "render/web/steps.h"

/* A puzzle's description, as each of its rules and marks adds to it. */
typedef struct description {
    const gp_wording *wording;
    const gp_rules *rules;
    json_t *houses, *groups, *constraints, *corners, *styles, *spoken, *answers;
} description;

static json_t *list_digits(const uint8_t *digits, int count)
{
    json_t *list = json_array();
    for (int i = 0; i < count; i++)
        gp_web_append(list, json_integer(digits[i]));
    return list;
}

/* Adds to what a screen reader says of a cell. */
static void say(const description *told, int cell, const char *text)
{
    gp_label key = gp_number_text(cell, 0);
    const char *before = json_string_value(json_object_get(told->spoken, key.text));
    gp_web_set_field(
        told->spoken, key.text,
        gp_web_take_text(g_strjoin(", ", before ? before : text, before ? text : NULL, NULL)));
}

static void add_houses(const description *told)
{
    const gp_rules *rules = told->rules;
    for (int i = 0; i < rules->house_count; i++) {
        const gp_house *house = &rules->houses[i];
        gp_web_append(told->houses, gp_web_cells(house->cells, rules->digits));
        if (house->kind != GP_HOUSE_BOX || !rules->has_regions)
            continue;
        g_autofree char *text = gp_wording_fill(told->wording, "player.cell.region", "number",
                                                gp_number_text(i + 1, 0).text, NULL);
        for (int place = 0; place < rules->digits; place++)
            say(told, house->cells[place], text);
    }
}

static char *describe_cage(const description *told, const gp_mark *cage)
{
    gp_position at = told->rules->cells[cage->cells[0]].position;
    g_autofree char *first = gp_wording_fill(told->wording, "player.cell.name", "row",
                                             gp_number_text(at.row + 1, 0).text, "column",
                                             gp_number_text(at.column + 1, 0).text, NULL);
    return gp_wording_fill(told->wording, "player.cell.cage", "sum",
                           gp_number_text(cage->value, 0).text, "size",
                           gp_number_text(cage->size, 0).text, "first", first, NULL);
}

static void add_constraint(const description *told, const gp_board *board, const gp_mark *mark)
{
    const gp_mark_type *type = gp_mark_type_of(mark);
    json_t *constraint = gp_web_constraint(told->wording, board, mark);
    const char *meaning = json_string_value(json_object_get(constraint, "meaning"));
    g_autofree char *text = meaning ? g_strdup(meaning) : describe_cage(told, mark);
    gp_web_append(told->constraints, constraint);
    for (int i = 0; i < mark->size && type->glyph != GP_GLYPH_NONE; i++)
        say(told, mark->cells[i], text);
    if (mark->kind->site != GP_SITE_CAGES)
        return;
    /* One cell's value needs no operation. */
    char *label =
        g_strdup_printf("%d%s", mark->value, mark->size > 1 && type->label ? type->label : "");
    gp_web_set_field(told->corners, gp_number_text(mark->cells[0], 0).text,
                     gp_web_take_text(label));
}

static void add_loose_peers(const description *told)
{
    for (int cell = 0; cell < told->rules->cell_count; cell++) {
        const gp_cell *one = &told->rules->cells[cell];
        for (int i = 0; i < one->loose_count; i++)
            if (one->loose[i] > cell)
                gp_web_append(told->groups, json_pack("[ii]", cell, one->loose[i]));
    }
}

/* What some cells hold is told after a solve. */
static void add_answer(const description *told, const char *phrase, const char *separator,
                       json_t *cells)
{
    json_auto_t *owned = cells;
    if (json_array_size(owned))
        gp_web_append(told->answers,
                      json_pack("{s:o, s:o, s:O}", "phrase",
                                gp_web_text(gp_wording_text(told->wording, phrase)), "separator",
                                gp_web_text(separator), "cells", owned));
}

/* A hidden word runs from left to right, also on the rising diagonal. */
static json_t *list_word_cells(const gp_rules *rules, const uint8_t *marks)
{
    json_t *cells = json_array();
    for (int column = 0; column < rules->shape->side; column++)
        for (int cell = 0; cell < rules->cell_count; cell++)
            if (marks[cell] & GP_MARK_SHADE && rules->cells[cell].position.column == column)
                gp_web_append(cells, json_integer(cell));
    return cells;
}

static void add_cell_styles(const description *told, const gp_web_puzzle *puzzle)
{
    enum { IN_EXTRA_HOUSE = 1 << 7 };
    const gp_rules *rules = told->rules;
    uint8_t marks[GP_MAX_CELLS] = {0};
    bool has_extra_houses = false;
    for (int i = 0; i < rules->house_count; i++) {
        bool is_extra = rules->houses[i].is_shaded;
        gp_web_mark(marks, rules->houses[i].cells, rules->digits, is_extra ? IN_EXTRA_HOUSE : 0);
        has_extra_houses |= is_extra;
    }
    for (int cell = 0; cell < rules->cell_count; cell++) {
        marks[cell] |= puzzle->marks ? puzzle->marks[cell] : 0;
        if (marks[cell] & (IN_EXTRA_HOUSE | GP_MARK_SHADE))
            say(told, cell, gp_wording_text(told->wording, "player.cell.shaded"));
        if (marks[cell] & GP_MARK_CIRCLE)
            say(told, cell, gp_wording_text(told->wording, "player.cell.circled"));
    }
    /* Among tinted houses a shaded cell would be lost, so it gets a disc, as in print. */
    unsigned tinted = has_extra_houses ? IN_EXTRA_HOUSE : GP_MARK_SHADE;
    gp_web_set_field(told->styles, "tinted", gp_web_marked(rules, marks, tinted));
    gp_web_set_field(told->styles, "disc", gp_web_marked(rules, marks, GP_MARK_SHADE & ~tinted));
    gp_web_set_field(told->styles, "circled", gp_web_marked(rules, marks, GP_MARK_CIRCLE));
    add_answer(told, "player.word", "", list_word_cells(rules, marks));
    add_answer(told, "player.entry", gp_wording_text(told->wording, "common.list.between"),
               gp_web_marked(rules, marks, GP_MARK_CIRCLE));
}

static json_t *describe(const gp_wording *wording, const gp_rules *rules,
                        const gp_web_puzzle *puzzle)
{
    description told = {wording,       rules,         json_array(),  json_array(), json_array(),
                        json_object(), json_object(), json_object(), json_array()};
    gp_board *board = gp_board_new(&puzzle->record->puzzle);
    for (int i = 0; i < rules->mark_count; i++)
        add_constraint(&told, board, &rules->marks[i]);
    gp_board_free(board);
    add_loose_peers(&told);
    add_houses(&told);
    add_cell_styles(&told, puzzle);
    return json_pack("{s:o, s:o, s:o, s:o, s:o, s:o, s:o}", "houses", told.houses, "groups",
                     told.groups, "constraints", told.constraints, "corners", told.corners,
                     "cellStyles", told.styles, "descriptions", told.spoken, "answers",
                     told.answers);
}

static json_t *list_texts(char *const *texts, int count)
{
    json_t *list = json_array();
    for (int i = 0; i < count; i++)
        gp_web_append(list, gp_web_text(texts[i]));
    return list;
}

json_t *gp_web_puzzle_data(const gp_wording *wording, const gp_web_puzzle *puzzle)
{
    const gp_record *record = puzzle->record;
    const gp_rules *rules = gp_rules_acquire(&record->puzzle);
    json_t *data = describe(wording, rules, puzzle);
    json_t *symbols = json_array(), *positions = json_array(), *words = json_object();
    for (int digit = 1; digit <= rules->digits; digit++)
        gp_web_append(symbols, gp_web_text(gp_symbol_text(puzzle->symbols, digit).text));
    for (const gp_cell *cell = rules->cells; cell < rules->cells + rules->cell_count; cell++)
        gp_web_append(positions, json_pack("[ii]", cell->position.row, cell->position.column));
    uint8_t order[GP_MAX_DIGITS];
    gp_symbols_order(puzzle->symbols, rules->digits, order);
    gp_web_add_words(words, wording, GP_WEB_TOPIC);
    gp_web_add_words(words, wording, "steps.between_");
    gp_web_set_field(data, "side", json_integer(rules->shape->side));
    gp_web_set_field(data, "margin", json_integer(gp_web_margin(rules->shape)));
    gp_web_set_field(data, "positions", positions);
    gp_web_set_field(data, "symbols", symbols);
    if (puzzle->pictures)
        gp_web_set_field(data, "pictures", list_texts(puzzle->pictures, rules->digits));
    gp_web_set_field(data, "order", list_digits(order, rules->digits));
    gp_web_set_field(data, "givens", list_digits(record->puzzle.digits, rules->cell_count));
    gp_web_set_field(data, "isTimed", json_boolean(!puzzle->is_untimed));
    gp_web_set_field(data, "note", gp_web_text(puzzle->note));
    gp_web_set_field(data, "words", words);
    if (!puzzle->is_prize) {
        gp_web_set_field(data, "solution", list_digits(record->solution, rules->cell_count));
        gp_web_add_steps(data, wording, puzzle);
    }
    gp_rules_release(rules);
    return data;
}
