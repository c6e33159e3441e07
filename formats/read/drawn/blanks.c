/* A classic grid without a frame, whose empty cells are spaces. Only a few layouts can be told. */
#include "base/memory.h"
#include "formats/read/drawn/rewrite.h"
#include "formats/read/prose.h"

#include <string.h>

enum { SIDE = 9, FEWEST_GIVENS = 17 };

/* A row whose end may have been trimmed. */
static bool read_row(const char *line, const char *layout, char row[SIDE + 1])
{
    int count = 0;
    for (; *layout; layout++, line += *line != '\0') {
        char symbol = *line ? *line : ' ';
        if (*layout == 'd' ? !strchr("123456789 ", symbol) : symbol != *layout)
            return false;
        if (*layout == 'd')
            row[count++] = symbol == ' ' ? '.' : symbol;
    }
    row[count] = '\0';
    return !line[strspn(line, " ")];
}

/* The full rows of a smaller grid fit a layout too, but leave its last column empty. */
static int rewrite_as(gp_rewrite *rewrite, const char *layout)
{
    char rows[SIDE][SIDE + 1];
    int sources[SIDE], lines = 0, givens = 0;
    bool reaches_end = false;
    for (int row = 0; row < SIDE; lines++) {
        const char *line = gp_rewrite_line(rewrite, lines);
        if (line && row % 3 == 0 && (gp_prose_is_rule(line) || !*line))
            continue;
        if (!line || !*line || !read_row(line, layout, rows[row]))
            return 0;
        for (int column = 0; column < SIDE; column++)
            givens += rows[row][column] != '.';
        reaches_end |= rows[row][SIDE - 1] != '.';
        sources[row++] = lines;
    }
    if (givens < FEWEST_GIVENS || givens > GP_CLASSIC_CELLS * 3 / 4 || !reaches_end)
        return 0;
    for (int row = 0; row < SIDE; row++)
        gp_rewrite_emit(rewrite, sources[row], 0, g_strdup(rows[row]));
    return lines;
}

int gp_rewrite_blanks(gp_rewrite *rewrite, const gp_cells *cells)
{
    static const char *const layouts[] = {
        "ddddddddd",         "d d d d d d d d d",     "ddd|ddd|ddd",
        "d d d|d d d|d d d", "d d d | d d d | d d d", " d d d | d d d | d d d"};
    if (!rewrite->is_between_grids || cells->count == 0 || cells->count >= SIDE)
        return 0;
    int lines = 0;
    for (int i = 0; i < GP_LENGTH(layouts) && lines == 0; i++)
        lines = rewrite_as(rewrite, layouts[i]);
    return lines;
}
