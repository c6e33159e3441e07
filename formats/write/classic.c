/* Other programs' formats for classic puzzles. */
#include "formats/write/layout.h"

enum { SIDE = 9, BOX = 3 };

static void write_digits(GString *out, const gp_puzzle *puzzle)
{
    for (int cell = 0; cell < GP_CLASSIC_CELLS; cell++)
        g_string_append_c(out, '0' + puzzle->digits[cell]);
}

void gp_write_sdm(GString *out, const gp_export *export)
{
    write_digits(out, export->puzzle);
    g_string_append_c(out, '\n');
}

void gp_write_sdk(GString *out, const gp_export *export)
{
    if (!export->is_first)
        g_string_append_c(out, '\n');
    for (int cell = 0; cell < GP_CLASSIC_CELLS; cell++) {
        g_string_append_c(out, gp_digit_symbol(export->puzzle->digits[cell]));
        if (cell % SIDE == SIDE - 1)
            g_string_append_c(out, '\n');
    }
}

void gp_write_ss(GString *out, const gp_export *export)
{
    if (!export->is_first)
        g_string_append_c(out, '\n');
    for (int cell = 0; cell < GP_CLASSIC_CELLS; cell++) {
        if (cell > 0 && cell % (SIDE * BOX) == 0)
            g_string_append(out, "-----------\n");
        g_string_append_c(out, gp_digit_symbol(export->puzzle->digits[cell]));
        if (cell % BOX == BOX - 1)
            g_string_append_c(out, cell % SIDE == SIDE - 1 ? '\n' : '|');
    }
}

const char gp_opensudoku_start[] = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
                                   "<opensudoku>\n"
                                   "  <name>Sudoku</name>\n"
                                   "  <source>gridpress</source>\n";
const char gp_opensudoku_end[] = "</opensudoku>\n";

void gp_write_opensudoku(GString *out, const gp_export *export)
{
    g_string_append(out, "  <game data=\"");
    write_digits(out, export->puzzle);
    g_string_append(out, "\" />\n");
}
