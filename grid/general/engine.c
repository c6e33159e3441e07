#include "grid/general/engine.h"

#include "base/memory.h"
#include "grid/general/house_table.h"

#include <stdlib.h>
#include <string.h>

#define INLINED static inline __attribute__((always_inline))

gp_engine *gp_engine_new(const gp_rules *rules)
{
    gp_engine *engine = gp_allocate(1, sizeof *engine);
    engine->rules = rules;
    engine->choice_count = rules->cell_count + rules->house_count * rules->digits;
    engine->choices = gp_allocate(engine->choice_count, sizeof *engine->choices);
    /* Each choice comes down to one option at most once. */
    engine->singles = gp_reallocate(NULL, engine->choice_count, sizeof *engine->singles);
    GP_FOR_KINDS (kind, rules->shape)
        if (kind->narrow && !engine->duties)
            engine->duties = gp_reallocate(NULL, 1, sizeof *engine->duties);
    return engine;
}

void gp_engine_free(gp_engine *engine)
{
    free(engine->choices);
    free(engine->singles);
    free(engine->duties);
    free(engine->overlaps);
    free(engine);
}

static inline void note_single(gp_engine *engine, int cell, int digit)
{
    engine->singles[engine->single_count++] = (gp_option){cell, digit};
}

static inline void note_change(gp_engine *engine, int cell)
{
    if (engine->duties)
        engine->changed[(unsigned)cell / 64] |= UINT64_C(1) << ((unsigned)cell % 64);
}

static inline bool fail_at(gp_engine *engine, const uint32_t *choice)
{
    engine->failed_choice = (int)(choice - engine->choices);
    return false;
}

/* Takes a cell off the places of a digit, in each of its houses that still lacks the digit. */
static inline bool leave_houses(gp_engine *engine, house_table table, const gp_cell *cell,
                                int digit)
{
    for (int i = 0, count = cell->house_count; i < count; i++) {
        int house = cell->houses[i];
        uint32_t *places = &places_in(table, house)[digit];
        uint32_t before = *places, left = before & ~(1U << cell->places[i]);
        *places = left;
        engine->unchecked[house] |= 1U << digit;
        if ((left & (left - 1)) | !before) /* one branch, not two */
            continue;
        if (!left)
            return fail_at(engine, places);
        note_single(engine, engine->rules->houses[house].cells[gp_bits_first(left)], digit);
    }
    return true;
}

/* The cell must have the candidate. */
INLINED bool strike(gp_engine *engine, house_table table, int cell, int digit)
{
    gp_digits left = engine->choices[cell] &= ~(1U << digit);
    if (!(left & (left - 1))) {
        if (!left)
            return fail_at(engine, &engine->choices[cell]);
        if (engine->logic >= GP_LOGIC_NAKED_SINGLES)
            note_single(engine, cell, gp_bits_first(left));
    }
    note_change(engine, cell);
    return leave_houses(engine, table, &engine->rules->cells[cell], digit);
}

bool gp_engine_strike(gp_engine *engine, int cell, gp_digits digits)
{
    house_table table = table_of(engine->rules, engine->choices);
    GP_FOR_BITS (digit, digits & engine->choices[cell])
        if (!strike(engine, table, cell, digit))
            return false;
    return true;
}

INLINED bool strike_places(gp_engine *engine, house_table table, int house, uint32_t places,
                           int digit)
{
    const uint16_t *cells = engine->rules->houses[house].cells;
    GP_FOR_BITS (place, places)
        if ((engine->choices[cells[place]] >> digit & 1) &&
            !strike(engine, table, cells[place], digit))
            return false;
    return true;
}

bool gp_engine_place(gp_engine *engine, int cell, int digit)
{
    gp_digits candidates = engine->choices[cell];
    if (!(candidates >> digit & 1))
        return (!candidates && engine->digits[cell] == digit + 1) ||
               fail_at(engine, &engine->choices[cell]);
    engine->choices[cell] = 0;
    engine->digits[cell] = digit + 1;
    engine->open_cells--;
    note_change(engine, cell);

    house_table table = table_of(engine->rules, engine->choices);
    const gp_cell *filled = &engine->rules->cells[cell];
    int house_count = filled->house_count;
    uint32_t others[GP_MAX_HOUSES_OF_CELL];
    for (int i = 0; i < house_count; i++) {
        uint32_t *places = &places_in(table, filled->houses[i])[digit];
        others[i] = *places & ~(1U << filled->places[i]);
        *places = 0;
    }
    GP_FOR_BITS (other, candidates & ~(1U << digit))
        if (!leave_houses(engine, table, filled, other))
            return false;
    for (int i = 0; i < house_count; i++)
        if (!strike_places(engine, table, filled->houses[i], others[i], digit))
            return false;
    for (int i = 0; i < filled->loose_count; i++)
        if ((engine->choices[filled->loose[i]] >> digit & 1) &&
            !gp_engine_strike(engine, filled->loose[i], 1U << digit))
            return false;
    return true;
}

