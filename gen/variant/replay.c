#include "gen/variant/replay.h"

#include "base/bits.h"

#include <endian.h>
#include <string.h>

/* The functions below take the number of words in a set of cells as a constant, and are inlined so
 * that each size gets loops of its own. */
#define SIZED static inline __attribute__((always_inline))

typedef struct position {
    uint64_t empty[GP_CELL_WORDS];
    uint64_t barred[GP_MAX_DIGITS + 1][GP_CELL_WORDS]; /* the cells that see the digit */
} position;

void gp_replay_init(gp_replay *replay, const gp_rules *rules, const uint8_t *solution,
                    gp_singles singles)
{
    replay->rules = rules;
    replay->solution = solution;
    replay->singles = singles;
    memset(replay->houses, 0, rules->house_count * sizeof replay->houses[0]);
    memset(replay->all, 0, sizeof replay->all);
    memset(replay->holders, 0, (rules->digits + 1) * sizeof replay->holders[0]);
    for (int cell = 0; cell < rules->cell_count; cell++) {
        uint64_t bit = UINT64_C(1) << (cell % 64);
        replay->all[cell / 64] |= bit;
        replay->holders[solution[cell]][cell / 64] |= bit;
        for (int i = 0; i < rules->cells[cell].house_count; i++)
            replay->houses[rules->cells[cell].houses[i]][cell / 64] |= bit;
    }
}

SIZED void bar_peers(const gp_replay *replay, position *now, int cell, uint64_t mask, int words)
{
    const uint64_t *peers = replay->rules->cells[cell].peer_set;
    uint64_t *barred = now->barred[replay->solution[cell]];
    for (int word = 0; word < words; word++)
        barred[word] |= peers[word] & mask;
}

SIZED bool is_hidden_single(const gp_replay *replay, const position *now, unsigned cell, int words)
{
    const gp_cell *about = &replay->rules->cells[cell];
    const uint64_t *barred = now->barred[replay->solution[cell]];
    uint64_t rivals[GP_CELL_WORDS];
    for (int word = 0; word < words; word++)
        rivals[word] = now->empty[word] & ~barred[word] & about->peer_set[word];
    bool forced = false;
    int house_count = replay->singles == GP_SINGLES_IN_BOXES ? 1 : about->house_count;
    for (int i = 0; i < house_count; i++) {
        uint64_t in_house = 0;
        for (int word = 0; word < words; word++)
            in_house |= rivals[word] & replay->houses[about->houses[i]][word];
        forced |= !in_house;
    }
    return forced;
}

SIZED void fill(const gp_replay *replay, position *now, unsigned cell, int words)
{
    now->empty[cell / 64] &= ~(UINT64_C(1) << (cell % 64));
    bar_peers(replay, now, cell, UINT64_MAX, words);
}

/* In a small grid, a mask costs less than a branch that no processor can predict. */
SIZED bool fill_if_hidden(const gp_replay *replay, position *now, unsigned cell, int words)
{
    uint64_t is_hidden = is_hidden_single(replay, now, cell, words);
    if (words > 2 && !is_hidden)
        return false;
    now->empty[cell / 64] &= ~(is_hidden << (cell % 64));
    bar_peers(replay, now, cell, -is_hidden, words);
    return is_hidden;
}

/* Fills the singles among the cells of one word. */
SIZED bool sweep(const gp_replay *replay, position *now, int word, int words)
{
    uint64_t before = now->empty[word];
    if (replay->singles == GP_SINGLES_ALL) {
        uint64_t once = 0, twice = 0;
        for (int digit = 1; digit <= replay->rules->digits; digit++) {
            twice |= once & ~now->barred[digit][word];
            once |= ~now->barred[digit][word];
        }
        GP_FOR_BITS (bit, before & ~twice)
            fill(replay, now, 64 * word + bit, words);
    }
    GP_FOR_BITS (bit, now->empty[word])
        fill_if_hidden(replay, now, 64 * word + bit, words);
    return now->empty[word] != before;
}

static bool is_empty(const position *now, unsigned cell)
{
    return now->empty[cell / 64] >> (cell % 64) & 1;
}

/* A bit for each of eight cells that has a digit. The sum carries into a byte's top bit unless it
 * is 0, and the product gathers those bits. */
