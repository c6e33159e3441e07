#include "rate/effort/player.h"

#include "base/bits.h"
#include "base/memory.h"
#include "grid/rules.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

enum { DIGITS = 9, HOUSES = 27, MAX_CANDIDATES = GP_PLAYER_CELLS * DIGITS };

#define BYTES UINT64_C(0x0101010101010101)

/* Where a candidate is, in each view. */
typedef struct seat {
    uint8_t owners[GP_VIEWS], planes[GP_VIEWS];
} seat;

static void add_candidate(gp_player_map *map, seat *seats, const uint8_t owners[GP_VIEWS])
{
    int candidate = map->candidate_count++;
    for (int view = 0; view < GP_VIEWS; view++) {
        int owner = owners[view], plane = map->sizes[view][owner]++;
        map->members[view][owner][plane] = candidate;
        map->start.left.planes[plane].of[view] |= UINT64_C(1) << owner;
        seats[candidate].owners[view] = owner;
        seats[candidate].planes[view] = plane;
    }
}

static void add_candidates(gp_player_map *map, seat *seats, const uint8_t *digits,
                           const uint8_t *solution)
{
    const gp_cell *cells = gp_rules_of_shape(GP_CLASSIC)->cells;
    gp_digits missing[HOUSES] = {0};
    uint8_t holders[HOUSES][DIGITS] = {0};
    for (int cell = 0; cell < GP_CLASSIC_CELLS; cell++) {
        if (digits[cell])
            continue;
        int index = map->empty_count++;
        assert(index < GP_PLAYER_CELLS);
        map->cells[index] = cell;
        add_candidate(map, seats, (const uint8_t[]){index, index, index, index});
        for (int view = 0; view < GP_CELL_VIEW; view++) {
            missing[cells[cell].houses[view]] |= gp_digit_bit(solution[cell]);
            holders[cells[cell].houses[view]][solution[cell] - 1] = index;
        }
    }
    for (int index = 0; index < map->empty_count; index++) {
        const uint8_t *houses = cells[map->cells[index]].houses;
        gp_digits candidates = missing[houses[0]] & missing[houses[1]] & missing[houses[2]];
        GP_FOR_BITS (bit, candidates & ~gp_digit_bit(solution[map->cells[index]]))
            add_candidate(map, seats,
                          (const uint8_t[]){holders[houses[0]][bit], holders[houses[1]][bit],
                                            holders[houses[2]][bit], index});
    }
}

/* A candidate is ended by every member of its groups, of which only the true ones may matter. */
static void list_endings(gp_player_map *map, seat at, int candidate, bool with_false)
{
    gp_planes *ended = map->ended;
    const uint64_t bits[GP_VIEWS] = {UINT64_C(1) << at.owners[0], UINT64_C(1) << at.owners[1],
                                     UINT64_C(1) << at.owners[2], UINT64_C(1) << at.owners[3]};
    for (int view = 0; view < GP_VIEWS; view++) {
        const uint16_t *members = map->members[view][at.owners[view]];
        int count = with_false ? map->sizes[view][at.owners[view]] : 1;
        for (int i = 0; i < count; i++) {
            gp_views *planes = ended[members[i]].planes;
            planes[at.planes[0]].of[0] |= bits[0];
            planes[at.planes[1]].of[1] |= bits[1];
            planes[at.planes[2]].of[2] |= bits[2];
            planes[at.planes[3]].of[3] |= bits[3];
        }
        if (at.planes[view] < count)
            ended[candidate].open.of[view] = bits[view];
    }
}

static inline void fill(gp_player *player, int plane_count, const gp_planes *ended)
{
    gp_planes *left = &player->left;
    gp_view_pair first = {0}, second = {0};
    for (int plane = 1; plane < plane_count; plane++) {
        first |= left->planes[plane].pairs[0] &= ~ended->planes[plane].pairs[0];
        second |= left->planes[plane].pairs[1] &= ~ended->planes[plane].pairs[1];
    }
    gp_view_pair empty = left->open.pairs[0] & ~ended->open.pairs[0];
    left->open.pairs[0] = left->open.pairs[1] = empty;
    left->planes[0].pairs[0] = left->planes[0].pairs[1] = empty;
    player->singles.pairs[0] = empty & ~first;
    player->singles.pairs[1] = empty & ~second;
}

