/* The search for unique rectangles and loops. The scale walks from cell to cell, and which loop it
 * meets first decides the step. That is slow, so it is done only from where a quicker probe has
 * found a loop that removes something. */
#include "rate/subsets.h"
#include "rate/techniques/loop_escapes.h"

#include <limits.h>
#include <string.h>

enum { EVEN = 1, ODD = 2, BOTH = EVEN | ODD };

typedef struct loop_search {
    gp_loop loop;
    int most_roofs; /* unless they have one extra digit between them */
    /* For each house and then each cage, whether it has an even and an odd cell of the loop. */
    uint8_t parities[GP_MAX_HOUSES + GP_CLASSIC_CELLS];
    int half_filled;              /* houses and cages with only one of those */
    bool is_barred[GP_MAX_CELLS]; /* to the probe: it is in the loop, or in none of any use */
} loop_search;

static gp_places holders_of_pair(const gp_loop *loop, int house)
{
    const gp_places *places = loop->board->places[house];
    return places[gp_bits_first(loop->pair)] & places[gp_bits_first(loop->pair & (loop->pair - 1))];
}

static void close_loop(gp_loop *loop)
{
    if (loop->hunt->wanted & GP_TECHNIQUE_BIT(gp_loop_technique(loop)))
        gp_loop_offer_escapes(loop);
}

/* Adds a cell, and then each partner for the first house that lacks one, so it meets every loop
 * once. `open` lists the houses that may, and has room for more. Cages are left to the walk. */
static void probe(loop_search *search, int index, int parity, uint8_t *open, int open_count,
                  int roof_count, gp_digits extras)
{
    gp_loop *loop = &search->loop;
    const gp_board *board = loop->board;
    const gp_cell *cell = &board->rules->cells[index];
    roof_count += board->candidates[index] != loop->pair;
    extras |= board->candidates[index] & ~loop->pair;
    int taken = search->is_barred[index] * BOTH;
    for (int slot = 0; slot < cell->house_count; slot++)
        taken |= search->parities[cell->houses[slot]];
    if (((roof_count > search->most_roofs) & gp_has_several(extras)) | (taken & parity) |
        (loop->length == GP_MAX_LOOP))
        return;
    search->is_barred[index] = true;
    loop->cells[loop->length++] = index;
    for (int slot = 0; slot < cell->house_count; slot++) {
        open[open_count] = cell->houses[slot];
        open_count += (search->parities[cell->houses[slot]] ^= parity) != BOTH;
    }
    for (; open_count > 0 && search->parities[*open] == BOTH; open_count--)
        open++;
    if (open_count == 0)
        close_loop(loop);
    GP_FOR_BITS (place, open_count ? holders_of_pair(loop, *open) : 0)
        probe(search, board->rules->houses[*open].cells[place], search->parities[*open] ^ BOTH,
              open, open_count, roof_count, extras);
    for (int slot = 0; slot < cell->house_count; slot++)
        search->parities[cell->houses[slot]] ^= parity;
    loop->length--;
    search->is_barred[index] = false;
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
        search->half_filled += gp_bits_has_one(*parities) ? -1 : 1;
        *parities ^= parity;
    }
}

static void visit(loop_search *search, int cell, int entered_by, int roof_count, gp_digits extras);

/* Returns the extras with those of every cell tried. The scale keeps them for the houses that
 * follow, which hides a few loops; so must a rater that is to agree with it. */
static gp_digits leave_by(loop_search *search, int house, int roof_count, gp_digits extras)
{
    const gp_board *board = search->loop.board;
    const gp_house *way = &board->rules->houses[house];
    GP_FOR_BITS (place, holders_of_pair(&search->loop, house)) {
        int next = way->cells[place], index = 0;
        while (index < search->loop.length && search->loop.cells[index] != next)
            index++;
        if (index == 0 && search->loop.length >= 4 && search->half_filled == 0)
            close_loop(&search->loop);
        if (index < search->loop.length)
            continue;
        bool is_roof = board->candidates[next] != search->loop.pair;
        extras |= board->candidates[next] & ~search->loop.pair;
        if (!is_roof || roof_count < search->most_roofs || gp_bits_has_one(extras))
            visit(search, next, way->kind, roof_count + is_roof, extras);
    }
    return extras;
}

static void visit(loop_search *search, int cell, int entered_by, int roof_count, gp_digits extras)
{
    const gp_rules *rules = search->loop.board->rules;
    uint8_t groups[GP_MAX_HOUSES_OF_CELL + 1];
    int group_count = list_groups(&rules->cells[cell], groups),
        parity = 1 << search->loop.length % 2;
    int taken = 0;
    for (int i = 0; i < group_count; i++)
        taken |= search->parities[groups[i]];
    if (taken & parity || search->loop.length == GP_MAX_LOOP)
        return;
    toggle_parity(search, groups, group_count, parity);
    search->loop.cells[search->loop.length++] = cell;
    for (int slot = 0; slot < rules->cells[cell].house_count; slot++) {
        if ((int)rules->houses[groups[slot]].kind != entered_by)
            extras = leave_by(search, groups[slot], roof_count, extras);
    }
    search->loop.length--;
    toggle_parity(search, groups, group_count, parity);
}

static void search_from(loop_search *search, int cell)
{
    uint8_t open[GP_MAX_HOUSES + 1];
    search->loop.is_probe = true;
    search->loop.is_of_use = false;
    probe(search, cell, EVEN, open, 0, 0, 0);
    search->loop.is_probe = false;
    if (search->loop.is_of_use)
        visit(search, cell, -1, 0, 0);
    else
        search->is_barred[cell] = true;
}

bool gp_find_unique_loop(const gp_hunt *hunt)
{
    const gp_board *board = hunt->board;
    loop_search search; /* too large to clear whole */
    search.loop.hunt = hunt;
    search.loop.board = board;
    search.loop.length = search.half_filled = 0;
    search.loop.best_rank = INT_MAX;
    memset(search.parities, 0, sizeof search.parities);
    memset(search.is_barred, false, board->rules->cell_count);
    uint16_t starts[GP_MAX_CELLS + 1];
    gp_digits pairs[GP_MAX_CELLS + 1];
    int count = 0;
    for (int cell = 0; cell < board->rules->cell_count; cell++) {
        starts[count] = cell;
        pairs[count] = board->candidates[cell];
        count += board->counts[cell] == 2;
    }
    for (int i = 0; i < count; i++) {
        int alike = 0;
        for (int j = 0; j < count; j++)
            alike += pairs[j] == pairs[i];
        search.loop.pair = pairs[i];
        /* With only two roofs, a loop needs a second cell that holds just the pair. */
        search.most_roofs = alike > 1 ? 2 : 0;
        search_from(&search, starts[i]);
    }
    return search.loop.best_rank != INT_MAX;
}
