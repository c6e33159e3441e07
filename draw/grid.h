/* Drawing a grid of any shape. */
#pragma once

#include "draw/canvas.h"
#include "grid/puzzle.h"
#include "words/symbols.h"

/* A plain value, which callers may adjust. */
typedef struct gp_grid_style {
    /* Weights for a cell of 9 mm. Other cells get more or less, but never under `least_line`. */
    double cell_line, box_line, border_line, cage_line;
    double least_line;
    double digit_scale; /* the type size, as a share of the cell's side */
    double least_type;  /* digits, sums and pencil marks grow to this size where they have room */
    int given_weight;
    int answer_weight;
    double house_tint;  /* extra houses */
    double mark_tint;   /* shaded cells */
    double box_tint;    /* every other box, or 0 */
    double region_tint; /* the step between the shades of a jigsaw's regions, or 0 */
    gp_colour line_colour, given_colour, answer_colour;
    gp_colour tint_colour; /* what all tints are tints of; no key sets it */
} gp_grid_style;

/* What gp_grid_keys fill: a key under [grid] for each field, with the same name. */
typedef struct gp_grid_settings {
    gp_grid_style style;
    const char *symbols; /* for gp_symbols_read() */
} gp_grid_settings;

extern const gp_key gp_grid_keys[];
gp_grid_style gp_grid_style_read(const gp_template *template);

/* What to show. All but the puzzle may be NULL; the arrays are by cell. */
typedef struct gp_grid_view {
    const gp_puzzle *puzzle;
    const uint8_t *answers;      /* shown in the lighter weight where there is no given; 0: none */
    const gp_digits *candidates; /* pencil marks, shown in cells that hold no digit */
    const uint8_t *marks;        /* gp_cell_mark bits */
    const gp_symbols *symbols;
    bool omit_cages; /* and other marks in small type, for answer grids that have no room */
} gp_grid_view;

/* Fills the square at `corner`; no ink falls outside it. */
void gp_grid_draw(gp_canvas *canvas, const gp_grid_style *style, const gp_grid_view *view,
                  gp_point corner, double side);

typedef enum {
    GP_GRID_PENCIL_MARKS = 1 << 0,
    GP_GRID_OMIT_CAGES = 1 << 1,
} gp_grid_need;

/* Whether the shape has marks in small type, such as sums, which need large cells. */
bool gp_grid_has_small_type(const gp_shape *shape);

/* The least side at which all the type in a grid of this shape is the style's `least_type` or
 * more. `needs` holds gp_grid_need bits. In a smaller square the type shrinks to fit. */
double gp_grid_least_side(const gp_grid_style *style, const gp_shape *shape, unsigned needs);

/* A grid's side in cells, with any margin for numbers outside it. */
double gp_grid_cells_across(const gp_shape *shape);

/* The digits that neither a given among a cell's peers nor any one of its marks rules out; 0 for a
 * given's own cell. */
void gp_grid_pencil_marks(const gp_puzzle *puzzle, gp_digits candidates[GP_MAX_CELLS]);
