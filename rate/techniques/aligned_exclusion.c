/* Two or three base cells cannot be filled in a way that takes every candidate from a cell that
 * they all see, an excluder. A candidate that no remaining way uses is false. */
#include "rate/finder.h"
#include "rate/subsets.h"
#include "rate/techniques/aligned_suspects.h"

enum { MAX_BASE = 3 };

typedef struct exclusion {
    const gp_board *board;
    gp_technique technique;
    int size, words;
    uint64_t small[GP_CELL_WORDS]; /* the cells with 2 to `size` candidates */
    gp_cell_set suspects;          /* the cells that a base may have */
    uint16_t base[MAX_BASE];
    int excluder_count;
    uint16_t excluders[GP_MAX_PEERS + 1];
    gp_step *step;
    const gp_hunt *hunt;
} exclusion;

/* What the last base cell may still take when the others have taken `used`. */
static gp_digits spare_digits(const exclusion *search, gp_digits used)
{
    gp_digits spare = ~0U;
    for (int i = 0; i < search->excluder_count; i++) {
        gp_digits left = search->board->candidates[search->excluders[i]] & ~used;
        spare &= gp_has_several(left) ? ~0U : left ? ~left : 0;
    }
    return spare;
}

/* The digit, if base cells a and b cannot both hold it. */
static gp_digits clash(const exclusion *search, int a, int b, gp_digits digit)
{
    return gp_rules_sees(search->board->rules, search->base[a], search->base[b]) ? digit : 0;
}

/* Strikes from `doubtful` the candidates of the first two base cells that have a way, when a third
 * holds `third` (0 if there is none). Returns whether there is any. */
static bool strike_ways(const exclusion *search, gp_digits third, gp_digits doubtful[MAX_BASE])
{
    const gp_digits *candidates = search->board->candidates;
    gp_digits firsts = candidates[search->base[0]] & ~clash(search, 0, 2, third);
    gp_digits seconds = candidates[search->base[1]] & ~clash(search, 1, 2, third), any = 0;
    GP_FOR_BITS (bit, firsts) {
        gp_digits first = 1U << bit;
        gp_digits ways =
            seconds & ~clash(search, 0, 1, first) & spare_digits(search, first | third);
        doubtful[0] &= ways ? ~first : ~0U;
        doubtful[1] &= ~ways;
        any |= ways;
    }
    return any;
}

/* A base cell with a candidate that no other base cell or excluder has can always take that one,
 * and so adds nothing to what a smaller base shows. Only the cell that loses a candidate may have
 * one. */
static bool could_exclude(const exclusion *search)
{
    const gp_digits *candidates = search->board->candidates;
    gp_digits once = 0, contested = 0;
    for (int i = 0; i < search->excluder_count; i++)
        contested |= candidates[search->excluders[i]];
    for (int i = 0; i < search->size; i++) {
        contested |= once & candidates[search->base[i]];
        once |= candidates[search->base[i]];
    }
    int bound = 0;
    for (int i = 0; i < search->size; i++)
        bound += !(candidates[search->base[i]] & ~contested);
    return bound >= search->size - 1;
}

static bool try_base(const exclusion *search)
{
    gp_digits doubtful[MAX_BASE] = {0};
    for (int i = 0; i < search->size; i++)
        doubtful[i] = search->board->candidates[search->base[i]];
    if (search->size == 2)
        strike_ways(search, 0, doubtful);
    GP_FOR_BITS (bit, doubtful[2]) {
        if (strike_ways(search, 1U << bit, doubtful))
            doubtful[2] &= ~(1U << bit);
    }
    if (!(doubtful[0] | doubtful[1] | doubtful[2]))
        return false;
    gp_step_begin(search->step, search->technique);
    search->step->exclusion = (gp_exclusion){0};
    for (int i = 0; i < search->size; i++) {
        gp_cell_list_add(&search->step->exclusion.base, search->base[i]);
        gp_step_remove(search->step, search->base[i], doubtful[i]);
    }
    for (int i = 0; i < search->excluder_count; i++)
        gp_cell_list_add(&search->step->exclusion.excluders, search->excluders[i]);
    return gp_hunt_offer(search->hunt);
}

/* 1 or 0, for sums and masks that need no branch. */
static int holds(const uint64_t *cells, int cell)
{
    return cells[cell / 64] >> (cell % 64) & 1;
}

/* Some small cells, such as those that the base cells so far all see. */
typedef struct excluders {
    int count;
    uint16_t cells[GP_MAX_PEERS + 1];
} excluders;

/* Of the small cells that the other base cells all see, keeps those that the base could empty.
 * A triple without any, or a pair without two, can show no more than a naked pair does. */
