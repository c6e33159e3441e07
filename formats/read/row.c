#include "formats/read/row.h"

#include "formats/read/draft.h"
#include "grid/rules.h"

enum { SAMURAI_FIRST_ROW = 18, SAMURAI_SIDE = 21, SAMURAI_CELLS = 369, CLASSIC_SIDE = 9 };

static const gp_shape *shape_of_side(int side)
{
    return gp_shape_of_cells(side == SAMURAI_SIDE ? SAMURAI_CELLS : side * side);
}

int gp_rows_width(const gp_grid_row *rows, int count)
{
    int votes[GP_MAX_ROW_CELLS + 1] = {0}, best = 0;
    for (const gp_grid_row *row = rows; row < rows + count; row++)
        if (!row->is_doubtful && ++votes[row->count] > votes[best])
            best = row->count;
    return best;
}

/* The columns of a spreadsheet's rows that hold anything: from `*first` to before `*end`. */
static void measure_typed(const gp_grid_row *rows, int count, int *first, int *end)
{
    *first = GP_MAX_ROW_CELLS;
    *end = 0;
    for (const gp_grid_row *row = rows; row < rows + count; row++) {
        for (int column = 0; column < row->count; column++) {
            if (row->symbols[column] != GP_UNTYPED) {
                *first = MIN(*first, column);
                *end = MAX(*end, column + 1);
            }
        }
    }
}

const gp_shape *gp_rows_shape(const gp_grid_row *rows, int count, const gp_shape *stated)
{
    int width = gp_rows_width(rows, count), first, end;
    if (stated || width == 0)
        return stated;
    const gp_shape *shape = shape_of_side(width);
    if (!rows[count - 1].is_delimited && !rows[0].is_delimited)
        return width == SAMURAI_FIRST_ROW ? shape_of_side(SAMURAI_SIDE) : shape;
    /* A sheet's rows may be padded to the width of something else in it, or cut short. */
    measure_typed(rows, count, &first, &end);
    if (shape && end <= width && (end - first > CLASSIC_SIDE || width <= CLASSIC_SIDE))
        return shape;
    for (int side = MAX(end - first, MIN(width, CLASSIC_SIDE)); side <= GP_MAX_SIDE; side++)
        if ((shape = shape_of_side(side)))
            return shape;
    return NULL;
}

bool gp_rows_could_hold(const gp_grid_row *rows, int count, const gp_grid_row *doubtful, int side)
{
    bool is_samurai_row = side == SAMURAI_SIDE && doubtful->count % CLASSIC_SIDE == 0;
    if (doubtful->count != side && !is_samurai_row &&
        !(doubtful->is_delimited && doubtful->count > side))
        return false;
    for (const gp_grid_row *row = rows; row < rows + count; row++)
        for (int column = 0; column < MIN(row->count, side) && !row->is_doubtful; column++)
            if (row->symbols[column] == doubtful->symbols[0])
                return true;
    return false;
}

static int drop_doubtful(gp_grid_row *rows, int count, const bool *keeps)
{
    int kept = 0;
    for (int i = 0; i < count; i++)
        if (!rows[i].is_doubtful || keeps[i])
            rows[kept++] = rows[i];
    return kept;
}

/* Counts doubtful rows as part of a grid only between its first and last rows, which are then not
 * in doubt. False if that leaves a grid unfinished. */
static bool keep_inner(const gp_grid_row *rows, int count, int side, bool *keeps)
{
    int filled = 0;
    for (int i = 0; i < count; i++) {
        keeps[i] &= filled > 0;
        if (keeps[i] && filled == side - 1)
            return false;
        if (keeps[i] || !rows[i].is_doubtful)
            filled = (filled + 1) % side;
    }
    return filled == 0;
}

int gp_rows_settle(gp_grid_row *rows, int count, int side)
{
    g_autofree bool *keeps = g_new0(bool, count), *none = g_new0(bool, count);
    int certain = 0, possible = 0;
    for (int i = 0; i < count; i++) {
        keeps[i] =
            rows[i].is_doubtful && gp_rows_could_hold(rows, MIN(count, 2 * side), &rows[i], side);
        certain += !rows[i].is_doubtful;
        possible += keeps[i];
    }
    bool needs_them =
        certain % side != 0 && (certain + possible == side || keep_inner(rows, count, side, keeps));
    return drop_doubtful(rows, count, needs_them ? keeps : none);
}

/* An editor that trims lines takes the empty cells off the ends of a sheet's rows. */
static bool were_trimmed(const gp_grid_row *rows, int count)
{
    bool has_untyped = false;
    for (const gp_grid_row *row = rows; row < rows + count; row++) {
        if (!row->is_delimited || row->symbols[row->count - 1] == GP_UNTYPED)
            return false;
        for (int column = 0; column < row->count; column++)
            has_untyped |= row->symbols[column] == GP_UNTYPED;
    }
    return has_untyped;
}

static bool join_row(gp_finding *finding, const gp_grid_row *row, int first, int wanted,
                     bool may_be_short, gp_cells *cells)
{
    int count = row->count;
    while (row->is_delimited && count > first + wanted && row->symbols[count - 1] == GP_UNTYPED)
        count--;
    if (count > first + wanted || (count < first + wanted && !may_be_short)) {
        finding->line = row->line;
        return gp_finding_reject(finding, "this row of the grid has %d cells, not %d",
                                 count - first, wanted);
    }
    for (int column = first; column < first + wanted; column++)
        cells->symbols[cells->count++] = column < count ? row->symbols[column] : GP_UNTYPED;
    cells->has_pencil_marks |= row->has_pencil_marks;
    cells->has_entries |= row->has_entries;
    return true;
}

bool gp_rows_join(gp_reading *reading, gp_finding *finding, const gp_grid_row *rows,
                  const gp_shape *shape, gp_cells *cells)
{
    int side = shape->side, first, end;
    measure_typed(rows, side, &first, &end);
    /* A block that does not start in a sheet's first column shows where it does by its width. */
    bool is_padded = rows[0].is_delimited && gp_rows_width(rows, side) > side;
    if (is_padded && first > 0 && end - first < side && end > first)
        return gp_finding_reject(finding,
                                 "the block has more than %d columns, and empty ones at "
                                 "its edge: type 0 in a corner cell to place it",
                                 side);
    first = is_padded && end > first ? first : 0;
    bool is_trimmed = were_trimmed(rows, side);
    const gp_rules *rules = gp_rules_of_shape(shape);
    *cells = (gp_cells){.box_width = rows[0].box_width};
    /* Several grids may come with the cells between them. */
    bool is_square = rows[0].count >= side;
    for (int row = 0; row < side; row++) {
        int wanted = 0;
        for (int column = 0; column < side; column++)
            wanted += is_square || rules->cell_at[row][column] >= 0;
        if (!join_row(finding, &rows[row], first, wanted, is_trimmed, cells))
            return false;
        if (rows[row].count < first + wanted)
            gp_reading_notice(reading, GP_NOTICE_COLUMNS, rows[row].line,
                              "a short row is read as ending in empty cells");
    }
    return true;
}
