#include "rate/effort/map.h"

#include "base/bits.h"
#include "base/memory.h"
#include "grid/rules.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

enum { DIGITS = 9, HOUSES = 27, MAX_CANDIDATES = GP_PLAYER_CELLS * DIGITS };

#define FOR_VIEWS(view) _Pragma("GCC unroll 4") for (int(view) = 0; (view) < GP_VIEWS; (view)++)

/* Where a candidate is, in each view. */
typedef struct seat {
    uint8_t owners[GP_VIEWS], planes[GP_VIEWS];
} seat;

static inline void seat_candidate(gp_player_map *map, int candidate, seat *at)
{
    FOR_VIEWS (view) {
        int owner = at->owners[view], plane = map->sizes[view][owner]++;
        map->members[view][owner][plane] = candidate;
        map->start.planes[plane][view] |= UINT64_C(1) << owner;
        at->planes[view] = plane;
    }
}

static int list_empty_cells(const uint8_t *digits, uint8_t cells[GP_CLASSIC_CELLS])
{
    int count = 0;
    for (int cell = 0; cell < GP_CLASSIC_CELLS; cell++) {
        cells[count] = cell;
        count += !digits[cell];
    }
    assert(count <= GP_PLAYER_CELLS);
    return count;
}

static void add_candidates(gp_player_map *map, seat *seats, const uint8_t *solution)
{
    const gp_cell *cells = gp_rules_of_shape(GP_CLASSIC)->cells;
    gp_digits missing[HOUSES] = {0};
    uint8_t holders[HOUSES][DIGITS] = {0};
    int empty_count = map->empty_count;
    for (int index = 0; index < empty_count; index++) {
        int cell = map->cells[index], bit = solution[cell] - 1;
        seats[index] = (seat){.owners = {index, index, index, index}};
        seat_candidate(map, index, &seats[index]);
        for (int view = 0; view < GP_CELL_VIEW; view++) {
            missing[cells[cell].houses[view]] |= 1U << bit;
            holders[cells[cell].houses[view]][bit] = index;
        }
    }
    /* The false digits of seven cells fill a word, which makes few loops for a processor to
     * mispredict. */
    enum { CELLS_OF_WORD = 64 / DIGITS };
    int count = empty_count;
    for (int first = 0; first < empty_count; first += CELLS_OF_WORD) {
        uint64_t word = 0;
        for (int i = 0; i < CELLS_OF_WORD && first + i < empty_count; i++) {
            int cell = map->cells[first + i];
            const uint8_t *houses = cells[cell].houses;
            uint64_t digits = missing[houses[0]] & missing[houses[1]] & missing[houses[2]];
            word |= (digits & ~gp_digit_bit(solution[cell])) << DIGITS * i;
        }
        GP_FOR_BITS (place, word) {
            unsigned index = first + (unsigned)place / DIGITS, bit = (unsigned)place % DIGITS;
            const uint8_t *houses = cells[map->cells[index]].houses;
            seats[count] = (seat){.owners = {holders[houses[0]][bit], holders[houses[1]][bit],
                                             holders[houses[2]][bit], index}};
            seat_candidate(map, count, &seats[count]);
            count++;
        }
    }
    map->candidate_count = count;
}

/* Each true candidate ends all the members of its four groups. */
static void list_true_endings(const gp_player_map *map, const seat *seats)
{
    gp_views *endings = map->endings;
    int stride = 1 + map->plane_count, count = map->candidate_count;
    for (int index = 0; index < map->empty_count; index++)
        FOR_VIEWS (view)
            endings[index * stride][view] = endings[index * stride + 1][view] = UINT64_C(1)
                                                                                << index;
    for (int candidate = map->empty_count; candidate < count; candidate++) {
        seat at = seats[candidate];
        FOR_VIEWS (view) {
            gp_views *plane = endings + 1 + at.planes[view];
            FOR_VIEWS (ender)
                plane[at.owners[ender] * stride][view] |= UINT64_C(1) << at.owners[view];
        }
    }
}

/* A false candidate shares a group with each of four true ones, and ends its members. */
static void list_false_endings(const gp_player_map *map, const seat *seats)
{
    gp_views *endings = map->endings;
    int stride = 1 + map->plane_count, count = map->candidate_count;
    for (int candidate = map->empty_count; candidate < count; candidate++) {
        gp_views *ended = endings + candidate * stride;
        uint16_t rivals[GP_VIEWS * GP_PLANES];
        int rival_count = 0;
        FOR_VIEWS (view) {
            int owner = seats[candidate].owners[view];
            ended[0][view] = UINT64_C(1) << owner;
            memcpy(&rivals[rival_count], map->members[view][owner], sizeof map->members[0][0]);
            rival_count += map->sizes[view][owner];
        }
        for (int i = 0; i < rival_count; i++) {
            const seat *at = &seats[rivals[i]];
            FOR_VIEWS (view)
                ended[1 + at->planes[view]][view] |= UINT64_C(1) << at->owners[view];
        }
    }
}

void gp_player_map_init(gp_player_map *map, const uint8_t *digits, const uint8_t *solution,
                        bool with_false)
{
    uint8_t cells[GP_CLASSIC_CELLS];
    map->empty_count = list_empty_cells(digits, cells);
    memcpy(map->cells, cells, map->empty_count);
    memset(&map->start, 0, sizeof map->start);
    memset(map->sizes, 0, sizeof map->sizes);
    seat seats[MAX_CANDIDATES];
    add_candidates(map, seats, solution);
    memcpy(map->start.open, map->start.planes[0], sizeof map->start.open);
    for (map->plane_count = GP_PLANES; map->plane_count > 1; map->plane_count--) {
        const uint64_t *last = map->start.planes[map->plane_count - 1];
        if (last[0] | last[1] | last[2] | last[3])
            break;
    }
    int count = 1 + (with_false ? map->candidate_count : map->empty_count);
    map->endings = gp_allocate_aligned(count * (1 + map->plane_count), sizeof *map->endings);
    list_true_endings(map, seats);
    if (with_false)
        list_false_endings(map, seats);
}

void gp_player_map_clear(gp_player_map *map)
{
    free(map->endings);
}