/* The digit leaves every cell that sees all of its places in the house. */
static bool strike_common_peers(gp_engine *engine, int house, uint32_t places, int digit)
{
    const gp_rules *rules = engine->rules;
    for (int word = 0; 64 * word < rules->cell_count; word++) {
        uint64_t seeing = UINT64_MAX;
        GP_FOR_BITS (place, places)
            seeing &= rules->cells[rules->houses[house].cells[place]].peer_set[word];
        GP_FOR_BITS (bit, seeing)
            if ((engine->choices[64 * word + bit] >> digit & 1) &&
                !gp_engine_strike(engine, 64 * word + bit, 1U << digit))
                return false;
    }
    return true;
}

/* It comes after the overlaps: for each place of a house, those that share another house with it.
 */
static inline uint32_t *fellows_in(const gp_engine *engine, int house)
{
    const gp_rules *rules = engine->rules;
    return engine->overlaps + rules->house_count * rules->house_count + house * rules->digits;
}

/* Most puzzles fall to singles, so this waits to be needed. */
static void find_overlaps(gp_engine *engine)
{
    const gp_rules *rules = engine->rules;
    int houses = rules->house_count, digits = rules->digits;
    engine->overlaps = gp_allocate(houses * (houses + digits), sizeof *engine->overlaps);
    for (int house = 0; house < houses; house++) {
        const uint16_t *cells = rules->houses[house].cells;
        uint32_t *with = engine->overlaps + house * houses, *fellows = fellows_in(engine, house);
        for (int place = 0; place < digits; place++) {
            const gp_cell *cell = &rules->cells[cells[place]];
            for (int i = 0, count = cell->house_count; i < count; i++)
                with[cell->houses[i]] |= 1U << place;
        }
        with[house] = 0;
        for (int place = 0; place < digits; place++) {
            const gp_cell *cell = &rules->cells[cells[place]];
            uint32_t all = 0;
            for (int i = 0; i < cell->house_count; i++)
                all |= with[cell->houses[i]];
            fellows[place] = all;
        }
    }
}

/* Pointing and claiming: if the digit's places all lie in another house, it leaves the rest of
 * that one. */
static bool strike_locked(gp_engine *engine, int house, uint32_t places, int digit)
{
    const gp_rules *rules = engine->rules;
    house_table table = table_of(engine->rules, engine->choices);
    const gp_cell *first = &rules->cells[rules->houses[house].cells[gp_bits_first(places)]];
    for (int i = 0; i < first->house_count; i++) {
        int other = first->houses[i];
        if (places & ~engine->overlaps[house * rules->house_count + other])
            continue;
        uint32_t shared = engine->overlaps[other * rules->house_count + house];
        if (!strike_places(engine, table, other, places_in(table, other)[digit] & ~shared, digit))
            return false;
    }
    return true;
}

static bool revise_house(gp_engine *engine, int house, gp_digits digits)
{
    const uint32_t *of_digits = places_in(table_of(engine->rules, engine->choices), house),
                   *fellows = fellows_in(engine, house);
    bool has_loose_peers = engine->rules->has_loose_peers;
    GP_FOR_BITS (digit, digits) {
        uint32_t places = of_digits[digit];
        if (!places || (!has_loose_peers && (places & ~fellows[gp_bits_first(places)])))
            continue;
        if (!(has_loose_peers ? strike_common_peers : strike_locked)(engine, house, places, digit))
            return false;
    }
    return true;
}

/* Stops at the first single, since singles cost less. */
static bool revise_houses(gp_engine *engine, bool *is_finished)
{
    const gp_rules *rules = engine->rules;
    if (!engine->overlaps)
        find_overlaps(engine);
    for (int house = 0; house < rules->house_count && !engine->single_count; house++) {
        gp_digits digits = engine->unchecked[house];
        if (!digits ||
            (engine->logic < GP_LOGIC_CLAIMING && rules->houses[house].kind != GP_HOUSE_BOX))
            continue;
        *is_finished = false;
        engine->unchecked[house] = 0;
        if (!revise_house(engine, house, digits))
            return false;
    }
    return true;
}

