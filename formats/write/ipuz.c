/* ipuz, version 2: one document on one line for each puzzle. */
#include "formats/write/layout.h"

#include "formats/ipuz.h"
#include "grid/rules.h"

#include <jansson.h>
#include <stdlib.h>

static json_t *make_symbol(int digit)
{
    return digit <= 9 ? json_integer(digit) : json_sprintf("%c", gp_digit_symbol(digit));
}

static json_t *make_rows(const gp_shape *shape, const uint8_t *digits)
{
    json_t *rows = json_array();
    for (int row = 0; row < shape->side; row++) {
        json_t *cells = json_array();
        for (int column = 0; column < shape->side; column++)
            json_array_append_new(cells, make_symbol(*digits++));
        json_array_append_new(rows, cells);
    }
    return rows;
}

/* ipuz places are [column, row], from 1. */
static json_t *make_places(const gp_rules *rules, const uint16_t *cells, int count)
{
    json_t *places = json_array();
    for (int i = 0; i < count; i++) {
        gp_position position = rules->cells[cells[i]].position;
        json_array_append_new(places, json_pack("[ii]", position.column + 1, position.row + 1));
    }
    return places;
}

static void add_zones(json_t *document, const gp_rules *rules)
{
    json_t *zones = json_array();
    for (const gp_house *house = rules->houses; house < rules->houses + rules->house_count;
         house++) {
        bool is_region = house->kind == GP_HOUSE_BOX && rules->has_regions;
        if (!is_region && house->kind != GP_HOUSE_EXTRA)
            continue;
        json_t *style =
            is_region ? json_pack("{si}", "border", 3) : json_pack("{sb}", "highlight", true);
        json_array_append_new(zones, json_pack("{soso}", "cells",
                                               make_places(rules, house->cells, rules->digits),
                                               "style", style));
    }
    if (json_array_size(zones) > 0)
        json_object_set(document, "zones", zones);
    json_decref(zones);
}

static void add_cages(json_t *document, const gp_rules *rules)
{
    json_t *cages = json_array();
    for (const gp_mark *cage = rules->marks; cage < rules->marks + rules->mark_count; cage++) {
        uint16_t cells[GP_MAX_MARK_CELLS];
        gp_mark_cells(cage, cells);
        json_array_append_new(cages,
                              json_pack("{sosiss}", "cells", make_places(rules, cells, cage->size),
                                        "value", cage->value, "operator", "+"));
    }
    json_object_set_new(document, "showoperators", json_false());
    json_object_set_new(document, "cageborder", json_string("dashed"));
    json_object_set_new(document, "cages", cages);
}

static json_t *make_heading(const gp_export *export)
{
    const gp_shape *shape = export->puzzle->shape;
    json_t *kinds = json_pack("[s]", "http://" GP_IPUZ_SUDOKU "#1");
    const char *kind = gp_ipuz_kind_of(shape);
    if (*kind)
        json_array_append_new(kinds, json_sprintf("http://" GP_IPUZ_SUDOKU "/%s#1", kind));
    json_t *document = json_pack("{sssoss*}", "version", "http://ipuz.org/v2", "kind", kinds,
                                 "uniqueid", export->id);
    if (export->date)
        json_object_set_new(
            document, "date",
            json_sprintf("%.2s/%.2s/%.4s", export->date + 5, export->date + 8, export->date));
    char charset[GP_MAX_DIGITS + 1] = "";
    for (int digit = 1; digit <= shape->digits; digit++)
        charset[digit - 1] = gp_digit_symbol(digit);
    json_object_set_new(document, "charset", json_string(charset));
    json_object_set_new(document, "boxes", json_boolean(!gp_shape_has_regions(shape)));
    return document;
}

void gp_write_ipuz(GString *out, const gp_export *export)
{
    const gp_shape *shape = export->puzzle->shape;
    json_t *document = make_heading(export);
    json_object_set_new(document, "puzzle", make_rows(shape, export->puzzle->digits));
    if (export->solution)
        json_object_set_new(document, "solution", make_rows(shape, export->solution));
    const gp_rules *rules = gp_rules_acquire(export->puzzle);
    add_zones(document, rules);
    if (gp_shape_reasons_by(shape, GP_BY_CAGE_SUMS))
        add_cages(document, rules);
    gp_rules_release(rules);

    char *text = json_dumps(document, JSON_COMPACT);
    g_string_append(out, text);
    g_string_append_c(out, '\n');
    free(text);
    json_decref(document);
}
