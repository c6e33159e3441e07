/* A simulated player of classic puzzles, who sees only what placed digits rule out. It makes
 * thousands of moves for each puzzle measured, so a move is a few operations on words, with nothing
 * for a processor to mispredict.
 *
 * A unique classic puzzle has at most 64 empty cells, so a set of them is a word. Each empty cell
 * stands for four groups of candidates, its views: the places for its true digit in its box, row
 * and column, and its own candidates. That is every group once. The true candidate is the first
 * member of each, and plane p has a bit for every group whose p-th member is still possible:
 *
 *                  box      row      column   cell
 *     empty cell   0 1 2 .  0 1 2 .  0 1 2 .  0 1 2 .
 *     open         1 1 1    1 1 1    1 1 1    1 1 1      no member has been placed
 *     plane 0      1 1 1    1 1 1    1 1 1    1 1 1
 *     plane 1      1 0 1    1 1 0    0 1 1    1 1 0
 *     plane 2      1 0 0    0 1 0    0 0 1    0 1 0
 *     singles      0 1 0    0 0 1    1 0 0    0 0 1      in exactly one plane */
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum { GP_PLAYER_CELLS = 64, GP_PLANES = 9, GP_VIEWS = 4, GP_CELL_VIEW = 3 };

/* A set of empty cells for each view. */
typedef uint64_t gp_views[GP_VIEWS];

typedef struct gp_planes {
    _Alignas(sizeof(gp_views)) gp_views open;
    gp_views planes[GP_PLANES];
} gp_planes;

/* A plain value. */
typedef struct gp_player {
    gp_planes left;
    gp_views singles;
} gp_player;

/* A position that players start from. Its candidates are numbered: first the true ones, as their
 * empty cells are, and then the false ones. */
typedef struct gp_player_map {
    int empty_count, candidate_count, plane_count;
    bool has_false;                 /* false candidates may be placed too */
    uint8_t cells[GP_PLAYER_CELLS]; /* the grid's cell for each empty cell */
    uint8_t sizes[GP_VIEWS][GP_PLAYER_CELLS];
    uint16_t members[GP_VIEWS][GP_PLAYER_CELLS][GP_PLANES];
    gp_views *endings; /* see gp_player_map_ended() */
    gp_planes start;
} gp_player_map;

/* For a unique classic position. Unless `with_false`, only true digits may be placed. */
void gp_player_map_init(gp_player_map *map, const uint8_t *digits, const uint8_t *solution,
                        bool with_false);
void gp_player_map_clear(gp_player_map *map);

/* What placing a candidate takes away: from `open`, and then from each of the map's planes. */
static inline gp_views *gp_player_map_ended(const gp_player_map *map, int candidate)
{
    return map->endings + candidate * (1 + map->plane_count);
}
