/* An almost locked set is some cells of a house with one candidate more than there are cells: if it
 * loses a digit, it holds all the others. Two sets are linked by a digit whose places in one all
 * see its places in the other, so that at most one set has it.
 *
 *   als-xz       two linked sets. One of them is locked, so one holds any other digit that they
 * share. With two links both are locked als-xy-wing  a middle set links two others by different
 * digits, and cannot lose both */
#include "base/memory.h"
#include "rate/cell_set.h"
#include "rate/finder.h"
#include "rate/subsets.h"

#include <limits.h>
#include <stdlib.h>

enum { MOST_SETS = 2048, LARGEST_IN_LARGE_GRIDS = 3, MOST_SET_DIGITS = 9 };

typedef struct digit_in_set {
    gp_cell_set places, seeing; /* and the other cells with the candidate that see them all */
} digit_in_set;

typedef struct almost_set {
    int house, size;
    gp_places places;
    gp_digits digits;
    digit_in_set of[MOST_SET_DIGITS]; /* for each of its digits in turn */
} almost_set;

typedef struct set_search {
    const gp_hunt *hunt;
    int words, house, count;
    almost_set *sets; /* the smallest first */
    gp_cell_set holders[GP_MAX_DIGITS];
    int fewest_cells; /* of the best step so far */
    gp_step best;
} set_search;

static const digit_in_set *digit_in(const almost_set *set, int bit)
{
    return &set->of[gp_bits_count(set->digits & ((1U << bit) - 1))];
}

/* Cells that lie in an earlier house too have been listed there. */
static bool is_listed(const gp_board *board, int house, gp_places places)
{
    const gp_cell *cell =
        &board->rules->cells[board->rules->houses[house].cells[gp_bits_first(places)]];
    for (int slot = 0; cell->houses[slot] < house; slot++)
        if (!(places & ~gp_board_overlap(board, house, cell->houses[slot])))
            return true;
    return false;
}

static bool add_set(gp_places places, gp_digits digits, void *context)
{
    set_search *search = context;
    const gp_board *board = search->hunt->board;
    if (search->count == MOST_SETS || is_listed(board, search->house, places))
        return false;
    if (search->count % 64 == 0)
        search->sets = gp_reallocate(search->sets, search->count + 64, sizeof *search->sets);
    almost_set *set = &search->sets[search->count++];
    set->house = search->house;
    set->size = gp_bits_count(places);
    set->places = places;
    set->digits = digits;
    digit_in_set *of = set->of;
    GP_FOR_BITS (bit, digits) {
        *of = (digit_in_set){.seeing = search->holders[bit]};
        GP_FOR_BITS (place, places & board->places[set->house][bit]) {
            gp_cell_set_add(&of->places, board->rules->houses[set->house].cells[place]);
            gp_cell_set_keep_peers(&of->seeing, board,
                                   board->rules->houses[set->house].cells[place]);
        }
        of++;
    }
    return false;
}

static void list_sets(set_search *search)
{
    const gp_board *board = search->hunt->board;
    int largest =
        board->rules->digits > MOST_SET_DIGITS ? LARGEST_IN_LARGE_GRIDS : board->rules->digits - 1;
    for (int size = 1; size <= largest; size++) {
        for (search->house = 0; search->house < board->rules->house_count; search->house++) {
            gp_digits candidates[GP_MAX_DIGITS];
            gp_places open = gp_finder_gather(board, search->house, candidates);
            if (gp_bits_count(open) > size)
                gp_subsets_search(&(gp_subset_search){candidates, size + 1, add_set, search}, open,
                                  size, 0);
        }
    }
}

static gp_digits links_between(const set_search *search, const almost_set *a, const almost_set *b)
{
    gp_digits links = 0;
    GP_FOR_BITS (bit, a->digits & b->digits)
        links |= (gp_digits)gp_cell_set_is_within(&digit_in(b, bit)->places,
                                                  &digit_in(a, bit)->seeing, search->words)
                 << bit;
    return links;
}

