#include "gen/stride.h"

#include <string.h>

enum {
    SIDE = 9,
    TRIADS = 27,
    /* What a clue adds to the crowding of another: in one of its triads, and with its digit. */
    TRIAD_WEIGHT = 3,
    DIGIT_WEIGHT = 2,
    CONTENDERS = 10,      /* of which the least crowded is chosen */
    SCATTERED_CLUES = 30, /* that a first dig leaves until last */
};

typedef struct crowd {
    uint8_t across[TRIADS], down[TRIADS], of_digit[SIDE + 1];
} crowd;

/* Some of the orbits, by number. */
typedef struct choice {
    int count;
    uint8_t at[GP_CLASSIC_CELLS];
} choice;

void gp_orbits_init(gp_orbits *orbits, gp_symmetry symmetry)
{
    orbits->symmetry = symmetry;
    orbits->count = 0;
    for (int cell = 0; cell < GP_CLASSIC_CELLS; cell++) {
        gp_orbit *next = &orbits->at[orbits->count];
        next->size = gp_symmetry_orbit(GP_CLASSIC, symmetry, cell, next->cells);
        orbits->count += next->cells[0] == cell;
    }
}

static unsigned triad_down(unsigned cell)
{
    return cell / TRIADS * SIDE + cell % SIDE;
}

static void join(const gp_stride *stride, crowd *clues, int orbit)
{
    const gp_orbit *o = &stride->orbits->at[orbit];
    for (const uint16_t *cell = o->cells; cell < o->cells + o->size; cell++) {
        clues->across[*cell / 3U] += TRIAD_WEIGHT;
        clues->down[triad_down(*cell)] += TRIAD_WEIGHT;
        clues->of_digit[stride->solution[*cell]] += DIGIT_WEIGHT;
    }
}

/* Of its first and last cells, so that orbits of all sizes compare. */
static int crowding(const gp_stride *stride, const crowd *clues, int orbit)
{
    const gp_orbit *o = &stride->orbits->at[orbit];
    unsigned first = o->cells[0], last = o->cells[o->size - 1];
    return 2 * (clues->across[first / 3] + clues->down[triad_down(first)]) +
           clues->of_digit[stride->solution[first]] + clues->of_digit[stride->solution[last]];
}

/* Takes an orbit from `empty`, and adds it to the crowd. */
static const gp_orbit *choose(const gp_stride *stride, crowd *clues, choice *empty)
{
    int chosen = gp_rng_below(stride->rng, empty->count);
    int least = crowding(stride, clues, empty->at[chosen]);
    for (int i = 1; stride->scatters && i < CONTENDERS; i++) {
        int other = gp_rng_below(stride->rng, empty->count);
        int crowded = crowding(stride, clues, empty->at[other]);
        chosen = crowded < least ? other : chosen;
        least = crowded < least ? crowded : least;
    }
    int orbit = empty->at[chosen];
    empty->at[chosen] = empty->at[--empty->count];
    join(stride, clues, orbit);
    return &stride->orbits->at[orbit];
}

/* Adds them to the job's order, at random or else the most crowded first. */
static void list(const gp_stride *stride, const crowd *clues, choice *orbits, gp_dig_job *job)
{
    gp_rng_shuffle(stride->rng, orbits->at, orbits->count, 1);
    int16_t keys[GP_CLASSIC_CELLS];
    for (int i = 0; i < orbits->count; i++)
        keys[i] = (stride->scatters ? crowding(stride, clues, orbits->at[i]) << 7 : 0) + i;
    for (int i = 0; i < orbits->count; i++) {
        int ahead = 0;
        for (int other = 0; other < orbits->count; other++)
            ahead += keys[other] > keys[i];
        job->order[ahead] = stride->orbits->at[orbits->at[i]].cells[0];
    }
    job->order_count = orbits->count;
}

void gp_stride_first(const gp_stride *stride, gp_dig_job *job)
{
    gp_dig_job_init(job, stride->solution, stride->orbits->symmetry, stride->rng);
    if (!stride->scatters)
        return;
    choice rest = {.count = stride->orbits->count};
    for (int i = 0; i < rest.count; i++)
        rest.at[i] = i;
    crowd clues = {0};
    for (int count = 0; count < SCATTERED_CLUES;) {
        const gp_orbit *o = choose(stride, &clues, &rest);
        job->order[rest.count] = o->cells[0];
        count += o->size;
    }
    list(stride, &clues, &rest, job);
    job->order_count = stride->orbits->count;
}

void gp_stride_next(const gp_stride *stride, const uint8_t *digits, int count, gp_dig_job *job)
{
    memcpy(job->solution, stride->solution, sizeof job->solution);
    memcpy(job->digits, digits, sizeof job->digits);
    choice full = {0}, empty = {0};
    for (int i = 0; i < stride->orbits->count; i++) {
        bool is_full = digits[stride->orbits->at[i].cells[0]];
        full.at[full.count] = empty.at[empty.count] = i;
        full.count += is_full;
        empty.count += !is_full;
    }
    crowd clues = {0};
    for (int i = 0; stride->scatters && i < full.count; i++)
        join(stride, &clues, full.at[i]);
    list(stride, &clues, &full, job);
    for (; count > 0 && empty.count > 0; count--) {
        const gp_orbit *o = choose(stride, &clues, &empty);
        for (int i = 0; i < o->size; i++)
            job->digits[o->cells[i]] = job->solution[o->cells[i]];
        job->order[job->order_count++] = o->cells[0];
    }
}
