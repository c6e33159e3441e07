#include "render/book/motif.h"

#include "grid/rules.h"

#include <math.h>

enum { MOTIF_SIDE = 9 };

/* Best is a plain 9x9 grid, and then whatever comes nearest to one. */
static const gp_record *motif_puzzle(const gp_book *book)
{
    const gp_book_puzzle *best = book->puzzles;
    for (int i = 1; i < book->puzzle_count && best->shape != GP_CLASSIC; i++) {
        const gp_shape *shape = book->puzzles[i].shape;
        if (shape == GP_CLASSIC ||
            abs(shape->digits - MOTIF_SIDE) < abs(best->shape->digits - MOTIF_SIDE))
            best = &book->puzzles[i];
    }
    return best->record;
}

gp_motif gp_motif_of(const gp_book *book)
{
    const gp_record *record = motif_puzzle(book);
    const gp_shape *shape = record->puzzle.shape;
    const gp_rules *rules = gp_rules_of_shape(shape);
    gp_motif motif = {.side = MIN(MOTIF_SIDE, shape->digits),
                      .box_width = shape->box_width,
                      .box_height = shape->box_height};
    for (int row = 0; row < motif.side; row++) {
        for (int column = 0; column < motif.side; column++) {
            int cell = rules->cell_at[row][column];
            /* A killer has no clues, so it shows a third of its digits, a step out of place. */
            int digit = record->solution[cell];
            bool shown = (digit + row * column) % 3 == 0;
            motif.digits[row][column] = gp_shape_needs_numbers(shape)
                                            ? shown * (digit % shape->digits + 1)
                                            : record->puzzle.digits[cell];
        }
    }
    return motif;
}

/* Boxes are set apart by a wider gap. */
static double tile_start(int index, int box, int side, double *pitch, double length)
{
    static const double gap = 0.08;
    static const double box_gap = 0.16;
    int boxes = (side + box - 1) / box;
    *pitch = length / (side - gap + (boxes - 1) * box_gap);
    double start = *pitch * (index + floor((double)index / box) * box_gap);
    *pitch *= 1 - gap;
    return start;
}

gp_box gp_motif_tile(const gp_motif *motif, gp_box square, int row, int column)
{
    gp_box tile;
    tile.x =
        square.x + tile_start(column, motif->box_width, motif->side, &tile.width, square.width);
    tile.y =
        square.y + tile_start(row, motif->box_height, motif->side, &tile.height, square.height);
    return tile;
}
