/* Cells that hold only a and b, two in each house that they touch, could swap those digits and
 * give a second solution. So where a loop of cells nearly does, one of its extra digits is true.
 * The cells with extra digits are its roofs. */
#include "rate/finder.h"
#include "rate/subsets.h"

#include <limits.h>
#include <string.h>

enum { MAX_LOOP = 2 * GP_MAX_DIGITS, MAX_SET = 7, TYPE_COUNT = 5 };

typedef struct loop_search {
    const gp_board *board;
    gp_techniques wanted;
    gp_digits pair;
    int most_roofs; /* unless they have one extra digit between them */
    int length;
    uint16_t loop[MAX_LOOP];
    /* For each house and then each cage, a bit for the even and a bit for the odd loop cell. */
    uint8_t parities[GP_MAX_HOUSES + GP_CLASSIC_CELLS];
    int half_filled; /* houses and cages with only one of those */

    /* Of the closed loop in hand. */
    int roof_count;
    uint16_t roofs[MAX_LOOP];
    gp_digits extras;
    int house;
    gp_places roof_places;

    int best_rank;
    const gp_hunt *hunt;
    gp_step trial;
} loop_search;

static gp_technique technique_of(const loop_search *search)
{
    return search->length == 4 ? GP_TECHNIQUE_UNIQUE_RECTANGLE : GP_TECHNIQUE_UNIQUE_LOOP;
}

static gp_step *begin_trial(loop_search *search, gp_escape escape, int increment)
{
    gp_step *step = &search->trial;
    gp_step_begin(step, technique_of(search));
    step->rating = (search->length >= 10 ? 50 : 43 + search->length / 2) + increment;
    step->deadly = (gp_deadly_pattern){
        .escape = escape, .pair = search->pair, .extras = search->extras, .house = GP_NO_HOUSE};
    return step;
}

/* The least rating wins, then the least type, then the first found. */
static void offer_trial(loop_search *search)
{
    gp_step *step = &search->trial;
    gp_escape escape = step->deadly.escape;
    int type = escape == GP_ESCAPE_HIDDEN_SET ? GP_ESCAPE_NAKED_SET : escape;
    /* The scale adds binary fractions, in which these two sums fall just short. */
    bool falls_short = search->length == 6 && (step->rating == 47 || step->rating == 49);
    int rank = (2 * step->rating - falls_short) * TYPE_COUNT + type;
    if (step->removal_count == 0 || rank >= search->best_rank)
        return;
    for (int i = 0; i < search->length; i++)
        gp_cell_list_add(&step->deadly.cells, search->loop[i]);
    *search->hunt->step = *step;
    if (gp_hunt_offer(search->hunt))
        search->best_rank = rank;
}

static void offer_set(loop_search *search, gp_digits digits, gp_places places)
{
    gp_step *step = &search->trial;
    step->deadly.set = digits;
    step->deadly.house = search->house;
    gp_cell_list_add_places(&step->deadly.partners, &search->board->rules->houses[search->house],
                            places);
    offer_trial(search);
}

static bool try_naked_set(gp_places places, gp_digits digits, void *context)
{
    loop_search *search = context;
    const gp_board *board = search->board;
    GP_FOR_BITS (bit, digits) {
        gp_places holders = board->places[search->house][bit];
        if (!(holders & places) && (holders & search->roof_places) != search->roof_places)
            return false;
    }
    gp_step *step = begin_trial(search, GP_ESCAPE_NAKED_SET, gp_bits_count(places));
    gp_finder_clear_places(board, search->house,
                           board->empty[search->house] & ~places & ~search->roof_places, digits,
                           step);
    offer_set(search, digits, places);
    return false;
}

static bool try_hidden_set(gp_digits others, gp_places places, void *context)
{
    loop_search *search = context;
    gp_digits digits = others | search->pair;
    places &= ~search->roof_places;
    gp_step *step = begin_trial(search, GP_ESCAPE_HIDDEN_SET, gp_bits_count(others));
    gp_finder_clear_places(search->board, search->house, places, ~digits, step);
    offer_set(search, digits, places);
    return false;
}

