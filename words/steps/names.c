#include "words/steps/names.h"

#include "base/bits.h"

#include <stdlib.h>
#include <string.h>

static const char *const kind_names[] = {
    [GP_HOUSE_BOX] = "box",
    [GP_HOUSE_ROW] = "row",
    [GP_HOUSE_COLUMN] = "column",
    [GP_HOUSE_EXTRA] = "extra",
};

static GPtrArray *new_items(void)
{
    return g_ptr_array_new_with_free_func(g_free);
}

static char *join_items(const gp_telling *telling, GPtrArray *items, gp_conjunction join)
{
    g_ptr_array_add(items, NULL);
    const char *const *list = (const char *const *)items->pdata;
    return join == GP_ALL_OF ? gp_wording_list(telling->wording, list)
                             : gp_wording_choices(telling->wording, list);
}

char *gp_name_cell(const gp_telling *telling, int cell)
{
    char name[GP_CELL_NAME_SIZE];
    return g_strdup(gp_cell_name(telling->board->rules->shape, cell, name));
}

static int compare_cells(const void *a, const void *b)
{
    return *(const uint16_t *)a - *(const uint16_t *)b;
}

char *gp_name_cells(const gp_telling *telling, const gp_cell_list *cells, gp_conjunction join)
{
    gp_cell_list sorted = *cells;
    qsort(sorted.at, sorted.count, sizeof *sorted.at, compare_cells);
    g_autoptr(GPtrArray) items = new_items();
    for (int i = 0; i < sorted.count; i++)
        g_ptr_array_add(items, gp_name_cell(telling, sorted.at[i]));
    return join_items(telling, items, join);
}

char *gp_name_digit(const gp_telling *telling, int digit)
{
    return g_strdup(gp_symbol_text(telling->symbols, digit).text);
}

char *gp_name_digits(const gp_telling *telling, gp_digits digits, gp_conjunction join)
{
    g_autoptr(GPtrArray) items = new_items();
    GP_FOR_BITS (bit, digits)
        g_ptr_array_add(items, gp_name_digit(telling, bit + 1));
    return join_items(telling, items, join);
}

static const char *extra_house_form(const gp_rules *rules, const gp_house *house)
{
    bool falling = true, rising = true;
    for (int i = 0; i < rules->digits; i++) {
        gp_position at = rules->cells[house->cells[i]].position;
        falling &= at.row == at.column;
        rising &= at.row + at.column == rules->shape->side - 1;
    }
    if (!house->is_shaded)
        return "same_place";
    if (falling || rising)
        return falling ? "falling" : "rising";
    return rules->houses[rules->house_count - 1].number == 1 ? "only_extra" : "extra";
}

/* A reader cannot count regions, nor the houses of several grids, so those go by their cells. */
static const char *house_form(const gp_rules *rules, const gp_house *house)
{
    static const char *const placed[] = {"placed_box", "placed_row", "placed_column"};
    if (house->kind == GP_HOUSE_EXTRA)
        return extra_house_form(rules, house);
    if (house->kind == GP_HOUSE_BOX && rules->has_regions)
        return "region";
    return rules->shape->grid_count > 1 ? placed[house->kind] : kind_names[house->kind];
}

char *gp_name_house(const gp_telling *telling, int index)
{
    const gp_rules *rules = telling->board->rules;
    const gp_house *house = &rules->houses[index];
    g_autofree char *phrase = g_strconcat("steps.house.", house_form(rules, house), NULL);
    g_autofree char *first = gp_name_cell(telling, house->cells[0]);
    g_autofree char *last = gp_name_cell(telling, house->cells[rules->digits - 1]);
    return gp_wording_fill(telling->wording, phrase, "number",
                           gp_number_text(house->number, 0).text, "first", first, "last", last,
                           NULL);
}

static int compare_houses(const void *a, const void *b)
{
    return *(const uint8_t *)a - *(const uint8_t *)b;
}

char *gp_name_houses(const gp_telling *telling, const gp_house_list *houses)
{
    const gp_rules *rules = telling->board->rules;
    gp_house_list sorted = *houses;
    qsort(sorted.at, sorted.count, sizeof *sorted.at, compare_houses);
    gp_house_kind kind = rules->houses[sorted.at[0]].kind;
    bool by_number = sorted.count > 1 && kind != GP_HOUSE_EXTRA;
    for (int i = 0; i < sorted.count; i++)
        by_number &= strcmp(house_form(rules, &rules->houses[sorted.at[i]]), kind_names[kind]) == 0;

    g_autoptr(GPtrArray) items = new_items();
    for (int i = 0; i < sorted.count; i++)
        g_ptr_array_add(items, by_number ? g_strdup_printf("%d", rules->houses[sorted.at[i]].number)
                                         : gp_name_house(telling, sorted.at[i]));
    g_autofree char *list = join_items(telling, items, GP_ALL_OF);
    if (!by_number)
        return g_steal_pointer(&list);
    g_autofree char *phrase = g_strconcat("steps.houses.", kind_names[kind], NULL);
    return gp_wording_fill(telling->wording, phrase, "numbers", list, NULL);
}

char *gp_name_cage(const gp_telling *telling, int cell)
{
    const gp_rules *rules = telling->board->rules;
    g_autofree char *first = gp_name_cell(telling, gp_rules_cage_at(rules, cell)->cells[0]);
    return gp_wording_fill(telling->wording, "steps.house.cage", "first", first, NULL);
}

char *gp_name_claim(const gp_telling *telling, const gp_statement *statement)
{
    g_autofree char *cell = gp_name_cell(telling, statement->candidate.cell);
    g_autofree char *digit = gp_name_digit(telling, statement->candidate.digit);
    return gp_wording_fill(telling->wording, statement->on ? "steps.chain.on" : "steps.chain.off",
                           "cell", cell, "digit", digit, NULL);
}

void gp_telling_add(const gp_telling *telling, GString *text, const char *separator, char *piece)
{
    if (text->len > 0 && *piece)
        g_string_append(text, gp_wording_text(telling->wording, separator));
    g_string_append(text, piece);
    g_free(piece);
}
