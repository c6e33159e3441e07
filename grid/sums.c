#include "grid/sums.h"

#include "base/bits.h"

#include <pthread.h>

enum { ALL_DIGITS = (1 << GP_MAX_MARK_CELLS) - 1, MOST_COMBINATIONS = 12 };

typedef struct combination_list {
    uint16_t count;
    uint16_t sets[MOST_COMBINATIONS];
} combination_list;

/* By count and sum. Written once, before its first use. */
static combination_list lists[GP_MAX_MARK_CELLS + 1][GP_HOUSE_SUM + 1];

static void list_combinations(void)
{
    for (int set = 0; set <= ALL_DIGITS; set++) {
        int sum = 0;
        GP_FOR_BITS (bit, set)
            sum += bit + 1;
        combination_list *list = &lists[gp_bits_count(set)][sum];
        list->sets[list->count++] = set;
    }
}

int gp_sum_combinations(int count, int sum, const uint16_t **combinations)
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, list_combinations);
    bool is_possible = sum >= 0 && sum <= GP_HOUSE_SUM;
    *combinations = lists[count][is_possible ? sum : 0].sets;
    return is_possible ? lists[count][sum].count : 0;
}

/* Shares out one combination among the cells by naked and hidden singles. False if it won't go. */
static bool share_out(gp_digits combination, gp_digits *shares, int count)
{
    for (gp_digits changed = 1; changed;) {
        gp_digits once = 0, twice = 0, settled = 0;
        for (int i = 0; i < count; i++) {
            gp_digits alone = shares[i] & (shares[i] - 1) ? 0 : shares[i];
            if (!shares[i] || (settled & alone))
                return false;
            settled |= alone;
            twice |= once & shares[i];
            once |= shares[i];
        }
        if (once != combination)
            return false;
        changed = 0;
        for (int i = 0; i < count; i++) {
            gp_digits only_here = shares[i] & ~twice;
            if (only_here & (only_here - 1))
                return false;
            gp_digits open = shares[i] & (shares[i] - 1) ? shares[i] & ~settled : shares[i];
            gp_digits kept = only_here ? only_here : open;
            changed |= kept ^ shares[i];
            shares[i] = kept;
        }
    }
    return true;
}

/* The digits that make `sum` with one of `digits`. */
static gp_digits complements(gp_digits digits, int sum)
{
    if (sum < 2 || sum > 2 * GP_MAX_MARK_CELLS)
        return 0;
    gp_digits reversed = (digits & 0x0F) << 5 | (digits & 0x10) | digits >> 5;
    reversed = (reversed & 0x063) << 2 | (reversed & 0x010) | (reversed & 0x18C) >> 2;
    reversed = (reversed & 0x0A5) << 1 | (reversed & 0x010) | (reversed & 0x14A) >> 1;
    return reversed << sum >> (GP_MAX_MARK_CELLS + 1) & ALL_DIGITS;
}

/* Most cages have two cells, or come down to two, and these need no list. */
static gp_digits narrow_pair(gp_digits *candidates, int sum)
{
    candidates[0] &= complements(candidates[1], sum);
    if (candidates[0] && sum % 2 == 0)
        candidates[0] &= ~gp_digit_bit(sum / 2);
    candidates[1] = complements(candidates[0], sum);
    gp_digits both = candidates[0] | candidates[1];
    return gp_bits_has_one(both & (both - 1)) ? both : 0;
}

gp_digits gp_sum_narrow_distinct(gp_digits *candidates, int count, int sum)
{
    if (count == 2)
        return narrow_pair(candidates, sum);
    gp_digits anywhere = 0, everywhere = ALL_DIGITS;
    for (int i = 0; i < count; i++) {
        anywhere |= candidates[i];
        everywhere &= candidates[i];
    }
    const uint16_t *combinations;
    int combination_count = gp_sum_combinations(count, sum, &combinations);
    gp_digits required = ALL_DIGITS, in_any_order = 0, supported[GP_MAX_MARK_CELLS] = {0};
    for (int k = 0; k < combination_count; k++) {
        gp_digits combination = combinations[k], shares[GP_MAX_MARK_CELLS];
        if (combination & ~anywhere)
            continue;
        if (combination & ~everywhere) {
            for (int i = 0; i < count; i++)
                shares[i] = candidates[i] & combination;
            if (!share_out(combination, shares, count))
                continue;
            for (int i = 0; i < count; i++)
                supported[i] |= shares[i];
        } else {
            in_any_order |= combination;
        }
        required &= combination;
    }
    for (int i = 0; i < count; i++)
        candidates[i] = supported[i] | in_any_order;
    return required;
}

void gp_sum_narrow(gp_digits *candidates, int count, int sum)
{
    /* Bit s of made[i] says that the cells before i can add up to s. */
    uint64_t made[GP_MAX_MARK_CELLS + 1] = {1};
    for (int i = 0; i < count; i++)
        GP_FOR_BITS (bit, candidates[i])
            made[i + 1] |= made[i] << (bit + 1);
    uint64_t needed = sum >= 0 && sum < 64 ? UINT64_C(1) << sum : 0;
    for (int i = count - 1; i >= 0; i--) {
        uint64_t needed_before = 0;
        GP_FOR_BITS (bit, candidates[i]) {
            uint64_t ways = needed >> (bit + 1) & made[i];
            needed_before |= ways;
            if (!ways)
                candidates[i] &= ~(1U << bit);
        }
        needed = needed_before;
    }
}
