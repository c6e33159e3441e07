#include "rate/effort/map.h"

#include "base/bits.h"
#include "base/memory.h"
#include "grid/rules.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

enum { DIGITS = 9, HOUSES = 27, MAX_CANDIDATES = GP_PLAYER_CELLS * DIGITS };

#define FOR_VIEWS(view) _Pragma("GCC unroll 4") for (int(view) = 0; (view) < GP_VIEWS; (view)++)

/* Where a candidate is in each view: its group's owner, as a number and as a set, and its plane, as
 * a word among its endings. */
typedef struct seat {
    uint8_t owners[GP_VIEWS], words[GP_VIEWS];
    gp_views bits;
} seat;

static inline void seat_candidate(gp_player_map *map, int candidate, const int owners[GP_VIEWS],
                                  seat *at)
{
    FOR_VIEWS (view) {
        int owner = at->owners[view] = owners[view], plane = map->sizes[view][owner]++;
        map->members[view][owner][plane] = candidate;
        map->start.planes[plane][view] |= at->bits[view] = UINT64_C(1) << owner;
        at->words[view] = (1 + plane) * GP_VIEWS + view;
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
        seat_candidate(map, index, (int[]){index, index, index, index}, &seats[index]);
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
            const int owners[] = {holders[houses[0]][bit], holders[houses[1]][bit],
                                  holders[houses[2]][bit], index};
            seat_candidate(map, count, owners, &seats[count]);
            count++;
        }
    }
    map->candidate_count = count;
}

static inline void end_candidate(uint64_t *restrict ended, const seat *restrict at)
{
    FOR_VIEWS (view)
        ended[at->words[view]] |= at->bits[view];
}

/* Each true candidate ends all the members of its four groups. */
static void list_true_endings(const gp_player_map *map, const seat *seats)
{
    uint64_t *endings[GP_PLAYER_CELLS];
    for (int index = 0; index < map->empty_count; index++) {
        endings[index] = *gp_player_map_ended(map, index);
        memcpy(endings[index], seats[index].bits, sizeof seats->bits);
        end_candidate(endings[index], &seats[index]);
    }
    for (const seat *at = seats + map->empty_count; at < seats + map->candidate_count; at++)
        FOR_VIEWS (view)
            end_candidate(endings[at->owners[view]], at);
}

/* A false candidate shares a group with each of four true ones, and ends its members. */
static void list_false_endings(const gp_player_map *map, const seat *seats)
{
    for (int candidate = map->empty_count; candidate < map->candidate_count; candidate++) {
        uint64_t *ended = *gp_player_map_ended(map, candidate);
        uint16_t rivals[GP_VIEWS * GP_PLANES];
        int count = 0;
        memcpy(ended, seats[candidate].bits, sizeof seats->bits);
        FOR_VIEWS (view) {
            int owner = seats[candidate].owners[view];
            memcpy(&rivals[count], map->members[view][owner], sizeof map->members[0][0]);
            count += map->sizes[view][owner];
        }
        for (int i = 0; i < count; i++)
            end_candidate(ended, &seats[rivals[i]]);
    }
}

void gp_player_map_init(gp_player_map *map, const uint8_t *digits, const uint8_t *solution,
                        bool with_false)
{
    uint8_t cells[GP_CLASSIC_CELLS];
    map->empty_count = list_empty_cells(digits, cells);
    map->has_false = with_false;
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
