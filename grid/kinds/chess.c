/* Cells that are a chess piece's move apart must differ. */
#include "grid/kind.h"

static bool is_knights_move(int rows, int columns)
{
    return rows * columns == 2;
}

static bool is_kings_move(int rows, int columns)
{
    return rows <= 1 && columns <= 1;
}

const gp_kind gp_kind_anti_knight = {
    .name = "anti-knight",
    .least_digits = 4,
    .most_digits = 12,
    .keeps = GP_KEEPS_TURNS | GP_KEEPS_RELABELLING | GP_KEEPS_REVERSAL,
    .reasoning = GP_BY_COMMON_PEERS,
    .parts = is_knights_move,
};

const gp_kind gp_kind_anti_king = {
    .name = "anti-king",
    .least_digits = 4,
    .most_digits = 12,
    .keeps = GP_KEEPS_TURNS | GP_KEEPS_RELABELLING | GP_KEEPS_REVERSAL,
    .reasoning = GP_BY_COMMON_PEERS,
    .parts = is_kings_move,
};
