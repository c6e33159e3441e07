/* A puzzle's rules spelled out as tables: positions, houses, marks and peers. Solvers, techniques
 * and drawing read these and never ask which shape they have. */
#pragma once

#include "grid/marks.h"

enum {
    GP_MAX_HOUSES = 135,
    GP_MAX_HOUSES_OF_CELL = 6,
    GP_MAX_PEERS = 64,
    GP_MAX_LOOSE_PEERS = 20,
    GP_CELL_WORDS = (GP_MAX_CELLS + 63) / 64,
    GP_CELL_NAME_SIZE = sizeof "r256c256",
};

/* A jigsaw's regions are its boxes. */
typedef enum { GP_HOUSE_BOX, GP_HOUSE_ROW, GP_HOUSE_COLUMN, GP_HOUSE_EXTRA } gp_house_kind;

typedef struct gp_house {
    gp_house_kind kind;
    /* What a reader calls it, from 1: a line's place in the whole drawing, which the lines of
     * different samurai grids may share; otherwise its place among the houses of its kind. */
    int number;
    bool is_shaded;
    uint16_t cells[GP_MAX_DIGITS]; /* ascending */
} gp_house;

typedef struct gp_cell {
    gp_position position;
    int16_t cage; /* its index among the marks; -1 for none */
    uint8_t house_count;
    uint8_t houses[GP_MAX_HOUSES_OF_CELL]; /* ascending, so any box is first */
    uint8_t places[GP_MAX_HOUSES_OF_CELL]; /* this cell's index in each of those */
    /* Its peers are the cells that must differ from it. The loose ones share no house with it. */
    uint8_t peer_count, loose_count;
    uint8_t loose[GP_MAX_LOOSE_PEERS];
    uint16_t peers[GP_MAX_PEERS];     /* ascending */
    uint64_t peer_set[GP_CELL_WORDS]; /* cell c is bit c % 64 of word c / 64 */
} gp_cell;

typedef struct gp_rules {
    const gp_shape *shape;
    int digits, cell_count, house_count, mark_count;
    bool has_regions, has_loose_peers;
    gp_digits all_digits;
    int16_t cell_at[GP_MAX_SIDE][GP_MAX_SIDE];     /* by row and column; -1 where there is none */
    gp_house houses[GP_MAX_HOUSES];                /* boxes, rows, columns, then extra houses */
    uint8_t lines[GP_MAX_GRIDS][2][GP_MAX_DIGITS]; /* the houses of each grid's rows and columns */
    gp_one_grid grid;
    gp_mark *marks;  /* all but the regions, which are houses */
    gp_cell cells[]; /* cell_count of them */
} gp_rules;

/* The rules of a puzzle whose marks are valid. Pass them to gp_rules_release(). For a shape without
 * marks this is gp_rules_of_shape(), and costs nothing. */
const gp_rules *gp_rules_acquire(const gp_puzzle *puzzle);
/* The same without any marks but the regions, which serves every puzzle with those. */
const gp_rules *gp_rules_acquire_houses(const gp_puzzle *puzzle);
void gp_rules_release(const gp_rules *rules);

/* What all puzzles of a shape share: plain boxes stand in for regions, and there are no marks.
 * Built on first use from any thread, and never freed. */
const gp_rules *gp_rules_of_shape(const gp_shape *shape);

static inline bool gp_rules_sees(const gp_rules *rules, int cell, int other)
{
    return rules->cells[cell].peer_set[other / 64] >> (other % 64) & 1;
}

/* The cage, of any kind, that a cell is in; or NULL. */
static inline const gp_mark *gp_rules_cage_at(const gp_rules *rules, int cell)
{
    return rules->cells[cell].cage < 0 ? NULL : &rules->marks[rules->cells[cell].cage];
}

/* The kind that makes two cells differ although they share no house. */
const gp_kind *gp_rules_parting(const gp_rules *rules, int cell, int other);

/* Writes a name such as "r4c7" and returns `name`. */
char *gp_cell_name(const gp_shape *shape, int cell, char name[GP_CELL_NAME_SIZE]);
