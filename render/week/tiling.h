/* Squares that tile a rectangle, each with a band of words. A tiling is a tree of rows, whose two
 * parts are equally high, and columns, whose two parts are equally wide:
 *
 *     ┌───────┬───┐
 *     │       │ 2 │    row(1, column(2, 3))
 *     │   1   ├───┤
 *     │       │ 3 │
 *     └───────┴───┘
 *
 * Every tiling's height is a linear function of its width, so it can be sized without a search. */
#pragma once

#include "config/units.h"

#include <glib.h>

enum { GP_MOST_SQUARES = 48 };

typedef struct gp_square {
    double least, most; /* of its side */
    double ideal;       /* its side in proportion to the others' */
} gp_square;

typedef struct gp_squares {
    int count;
    gp_square each[GP_MOST_SQUARES];
    double band; /* the height that each needs besides its side */
    double gap;
} gp_squares;

typedef enum {
    GP_TILING_SQUARE,
    GP_TILING_ROW,
    GP_TILING_COLUMN,
    GP_TILING_REST,  /* takes whatever the others leave */
    GP_TILING_SPACE, /* has a size of its own */
} gp_tiling_kind;

/* A plain value, which points to its parts. The numbers hold only for one of squares alone. */
typedef struct gp_tiling {
    gp_tiling_kind kind;
    bool has_rest, has_space;
    int square;
    const struct gp_tiling *parts[2];
    double slope, offset;           /* height = slope * width + offset */
    double least_width, most_width; /* at which a square reaches its limit */
    double smallest, largest;       /* of side / ideal among its squares, for a width of 1 */
} gp_tiling;

gp_tiling gp_tiling_of_square(const gp_squares *squares, int index);
gp_tiling gp_tiling_join(gp_tiling_kind kind, const gp_tiling *first, const gp_tiling *second,
                         double gap);

static inline double gp_tiling_height(const gp_tiling *tiling, double width)
{
    return tiling->slope * width + tiling->offset;
}

static inline double gp_tiling_width(const gp_tiling *tiling, double height)
{
    return (height - tiling->offset) / tiling->slope;
}

/* Divides all of `box` among the squares of a tiling that has nothing else. Unless the box has the
 * tiling's own shape, their cells are a little too wide or too high for them. */
void gp_tiling_divide(const gp_tiling *tiling, gp_box box, double gap, gp_box *cells);

/* Turns each cell into the box of its square and band. Spare room goes between the squares, so the
 * outer ones stay flush with `area`. */
void gp_squares_settle(const gp_squares *squares, gp_box area, gp_box *cells);

/* The tilings worth trying for any run of the squares, in their order. */
typedef struct gp_tilings gp_tilings;

gp_tilings *gp_tilings_new(const gp_squares *squares);
void gp_tilings_free(gp_tilings *tilings);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(gp_tilings, gp_tilings_free)

/* Of gp_tiling, for the squares from `first` up to `end`: the most even one of each shape. */
const GArray *gp_tilings_of(gp_tilings *tilings, int first, int end);