static bool fail_in_duty(gp_engine *engine, int duty)
{
    engine->failed_choice = -1;
    engine->failed_duty = duty;
    return false;
}

static inline bool keep_only(gp_engine *engine, const uint8_t *cells, const gp_digits *kept,
                             int count)
{
    for (int i = 0; i < count; i++) {
        gp_digits lost = engine->choices[cells[i]] & ~kept[i];
        if (lost && !gp_engine_strike(engine, cells[i], lost))
            return false;
    }
    return true;
}

static bool revise_mark(gp_engine *engine, int duty)
{
    gp_mark_reading reading;
    gp_care care = engine->logic >= GP_LOGIC_MARKS ? GP_FROM_CANDIDATES : GP_AT_A_GLANCE;
    if (!gp_mark_read(&engine->duties->marks[duty], engine->duties->grid, engine->digits,
                      engine->choices, care, &reading))
        return fail_in_duty(engine, duty);
    if (reading.count == 1 && gp_bits_has_one(reading.kept[0]))
        return gp_engine_place(engine, reading.cells[0], gp_bits_first(reading.kept[0]));
    if (!keep_only(engine, reading.cells, reading.kept, reading.count))
        return false;
    GP_FOR_BITS (digit, reading.needed)
        GP_FOR_AREA (cell, gp_mark_reading_bars(&reading, engine->rules, digit))
            if ((engine->choices[cell] >> digit & 1) &&
                !gp_engine_strike(engine, cell, 1U << digit))
                return false;
    return true;
}

static bool revise_sum(gp_engine *engine, int duty)
{
    const gp_leftover *leftover = &engine->duties->leftovers[duty - engine->duties->mark_count];
    gp_digits kept[GP_MAX_LEFTOVER_CELLS];
    for (int i = 0; i < leftover->size; i++) {
        int cell = leftover->cells[i];
        kept[i] =
            engine->choices[cell] ? engine->choices[cell] : gp_digit_bit(engine->digits[cell]);
    }
    gp_total_narrow(kept, leftover->size, leftover->sum, leftover->are_distinct);
    return kept[0] ? keep_only(engine, leftover->cells, kept, leftover->size)
                   : fail_in_duty(engine, duty);
}

/* Goes through the duties that are pending, but not those that this wakes, and stops at the first
 * single. */
static bool revise_duties(gp_engine *engine, bool *is_finished)
{
    gp_duties *duties = engine->duties;
    gp_duties_wake(duties, (gp_area){engine->changed[0], engine->changed[1]});
    engine->changed[0] = engine->changed[1] = 0;
    for (int duty; !engine->single_count && (duty = gp_duties_take(duties)) >= 0;)
        if (!(duty < duties->mark_count ? revise_mark : revise_sum)(engine, duty))
            return false;
    *is_finished = !engine->single_count && !(engine->changed[0] | engine->changed[1]);
    return true;
}

bool gp_engine_deduce(gp_engine *engine)
{
    for (bool is_finished = false; !is_finished;) {
        while (engine->single_count) {
            gp_option single = engine->singles[--engine->single_count];
            if (!gp_engine_place(engine, single.cell, single.digit))
                return false;
        }
        is_finished = true;
        if (engine->duties && !revise_duties(engine, &is_finished))
            return false;
        if (is_finished && engine->open_cells && engine->logic >= GP_LOGIC_POINTING &&
            !revise_houses(engine, &is_finished))
            return false;
    }
    return true;
}

void gp_engine_restore(gp_engine *engine, const uint32_t *choices, int open_cells)
{
    memcpy(engine->choices, choices, engine->choice_count * sizeof *choices);
    memset(engine->unchecked, 0, engine->rules->house_count * sizeof *engine->unchecked);
    memset(engine->changed, 0, sizeof engine->changed);
    if (engine->duties)
        memset(engine->duties->pending, 0, sizeof engine->duties->pending);
    engine->open_cells = open_cells;
    engine->single_count = 0;
}

void gp_engine_read(const gp_engine *engine, uint8_t *digits)
{
    for (int cell = 0; cell < engine->rules->cell_count; cell++)
        digits[cell] = engine->choices[cell] ? 0 : engine->digits[cell];
}
