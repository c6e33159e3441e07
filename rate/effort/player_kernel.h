/* The moves of the simulated player, for runs_kernel.h. */
#pragma once

#include "base/bits.h"
#include "base/rng.h"
#include "rate/effort/map.h"

#define KERNEL static inline __attribute__((always_inline)) RUNS_TARGET

typedef uint64_t vector __attribute__((vector_size(RUNS_WIDTH * sizeof(uint64_t)), may_alias));
#define VECTOR(views, first) (*(vector *)&(views)[first])

/* What differs between paths: how many members a set has, and which has `rank` others below it. */
#if RUNS_WIDTH == 4
#include <immintrin.h>

KERNEL unsigned size_of(uint64_t set)
{
    return __builtin_popcountll(set);
}

KERNEL int member_at(uint64_t set, unsigned rank)
{
    return (int)_tzcnt_u64(_pdep_u64(UINT64_C(1) << rank, set));
}

#else
#define BYTES UINT64_C(0x0101010101010101)

/* In each byte, the members in it and in those below. */
KERNEL uint64_t running_totals(uint64_t set)
{
    set -= set >> 1 & 0x55 * BYTES;
    set = (set & 0x33 * BYTES) + (set >> 2 & 0x33 * BYTES);
    return ((set + (set >> 4)) & 0x0F * BYTES) * BYTES;
}

/* Of eight running totals, the first above `rank`; as its byte's lowest bit. */
KERNEL int first_above(uint64_t totals, unsigned rank)
{
    return gp_bits_first((totals + (0x7F - rank) * BYTES) & 0x80 * BYTES) - 7;
}

KERNEL unsigned size_of(uint64_t set)
{
    return gp_bits_count(set);
}

KERNEL int member_at(uint64_t set, unsigned rank)
{
    uint64_t totals = running_totals(set);
    int first = first_above(totals, rank);
    rank -= totals << 8 >> first & 0xFF;
    uint64_t bit_a_byte = (set >> first & 0xFF) * BYTES & UINT64_C(0x8040201008040201);
    return first + first_above(((bit_a_byte + 0x7F * BYTES) >> 7 & BYTES) * BYTES, rank) / 8;
}

#endif

/* A map, with its count of planes where the compiler may know it for a constant. */
typedef struct ground {
    const gp_player_map *map;
    int plane_count;
} ground;

/* Calls `function(ground, ...)`, in a copy of its own for each usual count of planes. */
#define ON_GROUND(function, map, ...)                                    \
    ((map)->plane_count == 5   ? function((ground){map, 5}, __VA_ARGS__) \
     : (map)->plane_count == 6 ? function((ground){map, 6}, __VA_ARGS__) \
     : (map)->plane_count == 7 ? function((ground){map, 7}, __VA_ARGS__) \
                               : function((ground){map, (map)->plane_count}, __VA_ARGS__))

KERNEL gp_views *ended_by(ground on, int candidate)
{
    return on.map->endings + (size_t)candidate * (1 + on.plane_count);
}

KERNEL gp_player start_on(const gp_player_map *map)
{
    gp_player player = {.left = map->start};
    for (int view = 0; view < GP_VIEWS; view++)
        player.singles[view] = map->start.open[view] & ~map->start.planes[1][view];
    return player;
}

/* Places an empty cell's true digit, for a player who has placed no false one. */
KERNEL void fill(gp_player *player, ground on, int empty_cell)
{
    gp_views *ended = ended_by(on, empty_cell);
    gp_planes *left = &player->left;
    for (int view = 0; view < GP_VIEWS; view += RUNS_WIDTH) {
        vector rivals = {0};
#pragma GCC unroll 8
        for (int plane = 1; plane < GP_PLANES; plane++)
            if (plane < on.plane_count)
                rivals |= VECTOR(left->planes[plane], view) &= ~VECTOR(ended[1 + plane], view);
        vector empty = VECTOR(left->open, view) &= ~VECTOR(ended[0], view);
        VECTOR(left->planes[0], view) = empty;
        VECTOR(player->singles, view) = empty & ~rivals;
    }
}

/* Places any candidate that is left. Returns false if some group then has none. */
KERNEL bool try_candidate(const gp_player *before, ground on, int candidate, gp_player *after)
{
    gp_views *ended = ended_by(on, candidate);
    vector starved = {0};
    for (int view = 0; view < GP_VIEWS; view += RUNS_WIDTH) {
        vector once = {0}, twice = {0};
#pragma GCC unroll 9
        for (int plane = 0; plane < GP_PLANES; plane++) {
            if (plane >= on.plane_count)
                break;
            vector members = VECTOR(after->left.planes[plane], view) =
                VECTOR(before->left.planes[plane], view) & ~VECTOR(ended[1 + plane], view);
            twice |= once & members;
            once |= members;
        }
        VECTOR(after->singles, view) = once & ~twice;
        VECTOR(after->left.open, view) = VECTOR(before->left.open, view) & ~VECTOR(ended[0], view);
        starved |= VECTOR(after->left.open, view) & ~once;
    }
    uint64_t any = 0;
    for (int i = 0; i < RUNS_WIDTH; i++)
        any |= starved[i];
    return !any;
}

typedef struct open_move {
    int empty_cell, view; /* its group; the cell is -1 if there is no single */
    int hidden_count;     /* pairs of a house and a digit with one place */
} open_move;

/* Picks a hidden single at random, or else a naked one. */
KERNEL open_move choose(const gp_player *player, gp_rng *rng)
{
    /* Volatile, since loading a word is quicker than taking it out of a vector. */
    const volatile uint64_t *singles = player->singles;
    unsigned before[GP_VIEWS] = {0, size_of(singles[0])}; /* the singles in earlier views */
    before[2] = before[1] + size_of(singles[1]);
    before[3] = before[2] + size_of(singles[2]);
    unsigned hidden_count = before[GP_CELL_VIEW], naked_count = size_of(singles[GP_CELL_VIEW]);
    if (hidden_count + naked_count == 0)
        return (open_move){.empty_cell = -1};
    unsigned rank = gp_rng_below(rng, hidden_count ? hidden_count : naked_count);
    int view = (rank >= before[1]) + (rank >= before[2]) + (rank >= before[3]);
    return (open_move){member_at(singles[view], rank - before[view]), view, hidden_count};
}

/* The candidate that a single leaves. */
KERNEL int candidate_of(const gp_player *player, ground on, open_move single)
{
    size_t planes = 0; /* the only one, that is */
#pragma GCC unroll 9
    for (int plane = 1; plane < GP_PLANES; plane++)
        if (plane < on.plane_count)
            planes += plane * (player->left.planes[plane][single.view] >> single.empty_cell & 1);
    return on.map->members[single.view][single.empty_cell][planes];
}