/* Removes each of `digits` from the cells that see all its places in both sets. */
static void clear_seen(const set_search *search, const almost_set *a, const almost_set *b,
                       gp_digits digits)
{
    gp_step *step = search->hunt->step;
    GP_FOR_BITS (bit, digits) {
        for (int word = 0; word < search->words; word++) {
            GP_FOR_BITS (cell, digit_in(a, bit)->seeing.words[word] &
                                   digit_in(b, bit)->seeing.words[word]) {
                gp_step_remove(step, 64 * word + cell, 1U << bit);
                step->almost_sets.cleared |= 1U << bit;
            }
        }
    }
}

static void begin(const set_search *search)
{
    gp_step_begin(search->hunt->step, gp_bits_first(search->hunt->wanted));
    search->hunt->step->almost_sets.cleared = 0;
}

static void offer(set_search *search, const almost_set *const *sets, int count, gp_digits links)
{
    gp_step *step = search->hunt->step;
    if (step->removal_count == 0)
        return;
    step->almost_sets = (gp_almost_sets){.links = links, .cleared = step->almost_sets.cleared};
    int cells = 0;
    for (int i = 0; i < count; i++) {
        gp_cell_list_add_places(&step->almost_sets.sets[i],
                                &search->hunt->board->rules->houses[sets[i]->house],
                                sets[i]->places);
        cells += sets[i]->size;
    }
    if (gp_hunt_offer(search->hunt)) {
        search->best = *step;
        search->fewest_cells = cells;
    }
}

static void try_pair(set_search *search, const almost_set *a, const almost_set *b)
{
    gp_digits links = gp_has_several(a->digits & b->digits) ? links_between(search, a, b) : 0;
    if (!links || !gp_has_at_most(links, 2) || a->size + b->size == 2)
        return;
    begin(search);
    if (gp_bits_has_one(links)) {
        clear_seen(search, a, b, a->digits & b->digits & ~links);
    } else {
        clear_seen(search, a, b, links);
        clear_seen(search, a, a, a->digits & ~links);
        clear_seen(search, b, b, b->digits & ~links);
    }
    offer(search, (const almost_set *[]){a, b}, 2, links);
}

static void try_wings(set_search *search, const almost_set *middle)
{
    const almost_set *wings[MOST_SETS];
    gp_digits links[MOST_SETS];
    int count = 0;
    for (const almost_set *set = search->sets;
         set < search->sets + search->count && set->size + middle->size + 1 < search->fewest_cells;
         set++) {
        wings[count] = set;
        links[count] = links_between(search, middle, set);
        count += links[count] != 0;
    }
    for (int i = 0; i < count; i++) {
        for (int j = 0;
             j < i && wings[i]->size + wings[j]->size + middle->size < search->fewest_cells; j++) {
            gp_digits shared = wings[i]->digits & wings[j]->digits;
            GP_FOR_BITS (first, shared ? links[i] : 0) {
                GP_FOR_BITS (second, links[j] & ~(1U << first)) {
                    gp_digits used = 1U << first | 1U << second;
                    begin(search);
                    clear_seen(search, wings[i], wings[j], shared & ~used);
                    offer(search, (const almost_set *[]){middle, wings[j], wings[i]}, 3, used);
                }
            }
        }
    }
}

/* The step is the one with the fewest cells. */
bool gp_find_almost_locked_sets(const gp_hunt *hunt)
{
    set_search search = {hunt, gp_cell_words(hunt->board), .fewest_cells = INT_MAX};
    gp_cell_sets_of_digits(hunt->board, search.holders);
    list_sets(&search);
    bool is_wing = gp_bits_first(hunt->wanted) == GP_TECHNIQUE_ALS_XY_WING;
    for (int i = 0; i < search.count; i++) {
        const almost_set *set = &search.sets[i];
        if (is_wing)
            try_wings(&search, set);
        for (const almost_set *other = search.sets;
             !is_wing && other < set && other->size + set->size < search.fewest_cells; other++)
            try_pair(&search, other, set);
    }
    free(search.sets);
    if (search.fewest_cells == INT_MAX)
        return false;
    *hunt->step = search.best;
    return true;
}