static void try_sets_in_house(loop_search *search, int size)
{
    const gp_board *board = search->board;
    int house = search->house, empty_count = gp_bits_count(board->empty[house]);
    if (empty_count < 2 * size)
        return;
    gp_digits candidates[GP_MAX_DIGITS];
    gp_places cells = gp_finder_gather(board, house, candidates) & ~search->roof_places;
    gp_subsets_search(&(gp_subset_search){candidates, size, try_naked_set, search}, cells, size - 1,
                      search->extras);
    if (empty_count == 2 * size)
        return;
    gp_places of_pair = 0;
    gp_digits others = 0;
    GP_FOR_BITS (bit, board->missing[house] & ~search->extras) {
        if (search->pair >> bit & 1)
            of_pair |= board->places[house][bit];
        else if (board->places[house][bit])
            others |= 1U << bit;
    }
    /* The roofs count as one place. */
    gp_subsets_search(&(gp_subset_search){board->places[house], size + 1, try_hidden_set, search},
                      others, size - 2, of_pair);
}

/* Makes the first roof's house in `slot` the one in hand, if it holds the second roof too. */
static bool enter_shared_house(loop_search *search, int slot)
{
    const gp_rules *rules = search->board->rules;
    search->house = rules->cells[search->roofs[0]].houses[slot];
    search->roof_places = gp_finder_places_of(rules, search->house, search->roofs, 2);
    return gp_has_several(search->roof_places);
}

static void try_two_roofs(loop_search *search)
{
    const gp_board *board = search->board;
    int slots = board->rules->cells[search->roofs[0]].house_count;
    if (!gp_rules_sees(board->rules, search->roofs[0], search->roofs[1]))
        return;
    int largest = board->rules->digits / 2 < MAX_SET ? board->rules->digits / 2 : MAX_SET;
    for (int size = gp_bits_count(search->extras); size >= 2 && size <= largest; size++) {
        for (int slot = 0; slot < slots; slot++) {
            if (enter_shared_house(search, slot))
                try_sets_in_house(search, size);
        }
    }
    GP_FOR_BITS (bit, search->pair) {
        for (int slot = 0; slot < slots; slot++) {
            if (!enter_shared_house(search, slot) ||
                board->places[search->house][bit] != search->roof_places)
                continue;
            gp_finder_clear_places(board, search->house, search->roof_places,
                                   search->pair & ~(1U << bit),
                                   begin_trial(search, GP_ESCAPE_LOCKED_DIGIT, 0));
            offer_set(search, 1U << bit, 0);
        }
    }
}

static void try_loop(loop_search *search)
{
    search->roof_count = 0;
    search->extras = 0;
    for (int i = 0; i < search->length; i++) {
        gp_digits extras = search->board->candidates[search->loop[i]] & ~search->pair;
        search->extras |= extras;
        if (extras)
            search->roofs[search->roof_count++] = search->loop[i];
    }
    if (search->roof_count == 1) {
        gp_step_remove(begin_trial(search, GP_ESCAPE_ONE_CELL, 0), search->roofs[0], search->pair);
        offer_trial(search);
    } else if (gp_has_one(search->extras)) {
        gp_finder_clear_seen(search->board, search->roofs, search->roof_count,
                             gp_bits_first(search->extras) + 1,
                             begin_trial(search, GP_ESCAPE_ONE_DIGIT, 0));
        offer_trial(search);
    }
    if (search->roof_count == 2)
        try_two_roofs(search);
}

/* The cell's houses and its cage, as indexes into `parities`. */
static int list_groups(const gp_cell *cell, uint8_t groups[GP_MAX_HOUSES_OF_CELL + 1])
{
    memcpy(groups, cell->houses, sizeof cell->houses);
    groups[cell->house_count] = GP_MAX_HOUSES + cell->cage;
    return cell->house_count + (cell->cage >= 0);
}

