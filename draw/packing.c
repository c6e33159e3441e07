#include "draw/packing.h"

#include "base/bits.h"

#include <math.h>

/* The room that one digit takes, in type sizes: with a ring and some air, and at the very least. */
#define RINGED 1.24
#define BARE 0.86
#define AIR 0.96         /* the share of its room that a ring may fill */
#define USUAL_SHARE 0.32 /* of the cell's side, for the type */
#define MOST_SHARE 0.38  /* beyond which a candidate looks like an answer */

enum { MOST_AT_EASE = 4 };

/* The table in which a cell's candidates stand. */
typedef struct ranks {
    int columns, rows;
    gp_size slot;
} ranks;

/* Of a number such as 16, against one digit. */
static double width_of(const gp_shape *shape)
{
    return shape->digits > 9 ? 1.3 : 1;
}

static ranks best_ranks(const gp_shape *shape, gp_box area, int count)
{
    ranks best = {1, count, {area.width, area.height / count}};
    for (int columns = 2; columns <= count; columns++) {
        int rows = (count + columns - 1) / columns;
        gp_size slot = {area.width / columns, area.height / rows};
        /* A few are ringed, and a ring is as high as it is wide. */
        double wide = count > MOST_AT_EASE ? width_of(shape) : 1;
        double gain =
            fmin(slot.width / wide, slot.height) - fmin(best.slot.width / wide, best.slot.height);
        if (gain > 0 || (gain == 0 && rows < best.rows))
            best = (ranks){columns, rows, slot};
    }
    return best;
}

static double ringed_size(const gp_shape *shape, gp_size slot)
{
    return fmin(slot.width, slot.height) / (RINGED * width_of(shape));
}

static double bare_size(const gp_shape *shape, gp_size slot)
{
    return fmin(slot.width / width_of(shape), slot.height) / BARE;
}

gp_packed_mark gp_packing_place(const gp_grid_style *style, const gp_shape *shape,
                                const gp_grid_metrics *metrics, gp_position position,
                                gp_digits shown, int digit)
{
    gp_box cell = gp_metrics_cell(metrics, position), area = metrics->pencil_area;
    int count = gp_bits_count(shown), index = gp_bits_count(shown & (gp_digit_bit(digit) - 1));
    ranks table = best_ranks(shape, area, count);
    double size = fmin(USUAL_SHARE * metrics->cell, ringed_size(shape, table.slot));
    size = fmax(size, fmin(style->least_type, MOST_SHARE * metrics->cell));
    size = fmin(size, bare_size(shape, table.slot));

    int row = index / table.columns, column = index % table.columns;
    int in_row = MIN(table.columns, count - row * table.columns);
    gp_point centre = {cell.x + area.x + area.width / 2 +
                           (column - (in_row - 1) / 2.0) * table.slot.width,
                       cell.y + area.y + (row + 0.5) * table.slot.height};
    double across = RINGED * width_of(shape) * size;
    gp_size ring = {AIR * fmin(across, table.slot.width), AIR * fmin(across, table.slot.height)};
    return (gp_packed_mark){
        {centre.x - ring.width / 2, centre.y - ring.height / 2, ring.width, ring.height}, size};
}

double gp_packing_least_cell(const gp_grid_style *style, const gp_shape *shape, int count)
{
    const double any_side = 1000;
    gp_grid_metrics metrics = gp_grid_measure(style, shape, (gp_point){0}, any_side, false);
    gp_size slot = best_ranks(shape, metrics.pencil_area, count).slot;
    double size = count > MOST_AT_EASE ? bare_size(shape, slot) : ringed_size(shape, slot);
    return style->least_type / fmin(size / metrics.cell, MOST_SHARE);
}
