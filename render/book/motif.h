/* A puzzle as a pattern of tiles. */
#pragma once

#include "render/book/book.h"

/* The clues of one of the book's puzzles, or of its top left corner: the picture on the title page
 * and the cover. A plain value. */
typedef struct gp_motif {
    int side;
    int box_width, box_height;
    uint8_t digits[9][9]; /* by row and column */
} gp_motif;

gp_motif gp_motif_of(const gp_book *book);

/* The tile at a row and a column, which may lie outside the motif, of one that fills `square`. */
gp_box gp_motif_tile(const gp_motif *motif, gp_box square, int row, int column);