static void toggle_parity(loop_search *search, const uint8_t *groups, int count, int parity)
{
    for (int i = 0; i < count; i++) {
        uint8_t *parities = &search->parities[groups[i]];
        search->half_filled += gp_has_one(*parities) ? -1 : 1;
        *parities ^= parity;
    }
}

static gp_places holders_of_pair(const loop_search *search, int house)
{
    const gp_places *places = search->board->places[house];
    return places[gp_bits_first(search->pair)] &
           places[gp_bits_first(search->pair & (search->pair - 1))];
}

/* A loop has two cells in each house that it touches. */
static bool has_partners(const loop_search *search, const gp_cell *cell)
{
    bool has_all = true;
    for (int slot = 0; slot < cell->house_count; slot++)
        has_all &= gp_has_several(holders_of_pair(search, cell->houses[slot]));
    return has_all;
}

static void visit(loop_search *search, int cell, int entered_by, int roof_count, gp_digits extras);

/* Returns the extras with those of every cell tried. The scale keeps them for the houses that
 * follow, which hides a few loops; so must a rater that is to agree with it. */
static gp_digits leave_by(loop_search *search, int house, int roof_count, gp_digits extras)
{
    const gp_board *board = search->board;
    const gp_house *way = &board->rules->houses[house];
    GP_FOR_BITS (place, holders_of_pair(search, house)) {
        int next = way->cells[place], index = 0;
        while (index < search->length && search->loop[index] != next)
            index++;
        if (index == 0 && search->length >= 4 && search->half_filled == 0 &&
            search->wanted & GP_TECHNIQUE_BIT(technique_of(search)))
            try_loop(search);
        if (index < search->length)
            continue;
        bool is_roof = board->candidates[next] != search->pair;
        extras |= board->candidates[next] & ~search->pair;
        if (!is_roof || roof_count < search->most_roofs || gp_has_one(extras))
            visit(search, next, way->kind, roof_count + is_roof, extras);
    }
    return extras;
}

static void visit(loop_search *search, int cell, int entered_by, int roof_count, gp_digits extras)
{
    const gp_rules *rules = search->board->rules;
    if (!has_partners(search, &rules->cells[cell]))
        return;
    uint8_t groups[GP_MAX_HOUSES_OF_CELL + 1];
    int group_count = list_groups(&rules->cells[cell], groups), parity = 1 << search->length % 2;
    int taken = 0;
    for (int i = 0; i < group_count; i++)
        taken |= search->parities[groups[i]];
    if (taken & parity || search->length == MAX_LOOP)
        return;
    toggle_parity(search, groups, group_count, parity);
    search->loop[search->length++] = cell;
    for (int slot = 0; slot < rules->cells[cell].house_count; slot++) {
        if ((int)rules->houses[groups[slot]].kind != entered_by)
            extras = leave_by(search, groups[slot], roof_count, extras);
    }
    search->length--;
    toggle_parity(search, groups, group_count, parity);
}

bool gp_find_unique_loop(const gp_hunt *hunt)
{
    const gp_board *board = hunt->board;
    loop_search search;
    search.board = board;
    search.wanted = hunt->wanted;
    search.length = search.half_filled = 0;
    memset(search.parities, 0, sizeof search.parities);
    search.best_rank = INT_MAX;
    search.hunt = hunt;
    uint16_t starts[GP_MAX_CELLS + 1];
    gp_digits pairs[GP_MAX_CELLS + 1];
    int count = 0;
    for (int cell = 0; cell < board->rules->cell_count; cell++) {
        starts[count] = cell;
        pairs[count] = board->candidates[cell];
        count += gp_has_two(pairs[count]);
    }
    for (int i = 0; i < count; i++) {
        int alike = 0;
        for (int j = 0; j < count; j++)
            alike += pairs[j] == pairs[i];
        search.pair = pairs[i];
        /* With only two roofs, a loop needs a second cell that holds just the pair. */
        search.most_roofs = alike > 1 ? 2 : 0;
        visit(&search, starts[i], -1, 0, 0);
    }
    return search.best_rank != INT_MAX;
}
