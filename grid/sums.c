#include "grid/sums.h"

#include "base/bits.h"

#include <pthread.h>
#include <string.h>

enum { ALL_DIGITS = (1 << GP_MAX_MARK_CELLS) - 1, MOST_COMBINATIONS = 12, LANES = 8 };

/* A set of digits for each of several combinations. */
typedef uint16_t lanes __attribute__((vector_size(LANES * sizeof(uint16_t))));

typedef struct combination_list {
    uint16_t count;
    uint16_t sets[MOST_COMBINATIONS + MOST_COMBINATIONS % LANES]; /* and then 0 */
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

static lanes is_empty(lanes sets)
{
    return (lanes)(sets == 0);
}

static lanes past_first(lanes sets)
{
    return sets & (sets - 1);
}

static gp_digits in_any_lane(lanes sets)
{
    uint64_t halves[2];
    memcpy(halves, &sets, sizeof halves);
    uint64_t all = halves[0] | halves[1];
    all |= all >> 32;
    return (uint16_t)(all | all >> 16);
}

/* Shares out each combination among the cells by naked and hidden singles. Returns the lanes where
 * it goes, full of ones. */
static lanes share_out(lanes combinations, lanes *shares, int count)
{
    for (;;) {
        lanes once = {0}, twice = {0}, settled = {0}, fault = {0}, changed = {0};
        for (int i = 0; i < count; i++) {
            lanes alone = shares[i] & is_empty(past_first(shares[i]));
            fault |= is_empty(shares[i]) | (settled & alone);
            settled |= alone;
            twice |= once & shares[i];
            once |= shares[i];
        }
        for (int i = 0; i < count; i++) {
            lanes only_here = shares[i] & ~twice;
            lanes lost =
                (twice & ~is_empty(only_here)) | (settled & ~is_empty(past_first(shares[i])));
            fault |= past_first(only_here);
            changed |= shares[i] & lost;
            shares[i] &= ~lost;
        }
        lanes fits = is_empty(fault | (once ^ combinations));
        if (!in_any_lane(changed & fits))
            return fits;
    }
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
    if (count == 1)
        return candidates[0] &= sum > 0 && sum <= GP_MAX_MARK_CELLS ? gp_digit_bit(sum) : 0;
    if (count == 2)
        return narrow_pair(candidates, sum);
    const uint16_t *sets;
    int set_count = gp_sum_combinations(count, sum, &sets);
    gp_digits spared = 0, supported[GP_MAX_MARK_CELLS] = {0};
    for (int first = 0; first < set_count; first += LANES) {
        lanes combinations, shares[GP_MAX_MARK_CELLS];
        memcpy(&combinations, sets + first, sizeof combinations);
        for (int i = 0; i < count; i++)
            shares[i] = combinations & (uint16_t)candidates[i];
        lanes fits = share_out(combinations, shares, count);
        for (int i = 0; i < count; i++)
            supported[i] |= in_any_lane(shares[i] & fits);
        spared |= in_any_lane(~combinations & fits);
    }
    for (int i = 0; i < count; i++)
        candidates[i] = supported[i];
    return ALL_DIGITS & ~spared;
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
