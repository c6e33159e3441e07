/* An editor's own arrangement of a box, such as "samurai (1 / 2) / killer solutions ad".
 *
 * A slash or a line break ends a row, and brackets make one item of several. An item is a puzzle's
 * place in its day, the name of a feature or a shape, `solutions` or `ad`. */
#pragma once

#include "render/week/tiling.h"

/* One node of the tiling. Each comes after its parts, so the last is the whole. */
typedef struct gp_placing {
    gp_tiling_kind kind;
    int first, second; /* the indices of its parts; `first` is a square's puzzle */
} gp_placing;

typedef struct gp_puzzle_names {
    const char *feature, *shape;
} gp_puzzle_names;

/* Checks the syntax alone. */
bool gp_arrangement_check(const char *text, gp_error *error);

/* An array of gp_placing for one day. A name of several puzzles places all that are left, side by
 * side, and one of none is passed over, since days differ. Solutions that are not named go at the
 * foot. Fails unless every puzzle has a place, and `ad` has one just if `has_space`. */
GArray *gp_arrangement_read(const char *text, const gp_puzzle_names *puzzles, int count,
                            bool has_space, gp_error *error);
