/* The kinds that only add houses. */
#include "grid/kind.h"

static int diagonal_at(gp_one_grid grid, int layer, gp_position at)
{
    return (layer ? at.row + at.column == grid.digits - 1 : at.row == at.column) ? 0 : -1;
}

static int window_at(gp_one_grid grid, int layer, gp_position at)
{
    (void)grid;
    return layer == 0 && at.row % 4 && at.column % 4 ? at.row / 4 * 2 + at.column / 4 : -1;
}

static int place_in_box(gp_one_grid grid, int layer, gp_position at)
{
    return layer ? -1 : at.row % grid.box_height * grid.box_width + at.column % grid.box_width;
}

static int centre_at(gp_one_grid grid, int layer, gp_position at)
{
    return place_in_box(grid, layer, at) == grid.digits / 2 ? 0 : -1;
}

const gp_kind gp_kind_x = {
    "x", 4, 16, .keeps = GP_KEEPS_ALL, .house_at = diagonal_at, .is_shaded = true,
};

const gp_kind gp_kind_hyper = {
    "hyper", 9, 9, .keeps = GP_KEEPS_ALL, .house_at = window_at, .is_shaded = true,
};

const gp_kind gp_kind_center_dot = {
    "center-dot",      9, 9, GP_BOXES_NEEDED, .keeps = GP_KEEPS_ALL, .house_at = centre_at,
    .is_shaded = true,
};

const gp_kind gp_kind_disjoint = {
    "disjoint", 4, 12, GP_BOXES_NEEDED, .keeps = GP_KEEPS_ALL, .house_at = place_in_box,
};