static bool try_last_cell(exclusion *search, const excluders *seen, int cell)
{
    const gp_digits *candidates = search->board->candidates;
    const uint64_t *peers = search->board->rules->cells[cell].peer_set;
    search->base[search->size - 1] = cell;
    gp_digits in_base =
        candidates[search->base[0]] | candidates[search->base[1]] | candidates[cell];
    int count = 0;
    for (int i = 0; i < seen->count; i++) {
        search->excluders[count] = seen->cells[i];
        count += holds(peers, seen->cells[i]) & !(candidates[seen->cells[i]] & ~in_base);
    }
    search->excluder_count = count;
    return count + search->size > 3 && could_exclude(search) && try_base(search);
}

/* The scale asks that the base see two small cells. Returns one word of the set of cells that
 * do. */
static uint64_t seeing_two(const exclusion *search, const excluders *seen, int word)
{
    uint64_t once = 0, twice = 0;
    for (int i = 0; i < seen->count; i++) {
        uint64_t peers = search->board->rules->cells[seen->cells[i]].peer_set[word];
        twice |= once & peers;
        once |= peers;
    }
    return twice;
}

/* Whether an earlier pair has had the same three cells tried. */
static bool was_tried(const exclusion *search, int third)
{
    const uint64_t *peers = search->board->rules->cells[search->base[1]].peer_set;
    return (third < search->base[1]) & holds(search->small, search->base[1]) &
           (holds(peers, search->base[0]) | holds(peers, third));
}

static bool try_triples(exclusion *search, const excluders *seen_by_second)
{
    const gp_cell *cells = search->board->rules->cells;
    const uint64_t *first = cells[search->base[0]].peer_set,
                   *second = cells[search->base[1]].peer_set;
    excluders seen = {0};
    for (int i = 0; i < seen_by_second->count; i++) {
        seen.cells[seen.count] = seen_by_second->cells[i];
        seen.count += holds(first, seen_by_second->cells[i]);
    }
    uint64_t thirds[GP_CELL_WORDS];
    for (int word = 0; word < search->words; word++)
        thirds[word] =
            seeing_two(search, &seen, word) & search->small[word] & search->suspects.words[word];
    for (int i = 0; i < 2; i++)
        thirds[search->base[i] / 64] &= ~(UINT64_C(1) << (search->base[i] % 64));
    for (int side = 0; side < 2; side++) {
        for (int word = 0; word < search->words; word++) {
            uint64_t peers = side == 0 ? first[word] : second[word] & ~first[word];
            GP_FOR_BITS (bit, thirds[word] & peers) {
                int third = word * 64 + bit;
                if (!was_tried(search, third) && try_last_cell(search, &seen, third))
                    return true;
            }
        }
    }
    return false;
}

/* `earlier` holds the empty cells before `second`. */
static bool try_pairs(exclusion *search, const uint64_t *earlier, int second)
{
    excluders seen = {0};
    for (int word = 0; word < search->words; word++) {
        GP_FOR_BITS (bit, search->small[word] & search->board->rules->cells[second].peer_set[word])
            seen.cells[seen.count++] = word * 64 + bit;
    }
    for (int word = 0; word <= second / 64; word++) {
        GP_FOR_BITS (bit, seeing_two(search, &seen, word) & earlier[word]) {
            int first = word * 64 + bit;
            search->base[0] = search->size == 2 ? second : first;
            search->base[1] = second;
            if (search->size == 2 ? try_last_cell(search, &seen, first)
                                  : try_triples(search, &seen))
                return true;
        }
    }
    return false;
}

bool gp_find_aligned_exclusion(const gp_hunt *hunt)
{
    const gp_board *board = hunt->board;
    gp_step *step = hunt->step;
    exclusion search = {
        .board = board, .technique = gp_bits_first(hunt->wanted), .step = step, .hunt = hunt};
    search.size = gp_technique_size(search.technique);
    search.words = gp_cell_words(board);
    search.suspects = gp_aligned_suspects(board, search.size);
    if (!gp_cell_sets_meet(&search.suspects, &search.suspects, search.words))
        return false;
    for (int cell = 0; cell < board->rules->cell_count; cell++) {
        gp_digits candidates = board->candidates[cell];
        bool small = gp_has_several(candidates) && gp_has_at_most(candidates, search.size);
        search.small[cell / 64] |= (uint64_t)small << (cell % 64);
    }
    uint64_t earlier[GP_CELL_WORDS] = {0};
    for (int cell = 0; cell < board->rules->cell_count; cell++) {
        if (!board->candidates[cell] || !gp_cell_set_has(&search.suspects, cell))
            continue;
        if (try_pairs(&search, earlier, cell))
            return true;
        earlier[cell / 64] |= UINT64_C(1) << (cell % 64);
    }
    return false;
}
