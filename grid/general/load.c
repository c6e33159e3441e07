/* Setting the engine's position up from a puzzle. */
#include "grid/general/engine.h"
#include "grid/general/house_table.h"

#include <limits.h>
#include <string.h>

/* Lists the empty cells, ascending, and then the others. Returns how many are empty. This spares
 * the loops over each a branch that no processor can predict. */
static int sort_cells(const uint8_t *givens, int cell_count, uint16_t *cells)
{
    int empty = 0, last = cell_count - 1;
    for (int cell = 0; cell < cell_count; cell++) {
        cells[empty] = cells[last] = cell;
        empty += !givens[cell];
        last -= givens[cell] != 0;
    }
    return empty;
}

/* Fills `used` with the givens of each house. False if two clash. */
static bool load_givens(gp_engine *engine, const uint8_t *givens, const uint16_t *cells,
                        gp_digits *used)
{
    const gp_rules *rules = engine->rules;
    memset(used, 0, rules->house_count * sizeof *used);
    memcpy(engine->digits, givens, rules->cell_count);
    gp_digits clashes = 0;
    for (int at = engine->open_cells, count = rules->cell_count; at < count; at++) {
        int cell = cells[at];
        const gp_cell *given = &rules->cells[cell];
        gp_digits digit = gp_digit_bit(givens[cell]);
        for (int i = 0; i < given->loose_count; i++)
            clashes |= givens[given->loose[i]] == givens[cell];
        for (int i = 0, houses = given->house_count; i < houses; i++) {
            clashes |= used[given->houses[i]] & digit;
            used[given->houses[i]] |= digit;
        }
    }
    return !clashes;
}

/* Goes through all digits, four at a time: that costs less than a loop of unforeseeable length. */
static inline void add_place(uint32_t *places, int digits, gp_digits candidates, uint32_t place)
{
    typedef uint32_t four __attribute__((vector_size(16), aligned(4), may_alias));
    int digit = 0;
    for (four bits = {1, 2, 4, 8}; digit + 4 <= digits; digit += 4, bits <<= 4)
        *(four *)(places + digit) |= (four)((bits & candidates) == bits) & place;
    for (; digit < digits; digit++)
        places[digit] |= (candidates >> digit & 1) * place;
}

static bool load_candidates(gp_engine *engine, house_table table, int cell, const gp_digits *used)
{
    const gp_cell *empty = &engine->rules->cells[cell];
    gp_digits candidates = engine->rules->all_digits;
    for (int i = 0; i < empty->house_count; i++)
        candidates &= ~used[empty->houses[i]];
    for (int i = 0; i < empty->loose_count; i++)
        candidates &= ~(1U << engine->digits[empty->loose[i]] >> 1);
    engine->choices[cell] = candidates;
    for (int i = 0; i < empty->house_count; i++)
        add_place(places_in(table, empty->houses[i]), (int)table.digits, candidates,
                  1U << empty->places[i]);
    if (gp_bits_has_one(candidates) && engine->logic >= GP_LOGIC_NAKED_SINGLES)
        engine->singles[engine->single_count++] = (gp_option){cell, gp_bits_first(candidates)};
    return candidates;
}

static bool load_house(gp_engine *engine, house_table table, int house, gp_digits missing)
{
    engine->unchecked[house] = missing;
    GP_FOR_BITS (digit, missing) {
        uint32_t places = places_in(table, house)[digit];
        if (!places)
            return false;
        if (gp_bits_has_one(places))
            engine->singles[engine->single_count++] =
                (gp_option){engine->rules->houses[house].cells[gp_bits_first(places)], digit};
    }
    return true;
}

/* The kind from whose marks this logic draws sums, or NULL. */
static const gp_kind *deriving_kind(const gp_engine *engine, gp_logic logic)
{
    GP_FOR_KINDS (kind, engine->rules->shape)
        if (kind->derive_sums && logic >= GP_LOGIC_HOUSE_SUMS)
            return kind;
    return NULL;
}

/* Works out the sums afresh, around the cells that are now filled. */
static void derive_sums(gp_engine *engine)
{
    const gp_kind *kind = deriving_kind(engine, engine->logic);
    if (!kind)
        return;
    uint8_t digits[GP_CLASSIC_CELLS];
    gp_engine_read(engine, digits);
    gp_duties_forget_leftovers(engine->duties);
    kind->derive_sums(engine->duties, digits,
                      engine->logic < GP_LOGIC_ZONE_SUMS ? 1 : GP_MAX_ZONE_HOUSES);
}

bool gp_engine_load(gp_engine *engine, const gp_puzzle *puzzle, gp_logic logic)
{
    const gp_rules *rules = engine->rules;
    engine->logic = logic;
    engine->single_count = 0;
    memset(engine->choices, 0, engine->choice_count * sizeof *engine->choices);

    house_table table = table_of(engine->rules, engine->choices);
    gp_digits used[GP_MAX_HOUSES];
    uint16_t cells[GP_MAX_CELLS];
    int empty_count = engine->open_cells = sort_cells(puzzle->digits, rules->cell_count, cells);
    if (!load_givens(engine, puzzle->digits, cells, used))
        return false;
    for (int at = 0; at < empty_count; at++)
        if (!load_candidates(engine, table, cells[at], used))
            return false;
    for (int house = 0; house < rules->house_count; house++)
        if (!load_house(engine, table, house, rules->all_digits & ~used[house]))
            return false;
    if (engine->duties) {
        gp_duties_load(engine->duties, rules, puzzle);
        derive_sums(engine);
    }
    return true;
}

bool gp_engine_load_and_deduce(gp_engine *engine, const gp_puzzle *puzzle, gp_logic logic)
{
    /* Sums cost the most, and say more as cells are filled, so they wait to be needed. */
    bool has_sums = deriving_kind(engine, logic);
    bool holds = gp_engine_load(engine, puzzle, has_sums ? GP_LOGIC_NAKED_SINGLES : logic) &&
                 gp_engine_deduce(engine);
    engine->logic = logic;
    for (int before = INT_MAX;
         holds && has_sums && engine->open_cells && engine->open_cells < before;) {
        before = engine->open_cells;
        derive_sums(engine);
        holds = gp_engine_deduce(engine);
    }
    return holds;
}
