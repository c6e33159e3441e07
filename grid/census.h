/* Counts a shape's full grids by classes of the first band, after Felgenhauer and Jarvis. It shares
 * nothing with the solvers or the symmetries, so that it can check them.
 *
 * A band is the rows of one line of boxes, with the grid turned so that there are fewest bands. In
 * a Latin square it is the first two rows. How many ways there are to go on from a band depends
 * only on which digits each of its columns holds. */
#pragma once

#include "base/error.h"
#include "grid/shape.h"

__extension__ typedef unsigned __int128 gp_grid_count;

enum { GP_CENSUS_COLUMNS = 9, GP_GRID_COUNT_TEXT = 56 };

/* The bands that new names for digits and a new order of columns make of each other, with the
 * digits of each column in any order. */
typedef struct gp_band_class {
    uint16_t columns[GP_CENSUS_COLUMNS]; /* the digits in each, for one of the class */
    uint64_t bands;
    uint64_t completions; /* of each band */
} gp_band_class;

typedef struct gp_census {
    const gp_shape *shape;
    int band_rows;
    int class_count;
    gp_band_class *classes;
    gp_grid_count grids;
    struct gp_census_tables *tables;
} gp_census;

/* Fails for a shape with other rules than houses, or too large to count in a minute. */
bool gp_census_take(const gp_shape *shape, gp_census *census, gp_error *error);
void gp_census_clear(gp_census *census);

/* The class of a full grid's first band. */
int gp_census_class_of(const gp_census *census, const uint8_t *digits);

/* With a comma between thousands. Returns a pointer into `text`. */
const char *gp_grid_count_text(gp_grid_count count, char text[GP_GRID_COUNT_TEXT]);
