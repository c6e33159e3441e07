#include "formats/scan/lattice.h"

#include <math.h>

gp_spot gp_lattice_spot(const gp_lattice *lattice, float x, float y)
{
    int column = CLAMP((int)x, 0, lattice->columns - 1), row = CLAMP((int)y, 0, lattice->rows - 1);
    const gp_spot *upper = &lattice->nodes[row][column], *lower = &lattice->nodes[row + 1][column];
    x -= column;
    y -= row;
    return (upper[0] * (1 - x) + upper[1] * x) * (1 - y) + (lower[0] * (1 - x) + lower[1] * x) * y;
}

gp_spot gp_lattice_locate(const gp_lattice *lattice, gp_spot spot)
{
    gp_spot origin = lattice->nodes[0][0];
    gp_spot right = (lattice->nodes[0][lattice->columns] - origin) / (float)lattice->columns;
    gp_spot down = (lattice->nodes[lattice->rows][0] - origin) / (float)lattice->rows;
    spot -= origin;
    return (gp_spot_cross(spot, down) + gp_spot_cross(right, spot) * I) /
           gp_spot_cross(right, down);
}

bool gp_lattice_covers(const gp_lattice *lattice, gp_spot spot, float margin)
{
    gp_spot at = gp_lattice_locate(lattice, spot);
    return crealf(at) > -margin && crealf(at) < lattice->columns + margin && cimagf(at) > -margin &&
           cimagf(at) < lattice->rows + margin;
}

gp_stroke gp_lattice_side(const gp_lattice *lattice, const gp_greys *page, int row, int column,
                          bool is_left)
{
    gp_spot start = lattice->nodes[row][column];
    gp_spot right = gp_lattice_spot(lattice, column + 1, row) - start;
    gp_spot down = gp_lattice_spot(lattice, column, row + 1) - start;
    gp_spot along = is_left ? down : right;
    return gp_stroke_find(page, start + 0.15F * along, 0.7F * along, is_left ? right : down, 0.07F);
}

void gp_lattice_turn(gp_lattice *lattice)
{
    gp_lattice before = *lattice;
    for (int row = 0; row <= before.rows; row++)
        for (int column = 0; column <= before.columns; column++)
            lattice->nodes[row][column] = before.nodes[column][before.rows - row];
}
