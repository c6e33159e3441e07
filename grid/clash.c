#include "grid/clash.h"

#include "grid/mark_check.h"
#include "grid/text.h"

#include <stdio.h>

/* Two of one digit in a cage are a clash of peers, and are not told again. */
static bool is_broken(const gp_puzzle *puzzle, const gp_mark *mark)
{
    if (mark->kind->reasoning != GP_BY_CAGE_SUMS)
        return !gp_mark_allows(mark, puzzle->shape, puzzle->digits);
    int missing = mark->value, empty = 0;
    for (int i = 0; i < mark->size; i++) {
        missing -= puzzle->digits[mark->cells[i]];
        empty += puzzle->digits[mark->cells[i]] == 0;
    }
    int least = empty * (empty + 1) / 2;
    return missing < least || missing > empty * (puzzle->shape->digits + 1) - least;
}

static int add_clash(gp_clash *clashes, int room, int count, gp_clash clash)
{
    if (count < room)
        clashes[count] = clash;
    return count + 1;
}

int gp_clashes_find(const gp_puzzle *puzzle, gp_clash *clashes, int room)
{
    const gp_rules *rules = gp_rules_acquire(puzzle);
    int count = 0;
    for (int cell = 0; cell < rules->cell_count; cell++) {
        const gp_cell *facts = &rules->cells[cell];
        for (int i = 0; i < facts->peer_count && puzzle->digits[cell]; i++) {
            int peer = facts->peers[i];
            if (peer > cell && puzzle->digits[peer] == puzzle->digits[cell])
                count = add_clash(clashes, room, count, (gp_clash){cell, peer, -1});
        }
        for (int i = 0; i < rules->mark_count; i++)
            if (rules->marks[i].cells[0] == cell && is_broken(puzzle, &rules->marks[i]))
                count = add_clash(clashes, room, count, (gp_clash){cell, -1, i});
    }
    gp_rules_release(rules);
    return count;
}

/* A line where there is one, since that is easiest to see. NULL if they share none. */
static const gp_house *shared_house(const gp_rules *rules, const gp_clash *clash)
{
    const gp_cell *a = &rules->cells[clash->cell], *b = &rules->cells[clash->other];
    const gp_house *shared = NULL;
    for (int i = 0; i < a->house_count; i++) {
        const gp_house *house = &rules->houses[a->houses[i]];
        for (int j = 0; j < b->house_count; j++)
            if (a->houses[i] == b->houses[j] && (!shared || house->kind != GP_HOUSE_EXTRA))
                shared = house;
    }
    return shared;
}

static void describe_pair(const gp_puzzle *puzzle, const gp_rules *rules, const gp_clash *clash,
                          char text[GP_CLASH_TEXT_SIZE])
{
    static const char *const kinds[] = {"box", "row", "column", "extra house"};
    const gp_shape *shape = puzzle->shape;
    char first[GP_CELL_NAME_SIZE], second[GP_CELL_NAME_SIZE], place[48] = "in one cage";
    const gp_house *house = shared_house(rules, clash);
    if (house) {
        bool is_region = house->kind == GP_HOUSE_BOX && rules->has_regions;
        snprintf(place, sizeof place, "in %s %d", is_region ? "region" : kinds[house->kind],
                 house->number);
    } else if (gp_rules_parting(rules, clash->cell, clash->other)->parts) {
        snprintf(place, sizeof place, "against the %s rule",
                 gp_rules_parting(rules, clash->cell, clash->other)->name);
    }
    snprintf(text, GP_CLASH_TEXT_SIZE, "%s and %s are both %c %s",
             gp_cell_name(shape, clash->cell, first), gp_cell_name(shape, clash->other, second),
             gp_digit_symbol(puzzle->digits[clash->cell]), place);
}

static void describe_mark(const gp_shape *shape, const gp_mark *mark, char text[GP_CLASH_TEXT_SIZE])
{
    char first[GP_CELL_NAME_SIZE], last[GP_CELL_NAME_SIZE];
    gp_cell_name(shape, mark->cells[0], first);
    gp_cell_name(shape, mark->cells[mark->size - 1], last);
    if (mark->kind->reasoning == GP_BY_CAGE_SUMS)
        snprintf(text, GP_CLASH_TEXT_SIZE, "the digits in the cage at %s cannot sum to %d", first,
                 mark->value);
    else if (mark->size == 1)
        snprintf(text, GP_CLASH_TEXT_SIZE, "the digit in %s breaks its %s mark", first,
                 gp_mark_noun(mark));
    else
        snprintf(text, GP_CLASH_TEXT_SIZE, "the digits from %s to %s break their %s rule", first,
                 last, gp_mark_noun(mark));
}

char *gp_clash_describe(const gp_puzzle *puzzle, const gp_clash *clash,
                        char text[GP_CLASH_TEXT_SIZE])
{
    const gp_rules *rules = gp_rules_acquire(puzzle);
    if (clash->other >= 0)
        describe_pair(puzzle, rules, clash, text);
    else
        describe_mark(puzzle->shape, &rules->marks[clash->mark], text);
    gp_rules_release(rules);
    return text;
}