static inline uint64_t filled_of_eight(const uint8_t *digits)
{
    uint64_t bytes;
    memcpy(&bytes, digits, sizeof bytes);
    return ((le64toh(bytes) + 0x7F7F7F7F7F7F7F7FU) & 0x8080808080808080U) * 0x0002040810204081U >>
           56;
}

SIZED void find_empty(const gp_replay *replay, position *now, const uint8_t *givens, int words)
{
    int cell_count = replay->rules->cell_count;
    for (int word = 0; word < words; word++) {
        uint64_t filled = 0;
        int first = 64 * word, count = cell_count - first < 64 ? cell_count - first : 64;
        int at = 0;
        for (; at + 8 <= count; at += 8)
            filled |= filled_of_eight(givens + first + at) << at;
        for (; at < count; at++)
            filled |= (uint64_t)(givens[first + at] != 0) << at;
        now->empty[word] = replay->all[word] & ~filled;
    }
}

SIZED void find_barred(const gp_replay *replay, position *now, int digit, int words)
{
    uint64_t barred[GP_CELL_WORDS] = {0};
    for (int word = 0; word < words; word++)
        GP_FOR_BITS (bit, replay->holders[digit][word] & ~now->empty[word])
            for (int i = 0; i < words; i++)
                barred[i] |= replay->rules->cells[64 * word + bit].peer_set[i];
    memcpy(now->barred[digit], barred, words * sizeof *barred);
}

/* Most clues go while the grid is still so full that their own digits alone bring them back. */
SIZED bool are_plain_to_see(const gp_replay *replay, position *now, const uint16_t *wanted,
                            int wanted_count, int words)
{
    for (int i = 0; i < wanted_count; i++) {
        find_barred(replay, now, replay->solution[wanted[i]], words);
        if (!is_hidden_single(replay, now, wanted[i], words))
            return false;
    }
    return true;
}

SIZED void find_all_barred(const gp_replay *replay, position *now, int words)
{
    for (int digit = 1; digit <= replay->rules->digits; digit++)
        memset(now->barred[digit], 0, words * sizeof(uint64_t));
    for (int word = 0; word < words; word++)
        GP_FOR_BITS (bit, replay->all[word] & ~now->empty[word])
            bar_peers(replay, now, 64 * word + bit, UINT64_MAX, words);
}

SIZED bool fills(const gp_replay *replay, const uint8_t *givens, const uint16_t *wanted,
                 int wanted_count, uint8_t *stalled, int words)
{
    position now;
    find_empty(replay, &now, givens, words);
    if (are_plain_to_see(replay, &now, wanted, wanted_count, words))
        return true;
    find_all_barred(replay, &now, words);
    for (bool moved = true; moved;) {
        bool has_all = true;
        moved = false;
        for (int i = 0; i < wanted_count; i++) {
            if (is_empty(&now, wanted[i]) && fill_if_hidden(replay, &now, wanted[i], words))
                moved = true;
            has_all &= !is_empty(&now, wanted[i]);
        }
        if (has_all)
            return true;
        for (int word = 0; word < words; word++)
            moved |= sweep(replay, &now, word, words);
    }
    memcpy(stalled, replay->solution, replay->rules->cell_count);
    for (int word = 0; word < words; word++)
        GP_FOR_BITS (bit, now.empty[word])
            stalled[64 * word + bit] = 0;
    return false;
}

bool gp_replay_fills(const gp_replay *replay, const uint8_t *givens, const uint16_t *wanted,
                     int wanted_count, uint8_t *stalled)
{
    switch ((replay->rules->cell_count + 63) / 64) {
    case 1:
        return fills(replay, givens, wanted, wanted_count, stalled, 1);
    case 2:
        return fills(replay, givens, wanted, wanted_count, stalled, 2);
    case 3:
        return fills(replay, givens, wanted, wanted_count, stalled, 3);
    case 4:
        return fills(replay, givens, wanted, wanted_count, stalled, 4);
    case 6:
        return fills(replay, givens, wanted, wanted_count, stalled, 6);
    default:
        return fills(replay, givens, wanted, wanted_count, stalled, GP_CELL_WORDS);
    }
}