void gp_player_map_init(gp_player_map *map, const uint8_t *digits, const uint8_t *solution,
                        bool with_false)
{
    seat seats[MAX_CANDIDATES];
    map->empty_count = map->candidate_count = 0;
    map->start = (gp_player){0};
    memset(map->sizes, 0, sizeof map->sizes);
    add_candidates(map, seats, digits, solution);
    for (map->plane_count = GP_PLANES; map->plane_count > 1; map->plane_count--) {
        const uint64_t *last = map->start.left.planes[map->plane_count - 1].of;
        if (last[0] | last[1] | last[2] | last[3])
            break;
    }
    map->ended =
        gp_allocate(1 + (with_false ? map->candidate_count : map->empty_count), sizeof *map->ended);
    for (int candidate = 0; candidate < map->candidate_count; candidate++)
        list_endings(map, seats[candidate], candidate, with_false);
    map->start.left.open = map->start.left.planes[0];
    fill(&map->start, map->plane_count, &(const gp_planes){0});
}

void gp_player_map_clear(gp_player_map *map)
{
    free(map->ended);
}

void gp_player_fill(gp_player *player, const gp_player_map *map, int empty_cell)
{
    fill(player, map->plane_count, &map->ended[empty_cell]);
}

bool gp_player_try(gp_player *player, const gp_player_map *map, int candidate)
{
    const gp_planes *ended = &map->ended[candidate];
    gp_planes *left = &player->left;
    gp_view_pair starved = {0};
    int plane_count = map->plane_count;
    for (int pair = 0; pair < GP_VIEWS / 2; pair++) {
        gp_view_pair once = {0}, twice = {0};
        for (int plane = 0; plane < plane_count; plane++) {
            gp_view_pair members = left->planes[plane].pairs[pair] &=
                ~ended->planes[plane].pairs[pair];
            twice |= once & members;
            once |= members;
        }
        player->singles.pairs[pair] = once & ~twice;
        starved |= ~once & (left->open.pairs[pair] &= ~ended->open.pairs[pair]);
    }
    return !(starved[0] | starved[1]);
}

/* How many bits each byte has set. */
static gp_view_pair byte_counts(gp_view_pair bits)
{
    bits -= bits >> 1 & 0x55 * BYTES;
    bits = (bits & 0x33 * BYTES) + (bits >> 2 & 0x33 * BYTES);
    return (bits + (bits >> 4)) & 0x0F * BYTES;
}

/* Of eight running totals, one in each byte, the first above `rank`; as the byte's lowest bit. */
static int first_above(uint64_t totals, int rank)
{
    return gp_bits_first((totals + (0x7F - rank) * BYTES) & 0x80 * BYTES) - 7;
}

/* The member of a set that has `rank` others below it, given the running totals of its bytes. */
static int member_at(uint64_t set, uint64_t totals, int rank)
{
    int first = first_above(totals, rank);
    rank -= totals << 8 >> first & 0xFF;
    uint64_t bit_a_byte = (set >> first & 0xFF) * BYTES & UINT64_C(0x8040201008040201);
    return first + first_above(((bit_a_byte + 0x7F * BYTES) >> 7 & BYTES) * BYTES, rank) / 8;
}

gp_open_move gp_player_choose(const gp_player *player, gp_rng *rng)
{
    const gp_views counts = {
        .pairs = {byte_counts(player->singles.pairs[0]), byte_counts(player->singles.pairs[1])}};
    int before[GP_VIEWS] = {0}; /* the singles in earlier views */
    before[1] = counts.of[0] * BYTES >> 56;
    before[2] = (counts.of[0] + counts.of[1]) * BYTES >> 56;
    before[3] = (counts.of[0] + counts.of[1] + counts.of[2]) * BYTES >> 56;
    int hidden_count = before[GP_CELL_VIEW];
    int total = hidden_count ? hidden_count : (int)(counts.of[GP_CELL_VIEW] * BYTES >> 56);
    if (total == 0)
        return (gp_open_move){.empty_cell = -1};
    int rank = gp_rng_below(rng, total);
    int view = (rank >= before[1]) + (rank >= before[2]) + (rank >= before[3]);
    int cell = member_at(player->singles.of[view], counts.of[view] * BYTES, rank - before[view]);
    return (gp_open_move){cell, view, hidden_count};
}

int gp_player_candidate(const gp_player *player, const gp_player_map *map, gp_open_move single)
{
    int plane = 0;
    for (int other = 1; other < map->plane_count; other++)
        plane += other * (player->left.planes[other].of[single.view] >> single.empty_cell & 1);
    return map->members[single.view][single.empty_cell][plane];
}
