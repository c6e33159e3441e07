#include "formats/scan/scanned.h"

gp_puzzle gp_scanned_puzzle(const gp_scanned *grid)
{
    gp_puzzle puzzle;
    gp_puzzle_init(&puzzle, GP_CLASSIC);
    for (int cell = 0; cell < GP_CLASSIC_CELLS; cell++)
        puzzle.digits[cell] = grid->cells[cell].digit;
    return puzzle;
}

void gp_scanned_clear(gp_scanned *grid)
{
    g_clear_pointer(&grid->reason, g_free);
    g_clear_pointer(&grid->picture, g_bytes_unref);
    g_clear_pointer(&grid->caption, g_strfreev);
    g_clear_pointer(&grid->heading, g_strfreev);
}
