/* Grids side by side without frames, in text or in a sheet. The gap between them has to run through
 * every row, which tells them from the top of a samurai. */
#include "formats/read/drawn/rewrite.h"
#include "formats/read/prose.h"

#include <string.h>

enum { SIDE = 9, SMALL_SIDE = 6, WIDEST_GAP = 3 };

/* Where the parts of a line start, between its widest gaps. Returns how many there are. */
static int find_starts(const char *line, size_t starts[GP_MAX_LANES + 1])
{
    size_t widest = 0;
    int count = 0;
    for (size_t at = strspn(line, " \t"), gap = 0; line[at]; at += gap) {
        if (gap > widest)
            count = 1;
        widest = MAX(widest, gap);
        if (gap == widest && count++ <= GP_MAX_LANES)
            starts[count - 1] = gap ? at : 0;
        at += strcspn(line + at, " \t");
        gap = strspn(line + at, " \t");
    }
    return count <= GP_MAX_LANES ? count : 0;
}

static char *cut(const char *line, const size_t *starts, int count, int lane)
{
    size_t length = strlen(line), from = MIN(starts[lane], length);
    size_t to = lane + 1 < count ? MIN(starts[lane + 1], length) : length;
    bool is_clean = (from == 0 || from == length || strchr(" \t", line[from - 1])) &&
                    (to == length || strchr(" \t", line[to - 1]));
    return is_clean ? g_strndup(line + from, to - from) : NULL;
}

/* The number of cells that every part has; 0 for a rule or a blank line; negative otherwise. */
static int measure_parts(const char *line, const size_t *starts, int count)
{
    int width = 0;
    for (int lane = 0; lane < count && !gp_prose_is_rule(line); lane++) {
        g_autofree char *part = cut(line, starts, count, lane);
        gp_cells cells;
        if (!part)
            return -1;
        gp_cells_parse(&cells, part, strlen(part));
        if ((lane > 0 && cells.count != width) || (cells.count > 0 && !gp_cells_are_row(&cells)))
            return -1;
        width = cells.count;
    }
    return width;
}

int gp_rewrite_lanes(gp_rewrite *rewrite, const gp_cells *cells)
{
    size_t starts[GP_MAX_LANES + 1];
    if (!rewrite->is_between_grids || cells->count < 2 * SMALL_SIDE)
        return 0;
    int count = find_starts(rewrite->first, starts), lines = 0;
    int side = count > 1 ? measure_parts(rewrite->first, starts, count) : 0;
    if (side != SIDE && side != SMALL_SIDE)
        return 0;
    for (int rows = 0; rows < side; lines++) {
        const char *line = gp_rewrite_line(rewrite, lines);
        int width = line ? measure_parts(line, starts, count) : -1;
        if (width != 0 && width != side)
            return 0;
        rows += width == side;
    }
    /* Twelve rows of two sixes are one grid with a gap down its middle. */
    const char *next = gp_rewrite_line(rewrite, lines);
    if (side == SMALL_SIDE && count == 2 && next && measure_parts(next, starts, count) == side)
        return 0;
    rewrite->lane_count = count;
    for (int lane = 0; lane < count; lane++)
        for (int i = 0; i < lines; i++)
            if (measure_parts(gp_rewrite_line(rewrite, i), starts, count) == side)
                gp_rewrite_emit(rewrite, i, lane,
                                cut(gp_rewrite_line(rewrite, i), starts, count, lane));
    return lines;
}

/* False unless the line is a sheet's row with a symbol or nothing in each cell. */
static bool parse_sheet_row(const char *line, gp_cells *cells, bool *is_typed)
{
    if (!line)
        return false;
    gp_cells_parse(cells, line, strlen(line));
    for (int column = 0; column < MIN(cells->count, GP_MAX_CELLS) && cells->is_delimited;
         column++) {
        if (!gp_symbol_fits(cells->symbols[column], 0))
            return false;
        is_typed[column] |= cells->symbols[column] != GP_UNTYPED;
    }
    return cells->is_delimited && cells->count < GP_MAX_CELLS;
}

/* How far apart the blocks are, if they fill the typed columns and nothing lies between them. */
static int find_pitch(const bool *is_typed, int first, int end)
{
    for (int pitch = SIDE + 1; pitch <= SIDE + WIDEST_GAP; pitch++) {
        bool fits = end - first > SIDE && (end - first - SIDE) % pitch == 0;
        for (int column = first; column < end; column++)
            fits &= (column - first) % pitch < SIDE || !is_typed[column];
        if (fits)
            return pitch;
    }
    return 0;
}

int gp_rewrite_sheet_lanes(gp_rewrite *rewrite, const gp_cells *cells)
{
    if (!rewrite->is_between_grids || !cells->is_delimited || cells->count <= 2 * SIDE ||
        gp_cells_are_doubtful(cells))
        return 0;
    g_autofree gp_cells *rows = g_new(gp_cells, SIDE + 1);
    bool is_typed[GP_MAX_CELLS] = {false};
    for (int i = 0; i < SIDE + WIDEST_GAP; i++)
        if (!parse_sheet_row(gp_rewrite_line(rewrite, i), &rows[MIN(i, SIDE)], is_typed) &&
            i < SIDE)
            return 0;
    int first = 0, end = GP_MAX_CELLS;
    while (end > 0 && !is_typed[end - 1])
        end--;
    while (first < end && !is_typed[first])
        first++;
    int pitch = find_pitch(is_typed, first, end);
    if (!pitch)
        return 0;
    rewrite->lane_count = (end - first - SIDE) / pitch + 1;
    for (int lane = 0; lane < rewrite->lane_count; lane++) {
        for (int i = 0; i < SIDE; i++) {
            char row[SIDE + 1] = "";
            for (int at = 0, column = first + lane * pitch; at < SIDE; at++, column++) {
                bool is_digit =
                    column < rows[i].count && !gp_symbol_is_blank(rows[i].symbols[column]);
                row[at] = is_digit ? (char)rows[i].symbols[column] : '.';
            }
            gp_rewrite_emit(rewrite, i, lane, g_strdup(row));
        }
    }
    return SIDE;
}
