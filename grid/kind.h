/* A kind of rule, such as cages or thermometers. Each file in grid/kinds/ defines one, and the
 * solver, rater, generator, keys, text form and drawing all work from what it declares.
 *
 * A kind may add houses, make more cells differ, or bring marks: the cages, dots or lines that
 * each puzzle has of its own. */
#pragma once

#include "base/error.h"
#include "grid/digits.h"

enum {
    GP_MAX_MARK_CELLS = 9, /* and so marks are for one grid of at most 9x9 */
    GP_MAX_MARK_TYPES = 4,
    GP_MAX_LAYERS = 2,
};

typedef struct gp_kind gp_kind;
typedef struct gp_duties gp_duties;
typedef struct gp_engine gp_engine;
typedef struct gp_search_listener gp_search_listener;

/* One cage, dot, line or clue. A plain value. */
typedef struct gp_mark {
    const gp_kind *kind;
    uint16_t value; /* the number that is printed with it, if its site has one */
    uint8_t type;   /* an index into the kind's types */
    uint8_t size;
    uint8_t cells[GP_MAX_MARK_CELLS]; /* ascending, unless the kind `is_ordered` */
} gp_mark;

/* Where a kind's marks lie. That decides how they are written in a word and laid out at random. */
typedef enum {
    GP_SITE_NONE,
    GP_SITE_REGIONS, /* connected houses in place of the boxes */
    GP_SITE_CAGES,   /* connected cells with a value; no two cages share a cell */
    GP_SITE_CELLS,   /* one cell */
    GP_SITE_EDGES,   /* two cells side by side */
    GP_SITE_LINES,   /* a path of cells, each touching the next at an edge or a corner */
    GP_SITE_BORDER,  /* a whole row or column, with a value outside the grid */
    GP_SITE_COUNT,
} gp_site;

/* What is drawn for a mark. */
typedef enum {
    GP_GLYPH_NONE,
    GP_GLYPH_DASHED_CAGE,
    GP_GLYPH_BOLD_CAGE,
    GP_GLYPH_DISC,
    GP_GLYPH_SQUARE,
    GP_GLYPH_WHITE_DOT,
    GP_GLYPH_BLACK_DOT,
    GP_GLYPH_BAR,
    GP_GLYPH_LETTER, /* the type's label */
    GP_GLYPH_SIGN,   /* points at the first cell */
    GP_GLYPH_THERMOMETER,
    GP_GLYPH_ARROW,
    GP_GLYPH_OUTSIDE_NUMBER,
} gp_mark_glyph;

typedef struct gp_mark_type {
    const char *name; /* for programs, and the key of its phrases */
    char symbol;      /* in a puzzle's word; 0 where the kind has only one type */
    gp_mark_glyph glyph;
    const char *label; /* printed after any value; may be NULL */
} gp_mark_type;

/* What stays true under a kind. Nothing that is left out is ever assumed. */
typedef enum {
    GP_KEEPS_TURNS = 1 << 0,       /* turning and mirroring the grid with its marks */
    GP_KEEPS_LINE_MOVES = 1 << 1,  /* those moves of lines and bands that keep its houses */
    GP_KEEPS_RELABELLING = 1 << 2, /* digits are only symbols */
    GP_KEEPS_REVERSAL = 1 << 3,    /* the last digit becoming 1, and so on; see `reverse` */
    GP_KEEPS_LOOPS = 1 << 4,       /* the argument of unique rectangles and loops */
    GP_KEEPS_GRAVES = 1 << 5,      /* the argument of the bivalue universal grave */
    GP_KEEPS_ALL = (1 << 6) - 1,
} gp_keeps;

/* How people reason about a kind, which chooses the techniques that rate it. */
typedef enum {
    GP_BY_HOUSES_ALONE,
    GP_BY_LEFTOVERS,
    GP_BY_CAGE_SUMS, /* its marks hold different digits that add up to their value */
    GP_BY_COMMON_PEERS,
    GP_BY_PARITY,
    GP_BY_NEIGHBOURS,
    GP_BY_INEQUALITY,
    GP_BY_THERMOMETER,
    GP_BY_ARROW,
    GP_BY_SANDWICH,
    GP_BY_ARITHMETIC,
} gp_reasoning;

/* The one grid that a kind is applied to. Its cell c is in row c / digits. */
typedef struct gp_one_grid {
    int digits;
    int box_height, box_width; /* 0 unless it has plain boxes */
} gp_one_grid;

typedef enum { GP_BOXES_EITHER_WAY, GP_BOXES_NEEDED, GP_BOXES_REFUSED } gp_box_need;

/* Every field may be left out where it does not apply. */
struct gp_kind {
    const char *name;
    int least_digits, most_digits;
    gp_box_need boxes;
    unsigned keeps; /* gp_keeps bits */
    gp_reasoning reasoning;

    /* The number, from 0, of the extra house that a cell is in, or -1. Houses that overlap go in
     * different layers. */
    int (*house_at)(gp_one_grid grid, int layer, gp_position at);
    bool is_shaded; /* its houses are shown by a tint */

    /* Whether cells so many rows and columns apart must differ. */
    bool (*parts)(int rows, int columns);

    gp_site site;
    gp_mark_type types[GP_MAX_MARK_TYPES];
    bool is_ordered;    /* the order of a mark's cells has meaning */
    bool is_distinct;   /* the digits in one of its marks all differ */
    bool fills_corners; /* its marks are labelled there, so no line may slant across one */
    /* Its last type is for edges that show nothing, and is a rule wherever all marks are shown. */
    bool has_blanks;

    /* The propagator. `candidates` has a set for each of the mark's cells, a filled one's digit
     * alone. It keeps at least those that are part of some way to satisfy the mark, and empties a
     * set if there is none and every cell has one digit. Returns digits that every way uses. */
    gp_digits (*narrow)(const gp_mark *mark, gp_one_grid grid, gp_digits *candidates);
    /* Refuses a mark that no grid could satisfy. The error goes on from "the cage at r1c1 ". */
    bool (*check)(const gp_mark *mark, gp_one_grid grid, gp_error *error);
    /* Changes a mark as the digits are reversed. An ordered mark is also turned round. */
    void (*reverse)(gp_mark *mark, gp_one_grid grid);

    /* For the solver (grid/general/). */
    /* Adds to the duties the sums that its marks leave in zones of at most so many houses, around
     * these filled cells. */
    void (*derive_sums)(gp_duties *duties, const uint8_t *digits, int houses);
    /* A better way on for a search that proves long. It goes through the solutions of the engine's
     * position, which it uses up. False if the listener ended it. */
    bool (*take_over)(gp_engine *engine, const gp_search_listener *listener);

    /* For the generator. */
    bool is_sparse;      /* it drops the marks that a puzzle can do without */
    bool stays_in_boxes; /* it marks no edge between two boxes */
    /* Gives a mark the type and value that its cells' `digits` bear out. `luck` is a random number.
     * Without this it takes the first type that fits. */
    void (*measure)(gp_mark *mark, gp_one_grid grid, const uint8_t *digits, uint64_t luck);
    /* Whether a line that starts with these digits could be made longer. */
    bool (*may_go_on)(const uint8_t *digits, int count);
};
