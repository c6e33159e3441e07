/* If a house has a digit only where it crosses another, the other has it nowhere else. From a box
 * this is pointing, and from any other house claiming. The direct forms fill the hidden single
 * that this uncovers, and remove nothing. */
#include "rate/finder.h"
#include "rate/subsets.h"

typedef struct lock {
    int house, crossing, bit;
    int uncovered; /* for a direct form, the house that is left with one place */
} lock;

/* In the order of the scale's passes. Lines that share cells do so within a box, which links them
 * anyway. */
enum { NO_PASS = 0, PASS_LIMIT = 9 };
static const uint8_t PASSES[][GP_HOUSE_EXTRA + 1] = {
    [GP_HOUSE_BOX] = {[GP_HOUSE_COLUMN] = 1, [GP_HOUSE_ROW] = 2, [GP_HOUSE_EXTRA] = 3},
    [GP_HOUSE_COLUMN] = {[GP_HOUSE_BOX] = 4, [GP_HOUSE_EXTRA] = 6},
    [GP_HOUSE_ROW] = {[GP_HOUSE_BOX] = 5, [GP_HOUSE_EXTRA] = 7},
    [GP_HOUSE_EXTRA] = {8, 8, 8, 8},
};

static gp_places places_lost(const gp_board *board, const lock *found, int house)
{
    return board->places[house][found->bit] & gp_board_overlap(board, house, found->crossing) &
           ~gp_board_overlap(board, house, found->house);
}

static bool uncovers_single(const gp_board *board, lock *found)
{
    const gp_rules *rules = board->rules;
    for (int house = 0; house < rules->house_count; house++) {
        if (rules->houses[house].kind != rules->houses[found->house].kind)
            continue;
        gp_places lost = places_lost(board, found, house);
        if (lost && gp_bits_has_one(board->places[house][found->bit] & ~lost)) {
            found->uncovered = house;
            return true;
        }
    }
    return false;
}

static void write_step(const gp_board *board, const lock *found, bool direct, gp_step *step)
{
    const gp_house *houses = board->rules->houses;
    step->lock = (gp_lock){.digit = 1U << found->bit,
                           .house = found->house,
                           .crossing = found->crossing,
                           .uncovered = direct ? found->uncovered : GP_NO_HOUSE};
    gp_cell_list_add_places(&step->lock.cells, &houses[found->house],
                            board->places[found->house][found->bit]);
    if (!direct) {
        gp_finder_clear_places(board, found->crossing, places_lost(board, found, found->crossing),
                               step->lock.digit, step);
        return;
    }
    gp_places left =
        board->places[found->uncovered][found->bit] & ~places_lost(board, found, found->uncovered);
    step->placement =
        (gp_candidate){houses[found->uncovered].cells[gp_bits_first(left)], found->bit + 1};
}

/* The scale scans by pass, digit and house. One sweep over the houses finds the same lock first by
 * keeping the least (pass, digit). */
typedef struct sweep {
    const gp_hunt *hunt;
    bool direct;
    gp_digits digits; /* worth a look */
    int best_rank;
    lock best;
} sweep;

static bool offer_best(const sweep *state)
{
    gp_step_begin(state->hunt->step, gp_bits_first(state->hunt->wanted));
    write_step(state->hunt->board, &state->best, state->direct, state->hunt->step);
    return gp_hunt_offer(state->hunt);
}

static void sweep_house(const gp_board *board, int house, sweep *state)
{
    const gp_rules *rules = board->rules;
    const gp_places *overlaps = &board->overlaps[house * rules->house_count];
    GP_FOR_BITS (bit, gp_board_open_digits(board, house) & state->digits) {
        gp_places places = board->places[house][bit];
        const gp_cell *cell = &rules->cells[rules->houses[house].cells[gp_bits_first(places)]];
        unsigned holding_all = 0;
        for (int slot = cell->house_count - 1; slot >= 0; slot--)
            holding_all += holding_all + !(places & ~overlaps[cell->houses[slot]]);
        /* The house itself is always one of them. */
        GP_FOR_BITS (slot, gp_has_several(holding_all) ? holding_all : 0) {
            int crossing = cell->houses[slot];
            if (!(board->places[crossing][bit] & ~gp_board_overlap(board, crossing, house)))
                continue;
            int pass = PASSES[rules->houses[house].kind][rules->houses[crossing].kind];
            int rank = pass * GP_MAX_DIGITS + bit;
            lock found = {house, crossing, bit, 0};
            if (pass != NO_PASS && rank < state->best_rank &&
                (!state->direct || uncovers_single(board, &found))) {
                state->best = found;
                if (state->hunt->all)
                    offer_best(state);
                else
                    state->best_rank = rank;
            }
        }
    }
}

bool gp_find_locked_candidates(const gp_hunt *hunt)
{
    const gp_board *board = hunt->board;
    gp_technique technique = gp_bits_first(hunt->wanted);
    bool from_box = technique == GP_TECHNIQUE_POINTING || technique == GP_TECHNIQUE_DIRECT_POINTING;
    sweep state = {
        .hunt = hunt,
        .direct =
            technique == GP_TECHNIQUE_DIRECT_POINTING || technique == GP_TECHNIQUE_DIRECT_CLAIMING,
        .digits = gp_hunt_new_digits(hunt),
        .best_rank = PASS_LIMIT * GP_MAX_DIGITS,
    };
    for (int house = 0; house < board->rules->house_count; house++) {
        /* An old lock may uncover a single in a house that has changed. */
        if ((board->rules->houses[house].kind == GP_HOUSE_BOX) == from_box &&
            (state.direct || gp_hunt_is_news(hunt, house)))
            sweep_house(board, house, &state);
    }
    return state.best_rank < PASS_LIMIT * GP_MAX_DIGITS && offer_best(&state);
}
