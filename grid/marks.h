/* A puzzle's marks: its regions, cages, dots, signs, lines and outside clues.
 *
 * They are kept by kind and then by cell, so that equal puzzles have equal bytes. To build a
 * puzzle, add its marks in any order and then call gp_marks_sort(), or gp_marks_settle() from
 * grid/text.h if they come from outside. */
#pragma once

#include "grid/puzzle.h"

enum { GP_MAX_MARKS = GP_MARK_BYTES / 3 + 1, GP_NO_GROUP = 0xFF, GP_MAX_EDGES = 144 };

/* The mark's kind must be one of the shape's. False if the puzzle has no room for it. */
bool gp_marks_add(gp_puzzle *puzzle, const gp_mark *mark);
void gp_marks_sort(gp_puzzle *puzzle);

/* Reads the mark at `*at`, which starts as 0, and moves on. False after the last. */
bool gp_marks_next(const gp_puzzle *puzzle, int *at, gp_mark *mark);

/* Runs the statement that follows with `gp_mark mark` at each of a puzzle's marks. */
#define GP_FOR_MARKS(mark, puzzle)                          \
    for (int mark##_at = 0; mark##_at >= 0; mark##_at = -1) \
        for (gp_mark(mark); gp_marks_next(puzzle, &mark##_at, &(mark));)

/* Returns how many there are. */
int gp_marks_list(const gp_puzzle *puzzle, gp_mark marks[GP_MAX_MARKS]);

/* The puzzle as it would be in a shape that lacks some of its kinds. */
gp_puzzle gp_marks_keep(const gp_puzzle *puzzle, const gp_shape *shape);

/* Whether an edge without a mark of this kind is a rule too. */
bool gp_marks_are_all_shown(const gp_puzzle *puzzle, const gp_kind *kind);
/* Makes it so, for a kind that `has_blanks`. False if the puzzle has no room. */
bool gp_marks_show_all(gp_puzzle *puzzle, const gp_kind *kind);

/* Regions or cages as a picture. */
typedef struct gp_groups {
    uint8_t of_cell[GP_CLASSIC_CELLS]; /* a number below 81, or GP_NO_GROUP */
    uint16_t values[GP_CLASSIC_CELLS]; /* by group */
} gp_groups;

/* Those of the shape's kind at that site, numbered in the order of their first cells. */
gp_groups gp_marks_groups(const gp_puzzle *puzzle, gp_site site);
/* Adds a mark of the first type for each group. Fails for one that is too large. */
bool gp_marks_add_groups(gp_puzzle *puzzle, gp_site site, const gp_groups *groups, gp_error *error);

/* The edges between neighbours are numbered from 0: those within rows by rows, and then those
 * within columns. */
static inline int gp_edge_count(const gp_shape *shape)
{
    return 2 * shape->digits * (shape->digits - 1);
}

gp_mark gp_mark_on_edge(const gp_shape *shape, const gp_kind *kind, int edge);
int gp_mark_edge(const gp_shape *shape, const gp_mark *mark);

/* The lines of a grid are numbered from 0: the rows, and then the columns. */
gp_mark gp_mark_on_line(const gp_shape *shape, const gp_kind *kind, int line);
int gp_mark_line(const gp_shape *shape, const gp_mark *mark);

static inline const gp_mark_type *gp_mark_type_of(const gp_mark *mark)
{
    return &mark->kind->types[mark->type];
}

/* Its cells, in the type that houses have. Returns `cells`. */
static inline const uint16_t *gp_mark_cells(const gp_mark *mark, uint16_t cells[GP_MAX_MARK_CELLS])
{
    for (int i = 0; i < mark->size; i++)
        cells[i] = mark->cells[i];
    return cells;
}

int gp_kind_type_count(const gp_kind *kind);

/* Sorts its cells, unless their order has meaning. */
void gp_mark_tidy(gp_mark *mark);
/* Turns the order of its cells round. */
void gp_mark_turn_round(gp_mark *mark);

/* Whether the mark can still be satisfied around these digits, with 0 for an empty cell. For a full
 * grid that is exact. */
bool gp_mark_allows(const gp_mark *mark, const gp_shape *shape, const uint8_t *digits);
